//! Decides whether a shot was a mistake, and says why in one sentence that is true of the position.

use crate::analysis::hints::{extends_line_of_hits, rounded_percent};
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::placement::Placement;
use crate::rules::rng::Seed;
use crate::strategy::odds::{Odds, OddsPrecision};
use crate::strategy::{ComputerShooter, OpponentLevel, admiral};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A shot is a mistake if its chance is below this fraction of the best chance, and also below this fraction of the
/// chance of every square that the Admiral might have chosen.
const MISTAKE_THRESHOLD: f64 = 0.55;

/// What was wrong with a shot. A mistake gets the first of these that is true of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MistakeKind {
    /// No ship afloat could lie on the square.
    NoShipFits,
    /// The square was next to a wound but not in line with two, and the better square was in line with two.
    OffTheLine,
    /// The better square was next to a wound, and no square of the volley could have hit a wounded ship.
    LeftWounded,
    /// The square was merely unlikely.
    LongShot,
}

/// The details of a shot whose chance was far lower than it could have been.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// What was wrong with the shot.
    pub fault: MistakeKind,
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
    intel: &'a Intel,
    odds: &'a Odds,
    /// The squares of the volley.
    aimed: &'a [Square],
    /// For a single shot, all the squares that the Admiral rates equally best. For a salvo, the Admiral's own salvo.
    admiral_targets: Vec<Square>,
}

impl<'a> MistakeDetector<'a> {
    /// `intel` and `odds` are those of the position before the volley. `seed` breaks ties in the Admiral's salvo.
    pub fn new(intel: &'a Intel, odds: &'a Odds, aimed: &'a [Square], seed: Seed) -> Self {
        let admiral_targets = if aimed.len() == 1 {
            admiral::best_targets(intel, odds)
        } else {
            let shooter = ComputerShooter::new(OpponentLevel::Admiral, seed);
            shooter.choose_volley_with_odds(Some(odds.clone()), intel, aimed.len())
        };
        Self {
            intel,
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
            fault: self.classify_mistake(square, better),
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

    fn classify_mistake(&self, square: Square, better: Square) -> MistakeKind {
        let intel = self.intel;

        // An estimate of 0 proves nothing, but an exact 0 does.
        let has_no_chance = self.odds.is_exact() && self.odds.chance[square] == 0.0;
        let has_no_placement = self.placements_covering(square).next().is_none();
        if has_no_chance || has_no_placement {
            return MistakeKind::NoShipFits;
        }

        let is_beside_but_out_of_line = intel.is_beside_a_wound(square) && !extends_line_of_hits(intel, square);
        if is_beside_but_out_of_line && extends_line_of_hits(intel, better) {
            return MistakeKind::OffTheLine;
        }

        if intel.is_beside_a_wound(better) && !self.could_volley_hit_wounded_ship() {
            return MistakeKind::LeftWounded;
        }
        MistakeKind::LongShot
    }

    /// Whether any square of the volley could have been part of a wounded ship.
    fn could_volley_hit_wounded_ship(&self) -> bool {
        self.aimed
            .iter()
            .flat_map(|&square| self.placements_covering(square))
            .any(|placement| self.intel.covers_a_wound(placement))
    }

    /// The placements over this square that the marks allow a ship afloat to have.
    fn placements_covering(&self, square: Square) -> impl Iterator<Item = Placement> {
        let intel = self.intel;
        intel
            .lengths_afloat()
            .iter()
            .flat_map(move |&length| Placement::all(intel.size(), length))
            .filter(move |&placement| placement.covers(square) && intel.allows_placement(placement))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let better = format!("{} had {}%", self.better, rounded_percent(self.better_chance));
        match self.fault {
            MistakeKind::NoShipFits => write!(f, "No ship could fit there, while {better}."),
            MistakeKind::OffTheLine => write!(f, "The line of hits pointed elsewhere: {better}."),
            MistakeKind::LeftWounded => write!(f, "A wounded ship was left: beside it, {better}."),
            MistakeKind::LongShot => {
                let percent = rounded_percent(self.chance);
                write!(f, "Few fleets had a ship there: it had {percent}%, while {better}.")
            }
        }
    }
}
