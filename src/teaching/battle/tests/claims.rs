//! Checks the claims that hints and comparisons have in common: their counts, and what they draw.

use super::brute_force::{AllFleets, Bits, bit, bits, ship_bits};
use crate::rules::placement::Placement;
use crate::teaching::battle::{MAX_DRAWN_SHIPS, SquareWays};
use crate::teaching::{Diagram, DiagramMark};
use std::collections::BTreeSet;

/// Chances that are this close are equal but for rounding.
pub const TOLERANCE: f64 = 1e-9;

/// Checks a square's chance, counts and examples. Ways that cover one of `already_tested` must not be counted.
pub fn check_ways(all: &AllFleets, claimed: &SquareWays, already_tested: Bits) {
    assert!((claimed.chance - all.chance(claimed.square)).abs() < TOLERANCE);
    let hits = bits(claimed.hits());
    assert_eq!(hits & !all.wounds, 0);

    let mut ways = all.ways_over(hits | bit(claimed.square));
    ways.retain(|ship| ship & already_tested == 0);
    check_examples(&ways, claimed.count, &claimed.examples);
    if let Some(through) = &claimed.through {
        assert_ne!(hits, 0);
        check_examples(&all.ways_over(hits), through.count, &through.examples);
    }
}

fn check_examples(ways: &[Bits], count: usize, examples: &[Placement]) {
    assert_eq!(count, ways.len());
    let different: BTreeSet<Bits> = examples.iter().map(|&ship| ship_bits(ship)).collect();
    assert_eq!(different.len(), count.min(MAX_DRAWN_SHIPS));
    assert!(different.iter().all(|ship| ways.contains(ship)));
}

/// Checks that a diagram keeps to the board, draws few ships and only real ones, and has only the `counted` numbers.
pub fn check_diagram(all: &AllFleets, diagram: &Diagram, counted: &[&SquareWays]) {
    let mut ship_count = 0;
    for mark in &diagram.marks {
        match mark {
            DiagramMark::Area { squares, .. } | DiagramMark::Route { squares, .. } => {
                assert!(!squares.is_empty() && bits(squares) & !all.board == 0);
            }
            DiagramMark::Ship { placement, .. } => {
                assert!(all.ways.contains(&ship_bits(*placement)));
                ship_count += 1;
            }
            DiagramMark::Number { square, value, .. } => {
                assert!(
                    counted
                        .iter()
                        .any(|ways| ways.square == *square && ways.count == *value)
                );
            }
        }
    }
    assert!(ship_count <= 2 * MAX_DRAWN_SHIPS);
}
