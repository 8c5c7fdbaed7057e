//! The Admiral's aim.
//!
//! A square's score is its chance of a hit, leaning towards short ships, with a bonus if the search for the shortest
//! will need it anyway. For the last ship the whole search is planned. The weights were tuned on uniform classic
//! fleets.

mod lattice;
mod plan;
mod salvo;

use super::{habits::Habits, juniors, odds::Odds};
use crate::rules::{
    dice::Dice,
    grid::{Grid, Square},
    intel::Intel,
};
use rand::seq::IndexedRandom;

/// Scores this close are equal but for rounding.
const TIE: f64 = 1e-12;
const LATTICE_BONUS: f64 = 0.22;
/// While a ship is being finished off, a miss on the lattice is worth this much of a hit.
const USEFUL_MISS: f64 = 0.15;

pub fn aim(intel: &Intel, habits: Option<&Habits>, shots: usize, dice: &mut Dice) -> Vec<Square> {
    let Ok(mut odds) = Odds::of(intel) else {
        return juniors::lieutenant(intel, shots, dice);
    };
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
    let needed = lattice::needed(intel, odds);
    if intel.wounds().next().is_some() {
        return Grid::from_fn(intel.size(), |square| match odds.chance[square] {
            chance if chance > 0.0 && needed[square] => chance + USEFUL_MISS * (1.0 - chance),
            chance => chance,
        });
    }
    let mut score = Grid::filled(intel.size(), 0.0);
    for &(berth, share) in &odds.berths {
        // Long ships turn up anyway during the search for short ones, so those count for more.
        let length = f64::from(berth.length());
        let worth = share / (length * length * length.sqrt());
        berth
            .squares()
            .for_each(|square| score[square] += worth * if needed[square] { 1.0 + LATTICE_BONUS } else { 1.0 });
    }
    score
}

/// All the squares that tie for the lowest cost.
fn least(costs: impl Iterator<Item = (Square, f64)>) -> Vec<Square> {
    let costs: Vec<(Square, f64)> = costs.collect();
    let lowest = costs.iter().map(|&(_, cost)| cost).fold(f64::INFINITY, f64::min);
    costs.into_iter().filter(|&(_, cost)| cost <= lowest + TIE).map(|(square, _)| square).collect()
}
