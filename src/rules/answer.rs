//! What a shooter is told.

use super::placement::Placement;
use super::ship_names::ShipIndex;
use serde::{Deserialize, Serialize};

pub const MISS: &str = "MISS";
pub const HIT: &str = "HIT";

/// Only a sinking says anything about which ship was hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Miss,
    Hit,
    Sunk(Placement),
}

impl Answer {
    pub fn is_hit(self) -> bool {
        self != Self::Miss
    }

    pub fn as_str(self) -> &'static str {
        if self.is_hit() { HIT } else { MISS }
    }
}

/// An answer as a fleet's owner gives it in a Battle, where a sinking also says which ship it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotReply {
    Miss,
    Hit,
    Sunk(ShipIndex, Placement),
}
