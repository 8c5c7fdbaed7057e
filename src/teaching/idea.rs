//! The named ideas of the three games.

use serde::{Deserialize, Serialize};

/// A technique that has a name, and that a player can learn to spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    /// Battle: no ship afloat fits over the square.
    NoRoom,
    /// Battle: hits in a line are likely to be one ship, which goes on at one end or the other.
    FollowTheLine,
    /// Battle: more ships fit in one direction from a hit than in another.
    LongerWay,
    /// Battle: a wounded ship comes before a new search.
    FinishFirst,
    /// Battle: the smallest ship afloat decides how far apart searching shots may be.
    Spacing,
    /// Battle: more ships fit over a square that has space around it.
    OpenWater,
    /// Battle: these hits cannot all be one ship.
    TwoShips,
    /// Battle: when ships may not touch, the squares around a ship are empty.
    KeepApart,
    /// Battle: the shots of a salvo should test different ships.
    SpreadTheSalvo,

    /// Sonar and Logic: no ship is inside a buoy's ring.
    TooNear,
    /// Sonar and Logic: a ring with one square left has a ship there.
    LastSquare,
    /// Sonar and Logic: too few ships are left for these rings not to share one.
    Crossing,
    /// Sonar and Logic: rings that share no square use up all the ships.
    Counting,
    /// Sonar and Logic: what a buoy showed before a sinking is still true of the board.
    Echo,

    /// Sail: a current cannot be sailed back against, so some cargo must come first.
    OneWay,
    /// Sail: a current takes one move, however far it carries the ship.
    LongWayIsShort,
    /// Sail: after this move the voyage cannot be won.
    DeadEnd,
    /// Sail: the order of the cargo decides the length of the voyage, and the nearest does not always come first.
    CargoOrder,
}

impl Idea {
    /// The idea's name in English, for the terminal.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoRoom => "No room",
            Self::FollowTheLine => "Follow the line",
            Self::LongerWay => "The longer way",
            Self::FinishFirst => "Finish first",
            Self::Spacing => "Spacing",
            Self::OpenWater => "Open water",
            Self::TwoShips => "Two ships",
            Self::KeepApart => "Keep apart",
            Self::SpreadTheSalvo => "Spread the salvo",
            Self::TooNear => "Too near",
            Self::LastSquare => "Last square",
            Self::Crossing => "Crossing",
            Self::Counting => "Counting",
            Self::Echo => "Echo",
            Self::OneWay => "One way",
            Self::LongWayIsShort => "The long way is short",
            Self::DeadEnd => "Dead end",
            Self::CargoOrder => "Order of cargo",
        }
    }
}
