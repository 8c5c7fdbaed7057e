//! The computer opponent: how it places its fleet, and how it chooses its shots.
//!
//! It is given an [`Intel`], which holds only the answers to its own shots, and never the other fleet. So it cannot
//! peek. Start reading at [`ComputerShooter::choose_volley`]. `ALGORITHM.md` explains the methods.
//!
//! Two words are used throughout. A *placement* is the squares that one ship occupies. A *wound* is a hit on a ship
//! that is still afloat.
//!
//! A seed must give the same game on every platform. So the order of random draws and of floating-point arithmetic is
//! part of the behaviour, and work is limited by counting it, never by a clock.

pub mod admiral;
mod coverage;
pub mod habits;
pub mod heuristics;
mod hiding;
pub mod history;
pub mod odds;
pub mod placement_style;
mod scoring;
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
use history::OpponentHistory;
use odds::{Odds, OddsPurpose};
use serde::{Deserialize, Serialize};

/// How well the computer plays Battle, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OpponentLevel {
    /// Searches at random, and fires all round a hit.
    Cadet,
    /// Searches in a chequerboard pattern, and follows lines of hits.
    Lieutenant,
    /// Aims by the odds, and learns from earlier games against the same player.
    Admiral,
}

impl OpponentLevel {
    pub const ALL: [OpponentLevel; 3] = [Self::Cadet, Self::Lieutenant, Self::Admiral];

    /// The level's name in English.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cadet => "Cadet",
            Self::Lieutenant => "Lieutenant",
            Self::Admiral => "Admiral",
        }
    }

    /// Places the computer's own fleet at random. The Admiral then moves its ships to squares that the player's earlier
    /// games suggest will be fired at last.
    pub fn place_fleet(
        self,
        fleet_rules: &FleetRules,
        history: &OpponentHistory,
        rng: &mut SeededRng,
    ) -> Result<Fleet, FleetFitError> {
        let fleet = Fleet::random(fleet_rules, rng)?;
        match self {
            Self::Cadet | Self::Lieutenant => Ok(fleet),
            Self::Admiral => Ok(hiding::hide_from_searches(fleet, fleet_rules, history.searches(), rng)),
        }
    }
}

/// Chooses the computer's shots in one game. It keeps no state between turns.
#[derive(Clone, Debug)]
pub struct ComputerShooter {
    level: OpponentLevel,
    seed: Seed,
    /// How the player tends to place ships. `None` if nothing has been learnt, which is always so below Admiral.
    habits: Option<PlacementHabits>,
}

impl ComputerShooter {
    /// A shooter that knows nothing of its opponent.
    pub fn new(level: OpponentLevel, seed: Seed) -> Self {
        Self {
            level,
            seed,
            habits: None,
        }
    }

    /// A shooter that has seen the opponent's earlier fleets, oldest first. Only the Admiral learns from them.
    pub fn with_history(level: OpponentLevel, seed: Seed, fleet_rules: &FleetRules, past_fleets: &[Fleet]) -> Self {
        let habits = match level {
            OpponentLevel::Cadet | OpponentLevel::Lieutenant => None,
            OpponentLevel::Admiral => PlacementHabits::learn(fleet_rules, past_fleets),
        };
        Self { level, seed, habits }
    }

    /// Chooses up to `shots` different squares to fire at. The same position always gets the same squares.
    pub fn choose_volley(&self, intel: &Intel, shots: usize) -> Vec<Square> {
        let odds = match self.level {
            OpponentLevel::Cadet | OpponentLevel::Lieutenant => None,
            // This fails only if no fleet agrees with the answers, which a program using the engine can cause.
            OpponentLevel::Admiral => Odds::compute_for(intel, OddsPurpose::Aim).ok(),
        };
        self.choose_volley_with_odds(odds, intel, shots)
    }

    /// Like [`Self::choose_volley`], for a caller that has the odds already. Only the Admiral uses them, and without
    /// any it aims as the Lieutenant does.
    pub fn choose_volley_with_odds(&self, odds: Option<Odds>, intel: &Intel, shots: usize) -> Vec<Square> {
        // Every shot lowers the number of targets, so each turn has its own random stream.
        let target_count = intel.legal_targets().count();
        let mut rng = self.seed.rng(RngStream::Aiming, target_count);
        let shots = shots.min(target_count);

        match self.level {
            OpponentLevel::Cadet => heuristics::cadet_volley(intel, shots, &mut rng),
            OpponentLevel::Lieutenant => heuristics::lieutenant_volley(intel, shots, &mut rng),
            OpponentLevel::Admiral => match odds {
                Some(odds) => admiral::choose_volley(intel, odds, self.habits.as_ref(), shots, &mut rng),
                None => heuristics::lieutenant_volley(intel, shots, &mut rng),
            },
        }
    }

    /// Fires at `fleet` until it is sunk, and yields the squares fired at in each turn.
    ///
    /// `shots_in_turn` is given the number of a turn, from 0, and returns how many shots that turn has. The `use<…>` in
    /// the return type says that the iterator does not borrow `fleet_rules`.
    pub fn simulate_volleys<ShotsInTurn: FnMut(usize) -> usize>(
        self,
        fleet_rules: &FleetRules,
        fleet: Fleet,
        mut shots_in_turn: ShotsInTurn,
    ) -> impl Iterator<Item = Vec<Square>> + use<ShotsInTurn> {
        let mut intel = Intel::new(fleet_rules);
        (0..).map_while(move |turn| {
            if intel.lengths_afloat().is_empty() {
                return None;
            }
            let volley = self.choose_volley(&intel, shots_in_turn(turn));
            Some(fire_volley(volley, &fleet, &mut intel))
        })
    }

    /// Like [`Self::simulate_volleys`], but yields only the number of shots fired in each turn.
    pub fn simulate_volley_sizes<ShotsInTurn: FnMut(usize) -> usize>(
        self,
        fleet_rules: &FleetRules,
        fleet: Fleet,
        shots_in_turn: ShotsInTurn,
    ) -> impl Iterator<Item = usize> + use<ShotsInTurn> {
        let volleys = self.simulate_volleys(fleet_rules, fleet, shots_in_turn);
        volleys.map(|volley| volley.len())
    }
}

/// Fires the volley at the fleet, and returns the squares fired at. Shots after the last ship sinks are not fired.
fn fire_volley(mut volley: Vec<Square>, fleet: &Fleet, intel: &mut Intel) -> Vec<Square> {
    let mut fired_count = 0;
    for &square in &volley {
        if intel.lengths_afloat().is_empty() {
            break;
        }
        fleet.receive_shot(square, intel);
        fired_count += 1;
    }
    volley.truncate(fired_count);
    volley
}
