//! The Admiral's aim.
//!
//! While it searches, a square's score is what a shot there does for the [`search`]. With a ship wounded, it is the chance
//! of hitting that ship, with something for the search as well. For the last ship the whole search is planned. The
//! weights were fitted on uniform classic fleets.

mod lattice;
mod plan;
mod salvo;
mod search;

use super::habits::Habits;
use super::odds::Odds;
use crate::rules::dice::Dice;
use crate::rules::grid::{Grid, Square};
use crate::rules::intel::Intel;
use rand::seq::IndexedRandom;

/// Scores this close are equal but for rounding.
const TIE: f64 = 1e-12;
/// While a ship is being finished off, what these are worth beside a hit on it: a hit on another ship, and a shot at the
/// best square for the search.
const OTHER_SHIP: f64 = 1.3;
const USEFUL_MISS: f64 = 0.3;

pub fn aim(intel: &Intel, mut odds: Odds, habits: Option<&Habits>, shots: usize, dice: &mut Dice) -> Vec<Square> {
    if let Some(habits) = habits {
        odds = habits.bend(odds, intel);
    }
    match shots {
        1 => choices(intel, &odds).choose(dice).copied().into_iter().collect(),
        _ => salvo::aim(intel, &odds, shots, dice),
    }
}

/// The squares that the Admiral holds equally good for a single shot.
pub fn choices(intel: &Intel, odds: &Odds) -> Vec<Square> {
    let certain: Vec<Square> = intel.targets().filter(|&square| odds.chance[square] > 1.0 - TIE).collect();
    if !certain.is_empty() {
        return certain;
    }
    let score = scores(intel, odds);
    plan::first_shots(intel, odds, &score).unwrap_or_else(|| least(intel.targets().map(|at| (at, -score[at]))))
}

fn scores(intel: &Intel, odds: &Odds) -> Grid<f64> {
    let (wounded, unwounded): (Vec<_>, Vec<_>) =
        odds.berths.iter().partition(|&&(berth, _)| intel.covers_a_wound(berth));
    let search = search::worth(intel.size(), &unwounded);
    if wounded.is_empty() {
        return search;
    }
    let mut finishing = Grid::filled(intel.size(), 0.0);
    wounded.iter().for_each(|&(berth, share)| berth.squares().for_each(|square| finishing[square] += share));
    let any_unwounded = unwounded.iter().map(|&(_, share)| share).sum::<f64>().min(1.0);
    Grid::from_fn(intel.size(), |square| match finishing[square] {
        0.0 => 0.0,
        own => own + OTHER_SHIP * (odds.chance[square] - own) + USEFUL_MISS * any_unwounded * search[square],
    })
}

/// All the squares that tie for the lowest cost.
fn least(costs: impl Iterator<Item = (Square, f64)>) -> Vec<Square> {
    let costs: Vec<(Square, f64)> = costs.collect();
    let lowest = costs.iter().map(|&(_, cost)| cost).fold(f64::INFINITY, f64::min);
    costs.into_iter().filter(|&(_, cost)| cost <= lowest + TIE).map(|(square, _)| square).collect()
}
