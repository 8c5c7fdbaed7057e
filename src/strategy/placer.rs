//! Ways of placing a fleet, to measure a shooter against.

use super::Level;
use super::memory::Memory;
use crate::rules::berth::Berth;
use crate::rules::dice::Dice;
use crate::rules::fleet::Fleet;
use crate::rules::options::{Spacing, Waters};
use crate::rules::packing;
use serde::Serialize;

const FLEETS_REUSED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Placer {
    Uniform,
    Apart,
    Rim,
    Reused,
    /// As the Admiral hides its own.
    Hidden,
}

impl Placer {
    /// Whether a fleet depends on the games before it.
    pub fn looks_back(self) -> bool {
        matches!(self, Self::Reused | Self::Hidden)
    }

    /// `memory` has its own earlier fleets, and the searches for them. `None` if the habit is too hard to keep here.
    pub fn place(self, waters: &Waters, memory: &Memory, dice: &mut Dice) -> Option<Fleet> {
        let on_rim = |berth: &Berth| {
            let (first, last, corner) = (berth.first(), berth.last(), waters.size.last());
            first.col == 0 || first.row == 0 || last.col == corner.col || last.row == corner.row
        };
        match self {
            Self::Reused if memory.fleets().len() >= FLEETS_REUSED => {
                memory.fleets().iter().nth_back(FLEETS_REUSED - 1).cloned()
            }
            Self::Uniform | Self::Reused => Fleet::random(waters, dice).ok(),
            Self::Apart => {
                let apart = Fleet::random(&Waters { spacing: Spacing::Apart, ..waters.clone() }, dice).ok()?;
                Fleet::new(waters, apart.berths()).ok()
            }
            Self::Rim => {
                let choices = |&length: &u8| Berth::all(waters.size, length).filter(on_rim).collect();
                let choices: Vec<Vec<Berth>> = waters.lengths.iter().map(choices).collect();
                Fleet::new(waters, &packing::draw_whole_fleets(&choices, waters.spacing, dice)?).ok()
            }
            Self::Hidden => Level::Admiral.hide_fleet(waters, memory, dice).ok(),
        }
    }
}
