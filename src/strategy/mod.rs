//! The computer opponent. It is given an [`Intel`] and never a fleet, so it cannot peek.

pub mod admiral;
mod coverage;
pub mod habits;
pub mod heuristics;
mod hiding;
pub mod memory;
pub mod odds;
pub mod placement_style;
pub mod sonar;
#[cfg(test)]
mod tests;

use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::options::FleetRules;
use crate::rules::packing::FleetFitError;
use crate::rules::rng::{RngStream, Seed, SeededRng};
use habits::PlacementHabits;
use memory::OpponentHistory;
use odds::{Odds, OddsPurpose};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OpponentLevel {
    Cadet,
    Lieutenant,
    Admiral,
}

impl OpponentLevel {
    pub const ALL: [OpponentLevel; 3] = [Self::Cadet, Self::Lieutenant, Self::Admiral];

    pub fn name(self) -> &'static str {
        ["Cadet", "Lieutenant", "Admiral"][self as usize]
    }

    pub fn place_fleet(
        self,
        waters: &FleetRules,
        memory: &OpponentHistory,
        dice: &mut SeededRng,
    ) -> Result<Fleet, FleetFitError> {
        let fleet = Fleet::random(waters, dice)?;
        Ok(if self == Self::Admiral {
            hiding::hide_from_searches(fleet, waters, memory.searches(), dice)
        } else {
            fleet
        })
    }
}

/// The computer as a shooter, for one game.
#[derive(Clone, Debug)]
pub struct ComputerShooter {
    level: OpponentLevel,
    seed: Seed,
    habits: Option<PlacementHabits>,
}

impl ComputerShooter {
    /// One that knows nothing of its opponent.
    pub fn new(level: OpponentLevel, seed: Seed) -> Self {
        Self {
            level,
            seed,
            habits: None,
        }
    }

    pub fn with_history(level: OpponentLevel, seed: Seed, waters: &FleetRules, fleets: &[Fleet]) -> Self {
        let habits = if level == OpponentLevel::Admiral {
            PlacementHabits::learn(waters, fleets)
        } else {
            None
        };
        Self { level, seed, habits }
    }

    /// Up to `shots` different targets. The same position always gets the same ones.
    pub fn choose_volley(&self, intel: &Intel, shots: usize) -> Vec<Square> {
        let odds = (self.level == OpponentLevel::Admiral).then(|| Odds::compute_for(intel, OddsPurpose::Aim).ok());
        self.choose_volley_with_odds(odds.flatten(), intel, shots)
    }

    /// For a caller that has the odds already. Without any, an Admiral aims as a Lieutenant does.
    pub fn choose_volley_with_odds(&self, odds: Option<Odds>, intel: &Intel, shots: usize) -> Vec<Square> {
        let targets = intel.legal_targets().count();
        let dice = &mut self.seed.rng(RngStream::Aiming, targets);
        let shots = shots.min(targets);
        match (self.level, odds) {
            (OpponentLevel::Cadet, _) => heuristics::cadet_volley(intel, shots, dice),
            (OpponentLevel::Lieutenant, _) | (OpponentLevel::Admiral, None) => {
                heuristics::lieutenant_volley(intel, shots, dice)
            }
            (OpponentLevel::Admiral, Some(odds)) => {
                admiral::choose_volley(intel, odds, self.habits.as_ref(), shots, dice)
            }
        }
    }

    /// Sinks a practice fleet, a volley for each item, which is the squares fired at. `salvo` gives each turn's size.
    pub fn simulate_volleys<Salvo: FnMut(usize) -> usize>(
        self,
        waters: &FleetRules,
        fleet: Fleet,
        mut salvo: Salvo,
    ) -> impl Iterator<Item = Vec<Square>> + use<Salvo> {
        let mut intel = Intel::new(waters);
        (0..).map_while(move |turn| {
            let mut fired = (!intel.lengths_afloat().is_empty()).then(|| self.choose_volley(&intel, salvo(turn)))?;
            let fire =
                |&square: &Square| (!intel.lengths_afloat().is_empty()).then(|| fleet.receive_shot(square, &mut intel));
            fired.truncate(fired.iter().map_while(fire).count());
            Some(fired)
        })
    }

    /// The number of shots in each of the [`ComputerShooter::volleys`].
    pub fn simulate_volley_sizes<Salvo: FnMut(usize) -> usize>(
        self,
        waters: &FleetRules,
        fleet: Fleet,
        salvo: Salvo,
    ) -> impl Iterator<Item = usize> + use<Salvo> {
        self.simulate_volleys(waters, fleet, salvo).map(|fired| fired.len())
    }
}
