//! Plans the whole search for the last ship.
//!
//! The likeliest square may leave the rest of the board awkward to cover. So each promising square is followed by a
//! greedy search to the end, along each [`Lattice`], and the square whose search finds the ship soonest is chosen.

use super::lattice::Lattice;
use crate::rules::grid::{Grid, GridSize, Square};
use crate::rules::intel::Intel;
use crate::strategy::coverage::{PlacementCoverage, PlacementIndex};
use crate::strategy::odds::Odds;
use crate::strategy::scoring::{highest_scoring_square, lowest_cost_squares};

/// No plan is made if the ship may be on more squares than this. The choice then matters little, and planning is slow.
const MAX_OPEN_SQUARES: usize = 150;
/// How many of the best-scoring squares are tried as the first shot.
const FIRST_SHOTS_TRIED: usize = 10;
/// The factor by which a greedy search prefers the squares of its lattice.
const LATTICE_WEIGHT: f64 = 1.25;
/// A square with no more than this is left with only rounding error, and cannot hold the ship.
const NEGLIGIBLE_PROBABILITY: f64 = 1e-9;

/// The first shots of the searches with the fewest expected misses. `scores` decides which first shots are tried.
///
/// `None` if no plan is made. That needs just one ship afloat, unwounded and longer than one square, with no more than
/// [`MAX_OPEN_SQUARES`] on which it may lie.
pub fn best_first_shots(intel: &Intel, odds: &Odds, scores: &Grid<f64>) -> Option<Vec<Square>> {
    let &[length] = intel.lengths_afloat() else {
        return None;
    };
    if length == 1 || intel.wounds().next().is_some() {
        return None;
    }

    let mut open_squares: Vec<Square> = intel
        .legal_targets()
        .filter(|&square| odds.chance[square] > 0.0)
        .collect();
    if open_squares.len() > MAX_OPEN_SQUARES {
        return None;
    }
    open_squares.sort_by(|&one, &other| scores[other].total_cmp(&scores[one]));

    let (placements, probabilities) = odds.placements.iter().copied().unzip();
    let index = PlacementIndex::new(intel.size(), placements);
    let coverage = index.with_weights(probabilities);
    let biases = search_biases(intel.size(), length);

    let fewest_expected_misses = |first_shot: Square| {
        let mut fewest = f64::INFINITY;
        for bias in &biases {
            fewest = fewest.min(expected_misses(coverage.clone(), first_shot, &open_squares, bias));
        }
        fewest
    };
    let first_shots = open_squares.iter().copied().take(FIRST_SHOTS_TRIED);
    Some(lowest_cost_squares(first_shots, fewest_expected_misses))
}

/// The biases that a greedy search is tried with: one towards each lattice, and one towards none.
///
/// A bias is a factor for each square's chance.
fn search_biases(size: GridSize, ship_length: u8) -> Vec<Grid<f64>> {
    let mut biases = Vec::new();
    for lattice in Lattice::all(ship_length) {
        let factor_of = |square| if lattice.contains(square) { LATTICE_WEIGHT } else { 1.0 };
        biases.push(Grid::from_fn(size, factor_of));
    }
    biases.push(Grid::filled(size, 1.0));
    biases
}

/// The mean number of misses before the ship is found, by a search that starts at `first_shot` and then always fires
/// at the open square whose chance, times its bias, is highest.
fn expected_misses(
    mut untested: PlacementCoverage,
    first_shot: Square,
    open_squares: &[Square],
    bias: &Grid<f64>,
) -> f64 {
    let mut chance_not_found = 1.0;
    let mut misses = 0.0;
    let mut shot = first_shot;
    loop {
        // This shot is fired and misses just when neither it nor any before it finds the ship.
        chance_not_found -= untested.weight_by_square[shot];
        misses += chance_not_found;
        untested.rule_out(shot);

        let biased_chance = |square: Square| untested.weight_by_square[square] * bias[square];
        match highest_scoring_square(open_squares.iter().copied(), biased_chance) {
            Some(next) if untested.weight_by_square[next] > NEGLIGIBLE_PROBABILITY => shot = next,
            _ => return misses,
        }
    }
}
