//! Decides whether a shot was a mistake, and says why in one sentence that is true of the position.

use crate::analysis::coach::{extends_a_line, percent};
use crate::rules::berth::Berth;
use crate::rules::dice::Seed;
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::strategy::odds::{Odds, Precision};
use crate::strategy::{Gunner, Level, admiral};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A shot is a mistake only below this share of the chance that the Admiral would have taken.
const EXCUSABLE: f64 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    NoShipFits,
    OffTheLine,
    LeftWounded,
    LongShot,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub fault: Fault,
    /// The likeliest square that could have been fired at in its place, so not one of the same salvo.
    pub better: Square,
    pub chance: f64,
    pub better_chance: f64,
    /// A square with this chance would have been no mistake.
    pub least_fair: f64,
}

pub struct Judge<'a> {
    intel: &'a Intel,
    odds: &'a Odds,
    aimed: &'a [Square],
    /// For one shot, all the squares that it holds equally good. Otherwise its salvo.
    admirals_choices: Vec<Square>,
}

impl<'a> Judge<'a> {
    pub fn new(intel: &'a Intel, odds: &'a Odds, aimed: &'a [Square], seed: Seed) -> Self {
        let admirals_choices = match aimed.len() {
            1 => admiral::choices(intel, odds),
            shots => Gunner::new(Level::Admiral, seed).aim_by(Some(odds.clone()), intel, shots),
        };
        Self { intel, odds, aimed, admirals_choices }
    }

    /// The hits that the Admiral would make on average with a volley of this size.
    pub fn admirals_hits(&self) -> f64 {
        let chances: f64 = self.admirals_choices.iter().map(|&square| self.odds.chance[square]).sum();
        chances / self.admirals_choices.len().max(1) as f64 * self.aimed.len() as f64
    }

    /// The shot at `square` is measured against `likeliest`, and `better` is offered in its place.
    pub fn mistake(&self, square: Square, likeliest: Square, better: Square) -> Option<Mistake> {
        let odds = self.odds;
        let excuse = |other: Square| EXCUSABLE * (odds.chance[other] - odds.leeway());
        let least_fair = self.admirals_choices.iter().map(|&choice| excuse(choice)).fold(excuse(likeliest), f64::min);
        if odds.precision() == Precision::Rough || odds.chance[square] >= least_fair {
            return None;
        }
        Some(Mistake {
            fault: self.fault(square, better),
            better,
            chance: odds.chance[square],
            better_chance: odds.chance[better],
            least_fair,
        })
    }

    fn fault(&self, square: Square, better: Square) -> Fault {
        let intel = self.intel;
        let berths_over = |square: Square| {
            let berths = intel.afloat().iter().flat_map(|&length| Berth::all(intel.size(), length));
            berths.filter(move |&berth| berth.covers(square) && intel.allows(berth))
        };
        let could_finish = |&square: &Square| berths_over(square).any(|berth| intel.covers_a_wound(berth));
        if berths_over(square).next().is_none() || self.odds.is_exact() && self.odds.chance[square] == 0.0 {
            Fault::NoShipFits
        } else if intel.is_beside_a_wound(square) && !extends_a_line(intel, square) && extends_a_line(intel, better) {
            Fault::OffTheLine
        } else if intel.is_beside_a_wound(better) && !self.aimed.iter().any(could_finish) {
            Fault::LeftWounded
        } else {
            Fault::LongShot
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let better = format!("{} had {}%", self.better, percent(self.better_chance));
        match self.fault {
            Fault::NoShipFits => write!(f, "No ship could fit there, while {better}."),
            Fault::OffTheLine => write!(f, "The line of hits pointed elsewhere: {better}."),
            Fault::LeftWounded => write!(f, "A wounded ship was left: beside it, {better}."),
            Fault::LongShot => {
                write!(f, "Few fleets had a ship there: it had {}%, while {better}.", percent(self.chance))
            }
        }
    }
}
