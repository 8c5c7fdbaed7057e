//! Finds the hits that a shot at a square would follow up.

use super::room;
use super::ways::{PositionWays, SquareWays};
use crate::rules::grid::{Heading, Square};
use crate::rules::intel::{Intel, SquareMark};

/// The two headings of a row, and those of a column.
pub const AXES: [[Heading; 2]; 2] = [[Heading::West, Heading::East], [Heading::North, Heading::South]];

/// The unbroken run of wounds that begins next to `from`, nearest first.
fn run_from(intel: &Intel, from: Square, heading: Heading) -> Vec<Square> {
    room::ray(intel, from, heading)
        .take_while(|&square| intel.marks()[square] == SquareMark::Hit)
        .collect()
}

fn in_reading_order(mut squares: Vec<Square>) -> Vec<Square> {
    squares.sort();
    squares
}

/// The wounds that share a side with the square.
fn wounds_beside(intel: &Intel, square: Square) -> impl Iterator<Item = Square> {
    let neighbours = intel.size().neighbours(square);
    neighbours.filter(|&neighbour| intel.marks()[neighbour] == SquareMark::Hit)
}

/// The longest line of two hits or more that one ship can cover together with the square. The square is at an end of
/// the line, or fills a gap in it.
fn line_continued_by(ways: &PositionWays, square: Square) -> Option<SquareWays> {
    let mut lines = Vec::new();
    for axis in AXES {
        let [before, after] = axis.map(|heading| run_from(ways.intel, square, heading));
        lines.push([before.as_slice(), after.as_slice()].concat());
        lines.push(before);
        lines.push(after);
    }
    lines
        .into_iter()
        .filter(|line| line.len() >= 2)
        .map(|line| ways.at_through(square, &in_reading_order(line)))
        .filter(|line| line.count > 0)
        .max_by_key(|line| line.hits().len())
}

/// The hits that speak best for a shot at the square: a line that it continues, or else one hit next to it, or else
/// hits farther along its row or column. `None` if it is next to no hit, and no wounded ship can reach it.
pub fn hits_followed_by(ways: &PositionWays, square: Square) -> Option<SquareWays> {
    let beside = wounds_beside(ways.intel, square).map(|hit| ways.at_through(square, &[hit]));
    line_continued_by(ways, square)
        .or_else(|| with_greatest_share(beside))
        .or_else(|| hits_in_reach(ways, square))
}

/// The first hit in some direction from the square, with any that directly follow it, if one ship can cover them and
/// the square.
fn hits_in_reach(ways: &PositionWays, square: Square) -> Option<SquareWays> {
    let intel = ways.intel;
    let mut candidates = Vec::new();
    for heading in Heading::ALL {
        let unknown = room::ray(intel, square, heading).take_while(|&next| intel.check_aim(next).is_ok());
        let run = run_from(intel, unknown.last().unwrap_or(square), heading);
        if let Some(&first) = run.first() {
            let through_run = ways.at_through(square, &in_reading_order(run));
            candidates.push(if through_run.count > 0 {
                through_run
            } else {
                ways.at_through(square, &[first])
            });
        }
    }
    with_greatest_share(candidates.into_iter().filter(|candidate| candidate.count > 0))
}

fn with_greatest_share(candidates: impl Iterator<Item = SquareWays>) -> Option<SquareWays> {
    candidates.max_by(|one, other| one.share().total_cmp(&other.share()))
}

/// The line of two hits or more that runs through `hit` at right angles to the way from it to `square`.
fn line_alongside(intel: &Intel, square: Square, hit: Square) -> Option<Vec<Square>> {
    let [row, column] = AXES;
    let axis = if square.row == hit.row { column } else { row };
    let mut line = vec![hit];
    for heading in axis {
        line.extend(run_from(intel, hit, heading));
    }
    (line.len() >= 2).then(|| in_reading_order(line))
}

/// The line of hits that `followed` crosses, if no one ship can cover that line.
pub fn line_of_two_ships(ways: &PositionWays, followed: &SquareWays) -> Option<Vec<Square>> {
    let &[hit] = followed.hits() else {
        return None;
    };
    line_alongside(ways.intel, followed.square, hit).filter(|line| ways.through(line).count == 0)
}

/// The line of hits that `followed` crosses, if that line could be one ship.
pub fn line_turned_off(ways: &PositionWays, followed: &SquareWays) -> Option<Vec<Square>> {
    let &[hit] = followed.hits() else {
        return None;
    };
    line_alongside(ways.intel, followed.square, hit).filter(|line| ways.through(line).count > 0)
}

/// Whether the square and all the hits are in one row or one column.
pub fn is_in_line(square: Square, hits: &[Square]) -> bool {
    hits.iter().all(|hit| hit.row == square.row) || hits.iter().all(|hit| hit.col == square.col)
}

/// The squares at which a ship that covers all the hits could go on, and that may be fired at, in reading order.
pub fn next_squares(intel: &Intel, hits: &[Square]) -> Vec<Square> {
    let is_next =
        |&square: &Square| is_in_line(square, hits) && hits.iter().any(|hit| hit.manhattan_distance(square) == 1);
    intel.legal_targets().filter(is_next).collect()
}
