//! Plans the whole search for the last ship.
//!
//! The likeliest square may leave the rest of the sea awkward to cover. So each promising square is followed by a
//! greedy search to the end, along each lattice, and the square whose search finds the ship soonest is chosen.

use super::lattice::Lattice;
use super::lowest_cost_squares;
use crate::rules::grid::{Grid, Square};
use crate::rules::intel::Intel;
use crate::strategy::coverage::{PlacementCoverage, PlacementIndex, highest_scoring_square};
use crate::strategy::odds::Odds;

/// On a wider sea the choice matters little, and planning costs much.
const MAX_OPEN_SQUARES: usize = 150;
const FIRST_SHOTS_TRIED: usize = 10;
const LATTICE_WEIGHT: f64 = 1.25;
const NEGLIGIBLE_PROBABILITY: f64 = 1e-9;

/// `None` unless one unwounded ship is left.
pub fn best_first_shots(intel: &Intel, odds: &Odds, score: &Grid<f64>) -> Option<Vec<Square>> {
    let &[length] = intel.lengths_afloat() else { return None };
    let mut open: Vec<Square> = intel
        .legal_targets()
        .filter(|&square| odds.chance[square] > 0.0)
        .collect();
    if length == 1 || intel.wounds().next().is_some() || open.len() > MAX_OPEN_SQUARES {
        return None;
    }
    open.sort_by(|&a, &b| score[b].total_cmp(&score[a]));
    let berths = PlacementIndex::new(intel.size(), odds.berths.iter().map(|&(berth, _)| berth));
    let coverage = berths.with_weights(odds.berths.iter().map(|&(_, share)| share));
    let mut pulls: Vec<Grid<f64>> = Lattice::all(length)
        .map(|lattice| {
            Grid::from_fn(intel.size(), |square| {
                if lattice.contains(square) { LATTICE_WEIGHT } else { 1.0 }
            })
        })
        .collect();
    pulls.push(Grid::filled(intel.size(), 1.0));
    let cost = |first| {
        let costs = pulls
            .iter()
            .map(|pull| expected_misses(coverage.clone(), first, &open, pull));
        costs.fold(f64::INFINITY, f64::min)
    };
    Some(lowest_cost_squares(
        open.iter().take(FIRST_SHOTS_TRIED).map(|&first| (first, cost(first))),
    ))
}

fn expected_misses(mut coverage: PlacementCoverage, first: Square, open: &[Square], pull: &Grid<f64>) -> f64 {
    let (mut unfound, mut misses, mut next) = (1.0, 0.0, Some(first));
    while let Some(square) = next {
        unfound -= coverage.weight_by_square[square];
        misses += unfound;
        coverage.scale_weights_at(square, |_| 0.0);
        next = highest_scoring_square(open.iter().copied(), |at| coverage.weight_by_square[at] * pull[at])
            .filter(|&at| coverage.weight_by_square[at] > NEGLIGIBLE_PROBABILITY);
    }
    misses
}
