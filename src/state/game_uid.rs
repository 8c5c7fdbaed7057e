//! The identity of a game.

use crate::rules::serde_as_text;
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

/// Names one game. Every copy of that game has the same one, however far it has been played and on whatever machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameUid(u128);

impl GameUid {
    /// For a game that begins at this time, in milliseconds. The time comes first, so that files sort by it.
    pub fn random(time: u64) -> Self {
        Self(u128::from(time) << 64 | u128::from(rand::random::<u64>()))
    }

    /// The same bytes give the same identity on every machine and in every version.
    pub fn derived_from(bytes: &[u8]) -> Self {
        let mut hash = [0; 16];
        blake3::Hasher::new().update(bytes).finalize_xof().fill(&mut hash);
        Self(u128::from_be_bytes(hash))
    }

    /// For the next game of a series with a friend, which two copies of the series may each begin.
    pub fn for_rematch(self) -> Self {
        Self::derived_from(&self.0.to_be_bytes())
    }
}

impl fmt::Display for GameUid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for GameUid {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u128::from_str_radix(text, 16).map(Self)
    }
}
serde_as_text!(GameUid);
