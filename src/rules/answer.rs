//! What a shooter is told about a shot.

use super::placement::Placement;
use super::ship_names::ShipIndex;
use serde::{Deserialize, Serialize};

/// The word that announces a miss.
pub const MISS: &str = "MISS";
/// The word that announces a hit, whether or not it sinks a ship.
pub const HIT: &str = "HIT";

/// The result of one shot, in Hunt or Battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Miss,
    /// The shot hit a ship. The shooter is not told which.
    Hit,
    /// The shot hit a ship's last square, which reveals all its squares. Only Battle gives this answer.
    Sunk(Placement),
}

impl Answer {
    /// Whether the shot hit a ship. A sinking is a hit too.
    pub fn is_hit(self) -> bool {
        self != Self::Miss
    }

    /// The word that announces this answer: [`HIT`] or [`MISS`].
    pub fn as_str(self) -> &'static str {
        if self.is_hit() { HIT } else { MISS }
    }
}

/// What a fleet's owner replies to one shot in a Battle. It is an [`Answer`] whose sinking also says which ship sank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotReply {
    Miss,
    Hit,
    Sunk(ShipIndex, Placement),
}
