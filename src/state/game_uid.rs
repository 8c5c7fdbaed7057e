//! The identifier that all the copies of one game share.

use crate::rules::serde_as_text;
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

/// The unique identifier of a game, written as 32 hexadecimal digits. Every copy of that game has the same one, however
/// far it has been played and on whatever machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameUid(u128);

impl GameUid {
    /// A new identifier for a game that begins at this time, in milliseconds since 1970. The time comes first, so that
    /// files sort by it.
    pub fn random(start_millis: u64) -> Self {
        let high_half = u128::from(start_millis) << u64::BITS;
        let low_half = u128::from(rand::random::<u64>());
        Self(high_half | low_half)
    }

    /// An identifier that is a hash of these bytes. It is the same on every machine and in every version.
    pub fn derived_from(bytes: &[u8]) -> Self {
        let mut hash = [0; 16];
        blake3::Hasher::new().update(bytes).finalize_xof().fill(&mut hash);
        Self(u128::from_be_bytes(hash))
    }

    /// The identifier of the next game of a series with a friend. It is derived from this one, because two copies of
    /// the series may each begin that game.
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
