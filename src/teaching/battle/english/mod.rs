//! Words hints and comparisons in English, from their public values alone.

mod comparison;
mod hint;

use super::SquareWays;
use crate::analysis::hints::rounded_percent;
use crate::rules::grid::Square;
use crate::rules::strings::pluralize;

/// Such as `3 ways`.
fn ways(count: usize) -> String {
    pluralize(count, "way")
}

/// Such as `E5 (21%)`.
fn with_chance(ways: &SquareWays) -> String {
    format!("{} ({}%)", ways.square, rounded_percent(ways.chance))
}

/// Such as `A1, B2 and C3`.
fn list(squares: &[Square]) -> String {
    let names: Vec<String> = squares.iter().map(Square::to_string).collect();
    match names.as_slice() {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// Such as `the hit at A1`, or `the hits at A1 and B1`.
fn the_hits(hits: &[Square]) -> String {
    let noun = if hits.len() == 1 { "hit" } else { "hits" };
    format!("the {noun} at {}", list(hits))
}
