//! How the Admiral chooses its shots from the odds.
//!
//! While no ship is wounded, a square's score is what a shot there does for the [`search`]. With a ship wounded, it is
//! the chance of hitting that ship, with something added for the search. For the [`last_ship`] the whole search is
//! planned, and the squares of a [`salvo`] are chosen together. The weights were fitted on uniform classic fleets.

mod last_ship;
mod lattice;
mod salvo;
mod search;

use super::habits::PlacementHabits;
use super::odds::Odds;
use super::scoring::{TIE_TOLERANCE, lowest_cost_squares};
use crate::rules::grid::{Grid, Square};
use crate::rules::intel::Intel;
use crate::rules::rng::SeededRng;
use rand::seq::IndexedRandom;

/// While a ship is wounded, what a hit on an unwounded ship is worth. A hit on a wounded one is worth 1.
const OTHER_SHIP_WEIGHT: f64 = 1.3;
/// While a ship is wounded, what a shot at the best square for the search is worth, on the same scale.
const SEARCH_SCORE_WEIGHT: f64 = 0.3;

/// Chooses the Admiral's shots. `odds` are those against a random fleet, and are adjusted here for any `habits`.
pub fn choose_volley(
    intel: &Intel,
    mut odds: Odds,
    habits: Option<&PlacementHabits>,
    shots: usize,
    rng: &mut SeededRng,
) -> Vec<Square> {
    if let Some(habits) = habits {
        odds = habits.adjust_odds(odds, intel);
    }
    if shots != 1 {
        return salvo::choose_salvo(intel, &odds, shots, rng);
    }
    match best_targets(intel, &odds).choose(rng) {
        Some(&target) => vec![target],
        None => Vec::new(),
    }
}

/// The squares that the Admiral holds equally good for a single shot.
pub fn best_targets(intel: &Intel, odds: &Odds) -> Vec<Square> {
    let certain_hits: Vec<Square> = intel
        .legal_targets()
        .filter(|&square| odds.chance[square] > 1.0 - TIE_TOLERANCE)
        .collect();
    if !certain_hits.is_empty() {
        return certain_hits;
    }

    let scores = score_squares(intel, odds);
    if let Some(planned) = last_ship::best_first_shots(intel, odds, &scores) {
        return planned;
    }
    lowest_cost_squares(intel.legal_targets(), |square| -scores[square])
}

/// How good a single shot at each square is. With a ship wounded, a square where no wounded ship can lie scores 0.
fn score_squares(intel: &Intel, odds: &Odds) -> Grid<f64> {
    if intel.wounds().next().is_none() {
        return search::search_scores(intel.size(), &odds.placements);
    }
    let (wounded, unwounded): (Vec<_>, Vec<_>) = odds
        .placements
        .iter()
        .partition(|&&(placement, _)| intel.covers_a_wound(placement));
    let search_scores = search::search_scores(intel.size(), &unwounded);
    if wounded.is_empty() {
        return search_scores;
    }

    let mut wounded_ship_chances = Grid::filled(intel.size(), 0.0);
    for (placement, probability) in wounded {
        for square in placement.squares() {
            wounded_ship_chances[square] += probability;
        }
    }

    // The search matters only so far as some ship is still to be found.
    let expected_unwounded_ships: f64 = unwounded.iter().map(|&(_, probability)| probability).sum();
    let search_weight = SEARCH_SCORE_WEIGHT * expected_unwounded_ships.min(1.0);

    Grid::from_fn(intel.size(), |square| {
        let wounded_ship_chance = wounded_ship_chances[square];
        if wounded_ship_chance == 0.0 {
            return 0.0;
        }
        let other_ship_chance = odds.chance[square] - wounded_ship_chance;
        wounded_ship_chance + OTHER_SHIP_WEIGHT * other_ship_chance + search_weight * search_scores[square]
    })
}
