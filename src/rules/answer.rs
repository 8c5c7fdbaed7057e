//! What a shooter is told.

use super::berth::Berth;
use super::ship_names::ShipIndex;
use serde::{Deserialize, Serialize};

pub const MISS: &str = "MISS";
pub const HIT: &str = "HIT";

/// Only a sinking says anything about which ship was hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Miss,
    Hit,
    Sunk(Berth),
}

impl Answer {
    pub fn is_hit(self) -> bool {
        self != Self::Miss
    }

    pub fn word(self) -> &'static str {
        if self.is_hit() { HIT } else { MISS }
    }
}

/// An answer as a fleet's owner gives it in a Battle, where a sinking also says which ship it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Miss,
    Hit,
    Sunk(ShipIndex, Berth),
}
