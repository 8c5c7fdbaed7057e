//! The computer opponent. It is given an [`Intel`] and never a fleet, so it cannot peek.

pub mod admiral;
mod coverage;
pub mod habits;
mod hiding;
pub mod juniors;
pub mod memory;
pub mod odds;
pub mod placer;
pub mod sonar;
#[cfg(test)]
mod tests;

use crate::rules::dice::{Dice, Purpose, Seed};
use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::options::Waters;
use crate::rules::packing::NoFit;
use habits::Habits;
use memory::Memory;
use odds::{Need, Odds};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Cadet,
    Lieutenant,
    Admiral,
}

impl Level {
    pub const ALL: [Level; 3] = [Self::Cadet, Self::Lieutenant, Self::Admiral];

    pub fn name(self) -> &'static str {
        ["Cadet", "Lieutenant", "Admiral"][self as usize]
    }

    pub fn hide_fleet(self, waters: &Waters, memory: &Memory, dice: &mut Dice) -> Result<Fleet, NoFit> {
        let fleet = Fleet::random(waters, dice)?;
        Ok(if self == Self::Admiral { hiding::conceal(fleet, waters, memory.searches(), dice) } else { fleet })
    }
}

/// The computer as a shooter, for one game.
#[derive(Clone, Debug)]
pub struct Gunner {
    level: Level,
    seed: Seed,
    habits: Option<Habits>,
}

impl Gunner {
    /// One that knows nothing of its opponent.
    pub fn new(level: Level, seed: Seed) -> Self {
        Self { level, seed, habits: None }
    }

    pub fn remembering(level: Level, seed: Seed, waters: &Waters, fleets: &[Fleet]) -> Self {
        let habits = if level == Level::Admiral { Habits::learn(waters, fleets) } else { None };
        Self { level, seed, habits }
    }

    /// Up to `shots` different targets. The same position always gets the same ones.
    pub fn aim(&self, intel: &Intel, shots: usize) -> Vec<Square> {
        let odds = (self.level == Level::Admiral).then(|| Odds::for_need(intel, Need::Aim).ok());
        self.aim_by(odds.flatten(), intel, shots)
    }

    /// For a caller that has the odds already. Without any, an Admiral aims as a Lieutenant does.
    pub fn aim_by(&self, odds: Option<Odds>, intel: &Intel, shots: usize) -> Vec<Square> {
        let targets = intel.targets().count();
        let dice = &mut self.seed.dice(Purpose::Aiming, targets);
        let shots = shots.min(targets);
        match (self.level, odds) {
            (Level::Cadet, _) => juniors::cadet(intel, shots, dice),
            (Level::Lieutenant, _) | (Level::Admiral, None) => juniors::lieutenant(intel, shots, dice),
            (Level::Admiral, Some(odds)) => admiral::aim(intel, odds, self.habits.as_ref(), shots, dice),
        }
    }

    /// Sinks a practice fleet, a volley for each item, which is the squares fired at. `salvo` gives each turn's size.
    pub fn volleys<Salvo: FnMut(usize) -> usize>(
        self,
        waters: &Waters,
        fleet: Fleet,
        mut salvo: Salvo,
    ) -> impl Iterator<Item = Vec<Square>> + use<Salvo> {
        let mut intel = Intel::new(waters);
        (0..).map_while(move |turn| {
            let mut fired = (!intel.afloat().is_empty()).then(|| self.aim(&intel, salvo(turn)))?;
            let fire = |&square: &Square| (!intel.afloat().is_empty()).then(|| fleet.take_shot(square, &mut intel));
            fired.truncate(fired.iter().map_while(fire).count());
            Some(fired)
        })
    }

    /// The number of shots in each of the [`Gunner::volleys`].
    pub fn sink<Salvo: FnMut(usize) -> usize>(
        self,
        waters: &Waters,
        fleet: Fleet,
        salvo: Salvo,
    ) -> impl Iterator<Item = usize> + use<Salvo> {
        self.volleys(waters, fleet, salvo).map(|fired| fired.len())
    }
}
