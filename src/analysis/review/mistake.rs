//! Decides whether a shot was a mistake. `teaching::battle` says why.

use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::rng::Seed;
use crate::strategy::odds::{Odds, OddsPrecision};
use crate::strategy::{ComputerShooter, OpponentLevel, admiral};
use serde::{Deserialize, Serialize};

/// A shot is a mistake if its chance is below this fraction of the best chance, and also below this fraction of the
/// chance of every square that the Admiral might have chosen.
const MISTAKE_THRESHOLD: f64 = 0.55;

/// The details of a shot whose chance was far lower than it could have been.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The likeliest square that could have been fired at in its place. It is never another square of the same salvo.
    pub better: Square,
    /// The chance that the shot had.
    pub chance: f64,
    /// The chance of [`Self::better`].
    pub better_chance: f64,
    /// The lowest chance with which the shot would not have been a mistake.
    pub least_fair: f64,
}

/// Finds the mistakes in one volley, by comparing it with what the Admiral would have done in the same position.
pub struct MistakeDetector<'a> {
    odds: &'a Odds,
    /// The squares of the volley.
    aimed: &'a [Square],
    /// For a single shot, all the squares that the Admiral rates equally best. For a salvo, the Admiral's own salvo.
    admiral_targets: Vec<Square>,
}

impl<'a> MistakeDetector<'a> {
    /// `intel` and `odds` are those of the position before the volley. `seed` breaks ties in the Admiral's salvo.
    pub fn new(intel: &Intel, odds: &'a Odds, aimed: &'a [Square], seed: Seed) -> Self {
        let admiral_targets = if aimed.len() == 1 {
            admiral::best_targets(intel, odds)
        } else {
            let shooter = ComputerShooter::new(OpponentLevel::Admiral, seed);
            shooter.choose_volley_with_odds(Some(odds.clone()), intel, aimed.len())
        };
        Self {
            odds,
            aimed,
            admiral_targets,
        }
    }

    /// The hits that the Admiral would make on average with a volley of this size.
    pub fn admiral_expected_hits(&self) -> f64 {
        let chances = self.admiral_targets.iter().map(|&square| self.odds.chance[square]);
        let mean_chance = chances.sum::<f64>() / self.admiral_targets.len().max(1) as f64;
        mean_chance * self.aimed.len() as f64
    }

    /// Judges the shot at `square`. `None` if it was no mistake, or if the odds are too rough to tell.
    ///
    /// The shot is compared with `likeliest` and with the Admiral's targets. `better` is the square to suggest instead.
    pub fn find_mistake(&self, square: Square, likeliest: Square, better: Square) -> Option<Mistake> {
        if self.odds.precision() == OddsPrecision::Rough {
            return None;
        }

        let mut min_fair_chance = self.min_fair_chance_against(likeliest);
        for &target in &self.admiral_targets {
            min_fair_chance = min_fair_chance.min(self.min_fair_chance_against(target));
        }

        let chance = self.odds.chance[square];
        if chance >= min_fair_chance {
            return None;
        }
        Some(Mistake {
            better,
            chance,
            better_chance: self.odds.chance[better],
            least_fair: min_fair_chance,
        })
    }

    /// The lowest chance that is no mistake when compared with a shot at `other`. The margin of error favours the
    /// player.
    fn min_fair_chance_against(&self, other: Square) -> f64 {
        MISTAKE_THRESHOLD * (self.odds.chance[other] - self.odds.error_margin())
    }
}
