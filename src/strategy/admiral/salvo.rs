//! Chooses the squares of a salvo together.
//!
//! The few likeliest squares lie side by side, and test the same placements. So once a square is chosen, the unwounded
//! placements that cover it count for almost nothing more: one hit is enough to find such a ship. A wounded ship's
//! squares are all wanted, so its placements keep their weight.

use super::lattice;
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::rng::SeededRng;
use crate::strategy::coverage::PlacementIndex;
use crate::strategy::odds::Odds;
use crate::strategy::scoring::highest_scoring_square;
use rand::seq::SliceRandom;

/// The share of its weight that an unwounded placement keeps when a shot tests it. A little is kept, so that when every
/// placement is tested the spare shots still go where ships may be.
const TESTED_PLACEMENT_WEIGHT: f64 = 0.05;
/// The share by which a square's score rises if it is on the best lattice for the shortest ship.
const LATTICE_BONUS: f64 = 0.15;
/// Scores are multiplied by this and rounded, so that the shuffle and not the last bit decides between equal squares.
const ROUNDING_SCALE: f64 = 1e9;

/// Chooses `shots` different squares, or all that are left if those are fewer.
pub fn choose_salvo(intel: &Intel, odds: &Odds, shots: usize, rng: &mut SeededRng) -> Vec<Square> {
    let (placements, probabilities) = odds.placements.iter().copied().unzip();
    let index = PlacementIndex::new(intel.size(), placements);
    let mut coverage = index.with_weights(probabilities);

    let shortest_length = intel.lengths_afloat().last().copied().unwrap_or(1);
    let lattice_scores = lattice::lattice_scores(intel.size(), &odds.placements, shortest_length);

    let mut targets: Vec<Square> = intel.legal_targets().collect();
    targets.shuffle(rng);

    let mut salvo = Vec::new();
    while salvo.len() < shots {
        let rounded_score = |square: Square| {
            let score = coverage.weight_by_square[square] * (1.0 + LATTICE_BONUS * lattice_scores[square]);
            (score * ROUNDING_SCALE).round()
        };
        let Some(best) = highest_scoring_square(targets.iter().copied(), rounded_score) else {
            break;
        };

        coverage.scale_weights_at(best, |placement| {
            if intel.covers_a_wound(placement) {
                1.0
            } else {
                TESTED_PLACEMENT_WEIGHT
            }
        });
        targets.retain(|&square| square != best);
        salvo.push(best);
    }
    salvo
}
