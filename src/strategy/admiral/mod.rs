//! The Admiral's aim.
//!
//! While it searches, a square's score is what a shot there does for the [`search`]. With a ship wounded, it is the chance
//! of hitting that ship, with something for the search as well. For the last ship the whole search is planned. The
//! weights were fitted on uniform classic fleets.

mod last_ship;
mod lattice;
mod salvo;
mod search;

use super::habits::PlacementHabits;
use super::odds::Odds;
use crate::rules::grid::{Grid, Square};
use crate::rules::intel::Intel;
use crate::rules::rng::SeededRng;
use rand::seq::IndexedRandom;

/// Scores this close are equal but for rounding.
const TIE_TOLERANCE: f64 = 1e-12;
/// While a ship is being finished off, what these are worth beside a hit on it: a hit on another ship, and a shot at the
/// best square for the search.
const OTHER_SHIP_WEIGHT: f64 = 1.3;
const SEARCH_SCORE_WEIGHT: f64 = 0.3;

pub fn choose_volley(
    intel: &Intel,
    mut odds: Odds,
    habits: Option<&PlacementHabits>,
    shots: usize,
    dice: &mut SeededRng,
) -> Vec<Square> {
    if let Some(habits) = habits {
        odds = habits.adjust_odds(odds, intel);
    }
    match shots {
        1 => best_targets(intel, &odds).choose(dice).copied().into_iter().collect(),
        _ => salvo::choose_salvo(intel, &odds, shots, dice),
    }
}

/// The squares that the Admiral holds equally good for a single shot.
pub fn best_targets(intel: &Intel, odds: &Odds) -> Vec<Square> {
    let certain: Vec<Square> = intel
        .legal_targets()
        .filter(|&square| odds.chance[square] > 1.0 - TIE_TOLERANCE)
        .collect();
    if !certain.is_empty() {
        return certain;
    }
    let score = score_squares(intel, odds);
    last_ship::best_first_shots(intel, odds, &score)
        .unwrap_or_else(|| lowest_cost_squares(intel.legal_targets().map(|at| (at, -score[at]))))
}

fn score_squares(intel: &Intel, odds: &Odds) -> Grid<f64> {
    let (wounded, unwounded): (Vec<_>, Vec<_>) =
        odds.berths.iter().partition(|&&(berth, _)| intel.covers_a_wound(berth));
    let search = search::search_scores(intel.size(), &unwounded);
    if wounded.is_empty() {
        return search;
    }
    let mut finishing = Grid::filled(intel.size(), 0.0);
    wounded
        .iter()
        .for_each(|&(berth, share)| berth.squares().for_each(|square| finishing[square] += share));
    let any_unwounded = unwounded.iter().map(|&(_, share)| share).sum::<f64>().min(1.0);
    Grid::from_fn(intel.size(), |square| match finishing[square] {
        0.0 => 0.0,
        own => {
            own + OTHER_SHIP_WEIGHT * (odds.chance[square] - own) + SEARCH_SCORE_WEIGHT * any_unwounded * search[square]
        }
    })
}

/// All the squares that tie for the lowest cost.
fn lowest_cost_squares(costs: impl Iterator<Item = (Square, f64)>) -> Vec<Square> {
    let costs: Vec<(Square, f64)> = costs.collect();
    let lowest = costs.iter().map(|&(_, cost)| cost).fold(f64::INFINITY, f64::min);
    costs
        .into_iter()
        .filter(|&(_, cost)| cost <= lowest + TIE_TOLERANCE)
        .map(|(square, _)| square)
        .collect()
}
