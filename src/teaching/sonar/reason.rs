//! One use of a named idea in Sonar or Logic.

use super::mask::{self, HuntMask};
use crate::rules::grid::Square;
use crate::teaching::Idea;
use serde::{Deserialize, Serialize};

/// A buoy and the number that it shows. No ship afloat is inside the ring, and at least one is on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SonarRing {
    pub buoy: Square,
    /// In steps along rows and columns.
    pub distance: u8,
}

impl SonarRing {
    pub fn passes_through(self, square: Square) -> bool {
        self.squares() & mask::bit(square) != 0
    }

    /// All the squares on the ring, open or not.
    pub(in crate::teaching) fn squares(self) -> HuntMask {
        mask::nearer_than(self.buoy, self.distance.saturating_add(1)) & !self.inside()
    }

    pub(in crate::teaching) fn inside(self) -> HuntMask {
        mask::nearer_than(self.buoy, self.distance)
    }
}

/// One step of a proof. A square is *left* if it is untried, and no earlier step of the proof has ruled it out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "idea", rename_all = "kebab-case")]
pub enum SonarReason {
    /// Rules out the squares inside these rings.
    TooNear { rings: Vec<SonarRing> },
    /// The ship at `sunk` was on this ring, and the buoy's number stayed the same when it sank. So the ring has
    /// another.
    Echo { ring: SonarRing, sunk: Square },
    /// There are as many of these rings as ships afloat, and no two share a square that is left. So each has one ship,
    /// which rules out every square that is on none of them.
    Counting { rings: Vec<SonarRing> },
    /// The rings of `apart` share no square that is left, with each other or with any of `rings`, and they take all the
    /// ships but one. So that one is on all of `rings`, of which there are at least two. This rules out every square
    /// that is neither there nor on a ring of `apart`.
    Crossing {
        apart: Vec<SonarRing>,
        rings: Vec<SonarRing>,
    },
    /// Only one square of this ring is left, so it has a ship.
    LastSquare { ring: SonarRing },
}

impl SonarReason {
    pub fn idea(&self) -> Idea {
        match self {
            Self::TooNear { .. } => Idea::TooNear,
            Self::Echo { .. } => Idea::Echo,
            Self::Counting { .. } => Idea::Counting,
            Self::Crossing { .. } => Idea::Crossing,
            Self::LastSquare { .. } => Idea::LastSquare,
        }
    }

    /// The rings on which this reason looks for ships. *Too near* has none, since it uses only the insides of rings.
    pub(super) fn rings_with_ships(&self) -> Vec<SonarRing> {
        match self {
            Self::TooNear { .. } => Vec::new(),
            Self::Echo { ring, .. } | Self::LastSquare { ring } => vec![*ring],
            Self::Counting { rings } => rings.clone(),
            Self::Crossing { apart, rings } => [apart.as_slice(), rings].concat(),
        }
    }
}

/// The squares that are on any of the rings.
pub(super) fn on_any(rings: &[SonarRing]) -> HuntMask {
    rings.iter().fold(0, |squares, ring| squares | ring.squares())
}

/// The squares that are on all of the rings.
pub(super) fn on_all(rings: &[SonarRing]) -> HuntMask {
    rings
        .iter()
        .fold(mask::WHOLE_BOARD, |squares, ring| squares & ring.squares())
}

/// The squares of the rings' buoys, in reading order and without repeats.
pub(super) fn buoys_of(rings: &[SonarRing]) -> Vec<Square> {
    let mut buoys: Vec<Square> = rings.iter().map(|ring| ring.buoy).collect();
    buoys.sort();
    buoys.dedup();
    buoys
}
