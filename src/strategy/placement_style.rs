//! Ways of placing a fleet, to measure a shooter against.

use super::OpponentLevel;
use super::memory::OpponentHistory;
use crate::rules::fleet::Fleet;
use crate::rules::options::{FleetRules, ShipSpacing};
use crate::rules::packing;
use crate::rules::placement::Placement;
use crate::rules::rng::SeededRng;
use serde::Serialize;

const FLEETS_REUSED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PlacementStyle {
    Uniform,
    Apart,
    Rim,
    Reused,
    /// As the Admiral hides its own.
    Hidden,
}

impl PlacementStyle {
    /// Whether a fleet depends on the games before it.
    pub fn depends_on_history(self) -> bool {
        matches!(self, Self::Reused | Self::Hidden)
    }

    /// `memory` has its own earlier fleets, and the searches for them. `None` if the habit is too hard to keep here.
    pub fn place_fleet(self, waters: &FleetRules, memory: &OpponentHistory, dice: &mut SeededRng) -> Option<Fleet> {
        let on_rim = |berth: &Placement| {
            let (first, last, corner) = (berth.first(), berth.last(), waters.size.last_square());
            first.col == 0 || first.row == 0 || last.col == corner.col || last.row == corner.row
        };
        match self {
            Self::Reused if memory.fleets().len() >= FLEETS_REUSED => {
                memory.fleets().iter().nth_back(FLEETS_REUSED - 1).cloned()
            }
            Self::Uniform | Self::Reused => Fleet::random(waters, dice).ok(),
            Self::Apart => {
                let apart = Fleet::random(
                    &FleetRules {
                        spacing: ShipSpacing::Apart,
                        ..waters.clone()
                    },
                    dice,
                )
                .ok()?;
                Fleet::new(waters, apart.placements()).ok()
            }
            Self::Rim => {
                let choices = |&length: &u8| Placement::all(waters.size, length).filter(on_rim).collect();
                let choices: Vec<Vec<Placement>> = waters.lengths.iter().map(choices).collect();
                Fleet::new(
                    waters,
                    &packing::rejection_sample_fleet(&choices, waters.spacing, dice)?,
                )
                .ok()
            }
            Self::Hidden => OpponentLevel::Admiral.place_fleet(waters, memory, dice).ok(),
        }
    }
}
