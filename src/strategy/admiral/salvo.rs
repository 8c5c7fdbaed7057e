//! Chooses a salvo's squares together.
//!
//! The top few squares of one map lie side by side and test the same berths. So once a square is chosen, the unwounded
//! berths over it count for nothing more: one hit is enough to find such a ship. A wounded ship's squares are all
//! wanted, and keep their worth.

use super::lattice;
use crate::rules::dice::Dice;
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::strategy::coverage::{Berths, best_by};
use crate::strategy::odds::Odds;
use rand::seq::SliceRandom;

/// A little is kept, so that when every berth is tested the spare shots still go where ships may be.
const WORTH_ONCE_TESTED: f64 = 0.05;
const LATTICE_BONUS: f64 = 0.15;

pub fn aim(intel: &Intel, odds: &Odds, shots: usize, dice: &mut Dice) -> Vec<Square> {
    let berths = Berths::new(intel.size(), odds.berths.iter().map(|&(berth, _)| berth));
    let mut coverage = berths.weighted(odds.berths.iter().map(|&(_, share)| share));
    let on_lattice = lattice::worth(intel.size(), &odds.berths, intel.afloat().last().copied().unwrap_or(1));
    let mut open: Vec<Square> = intel.targets().collect();
    open.shuffle(dice);
    let mut salvo = Vec::new();
    while salvo.len() < shots {
        // Rounded, so that the shuffle and not the last bit decides between equal squares.
        let score = |square| (coverage.mass[square] * (1.0 + LATTICE_BONUS * on_lattice[square]) * 1e9).round();
        let Some(square) = best_by(open.iter().copied(), score) else { break };
        coverage.discount(square, |berth| if intel.covers_a_wound(berth) { 1.0 } else { WORTH_ONCE_TESTED });
        open.retain(|&other| other != square);
        salvo.push(square);
    }
    salvo
}
