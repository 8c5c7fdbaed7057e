//! The two roles, and the terms on which one game is played.

use crate::rules::options::BattleRules;
use serde::{Deserialize, Serialize};

/// Which of the two sides a player is. An array with a value for each role is indexed by `role as usize`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PeerRole {
    /// The side that chooses the rules and gives out the link.
    Host,
    /// The side that joins.
    Guest,
}

impl PeerRole {
    pub const BOTH: [PeerRole; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    /// The word for this role in room paths and in hashes.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Host => "host",
            Self::Guest => "guest",
        }
    }
}

/// What both sides agree on before one game of a series.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameTerms {
    pub rules: BattleRules,
    /// The role that fires first. `None` leaves it to the coin toss.
    pub first: Option<PeerRole>,
    /// The game's number in the series, from 0.
    pub game: u32,
    /// How many games each role won before this one, the host's first.
    pub score: [u32; 2],
}
