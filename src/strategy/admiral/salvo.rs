//! Chooses a salvo's squares together.
//!
//! The top few squares of one map lie side by side and test the same berths. So once a square is chosen, the unwounded
//! berths over it count for nothing more: one hit is enough to find such a ship. A wounded ship's squares are all
//! wanted, and keep their worth.

use super::lattice;
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::rng::SeededRng;
use crate::strategy::coverage::{PlacementIndex, highest_scoring_square};
use crate::strategy::odds::Odds;
use rand::seq::SliceRandom;

/// A little is kept, so that when every berth is tested the spare shots still go where ships may be.
const TESTED_PLACEMENT_WEIGHT: f64 = 0.05;
const LATTICE_BONUS: f64 = 0.15;

pub fn choose_salvo(intel: &Intel, odds: &Odds, shots: usize, dice: &mut SeededRng) -> Vec<Square> {
    let berths = PlacementIndex::new(intel.size(), odds.berths.iter().map(|&(berth, _)| berth));
    let mut coverage = berths.with_weights(odds.berths.iter().map(|&(_, share)| share));
    let on_lattice = lattice::lattice_scores(
        intel.size(),
        &odds.berths,
        intel.lengths_afloat().last().copied().unwrap_or(1),
    );
    let mut open: Vec<Square> = intel.legal_targets().collect();
    open.shuffle(dice);
    let mut salvo = Vec::new();
    while salvo.len() < shots {
        // Rounded, so that the shuffle and not the last bit decides between equal squares.
        let score =
            |square| (coverage.weight_by_square[square] * (1.0 + LATTICE_BONUS * on_lattice[square]) * 1e9).round();
        let Some(square) = highest_scoring_square(open.iter().copied(), score) else {
            break;
        };
        coverage.scale_weights_at(square, |berth| {
            if intel.covers_a_wound(berth) {
                1.0
            } else {
                TESTED_PLACEMENT_WEIGHT
            }
        });
        open.retain(|&other| other != square);
        salvo.push(square);
    }
    salvo
}
