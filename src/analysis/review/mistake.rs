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

/// A shot is a mistake only below this share of the chance that the Admiral would have taken.
const MISTAKE_THRESHOLD: f64 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MistakeKind {
    NoShipFits,
    OffTheLine,
    LeftWounded,
    LongShot,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub fault: MistakeKind,
    /// The likeliest square that could have been fired at in its place, so not one of the same salvo.
    pub better: Square,
    pub chance: f64,
    pub better_chance: f64,
    /// A square with this chance would have been no mistake.
    pub least_fair: f64,
}

pub struct MistakeDetector<'a> {
    intel: &'a Intel,
    odds: &'a Odds,
    aimed: &'a [Square],
    /// For one shot, all the squares that it holds equally good. Otherwise its salvo.
    admiral_targets: Vec<Square>,
}

impl<'a> MistakeDetector<'a> {
    pub fn new(intel: &'a Intel, odds: &'a Odds, aimed: &'a [Square], seed: Seed) -> Self {
        let admirals_choices = match aimed.len() {
            1 => admiral::best_targets(intel, odds),
            shots => ComputerShooter::new(OpponentLevel::Admiral, seed).choose_volley_with_odds(
                Some(odds.clone()),
                intel,
                shots,
            ),
        };
        Self {
            intel,
            odds,
            aimed,
            admiral_targets: admirals_choices,
        }
    }

    /// The hits that the Admiral would make on average with a volley of this size.
    pub fn admiral_expected_hits(&self) -> f64 {
        let chances: f64 = self
            .admiral_targets
            .iter()
            .map(|&square| self.odds.chance[square])
            .sum();
        chances / self.admiral_targets.len().max(1) as f64 * self.aimed.len() as f64
    }

    /// The shot at `square` is measured against `likeliest`, and `better` is offered in its place.
    pub fn find_mistake(&self, square: Square, likeliest: Square, better: Square) -> Option<Mistake> {
        let odds = self.odds;
        let excuse = |other: Square| MISTAKE_THRESHOLD * (odds.chance[other] - odds.error_margin());
        let least_fair = self
            .admiral_targets
            .iter()
            .map(|&choice| excuse(choice))
            .fold(excuse(likeliest), f64::min);
        if odds.precision() == OddsPrecision::Rough || odds.chance[square] >= least_fair {
            return None;
        }
        Some(Mistake {
            fault: self.classify_mistake(square, better),
            better,
            chance: odds.chance[square],
            better_chance: odds.chance[better],
            least_fair,
        })
    }

    fn classify_mistake(&self, square: Square, better: Square) -> MistakeKind {
        let intel = self.intel;
        let berths_over = |square: Square| {
            let berths = intel
                .lengths_afloat()
                .iter()
                .flat_map(|&length| Placement::all(intel.size(), length));
            berths.filter(move |&berth| berth.covers(square) && intel.allows_placement(berth))
        };
        let could_finish = |&square: &Square| berths_over(square).any(|berth| intel.covers_a_wound(berth));
        if berths_over(square).next().is_none() || self.odds.is_exact() && self.odds.chance[square] == 0.0 {
            MistakeKind::NoShipFits
        } else if intel.is_beside_a_wound(square)
            && !extends_line_of_hits(intel, square)
            && extends_line_of_hits(intel, better)
        {
            MistakeKind::OffTheLine
        } else if intel.is_beside_a_wound(better) && !self.aimed.iter().any(could_finish) {
            MistakeKind::LeftWounded
        } else {
            MistakeKind::LongShot
        }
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
                write!(
                    f,
                    "Few fleets had a ship there: it had {}%, while {better}.",
                    rounded_percent(self.chance)
                )
            }
        }
    }
}
