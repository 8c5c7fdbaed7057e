//! Seeded random numbers that are the same on every platform.

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

/// The random number generator for all that a [`Seed`] decides. The algorithm is named here because rand's default may
/// change between releases.
pub type SeededRng = rand_chacha::ChaCha8Rng;

/// The number from which all of a game's random choices follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

/// What a stream of random numbers is used for. The numbers are part of what a seed means, and must never change.
#[derive(Clone, Copy)]
pub enum RngStream {
    /// Placing Hunt's ships.
    HuntBoard = 1,
    /// Placing the first seat's fleet.
    FirstFleet = 2,
    /// Placing the second seat's fleet.
    SecondFleet = 3,
    /// Choosing the computer's shots.
    Aiming = 4,
    /// Sampling fleets to estimate the odds.
    Sampling = 5,
    /// Generating a chart for Sail.
    Voyage = 6,
    /// Searching for a way to fit a fleet on its board.
    Packing = 7,
    /// Drawing the seeds of a series of games.
    NextGame = 8,
    /// Deciding who fires first.
    CoinToss = 9,
    /// Choosing the wording of the computer's remarks.
    Remarks = 10,
}

impl Seed {
    /// A generator that is independent of that of any other `stream` or `index`, so that no choice depends on how many
    /// were made before it. `index` tells apart the uses of one stream, such as the moves of a game.
    pub fn rng(self, stream: RngStream, index: usize) -> SeededRng {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.0.to_le_bytes());
        key[8..16].copy_from_slice(&(index as u64).to_le_bytes());
        key[16] = stream as u8;
        SeededRng::from_seed(key)
    }

    /// The seed of the `index`th game in the series that this seed begins.
    pub fn nth_in_series(self, index: usize) -> Seed {
        let number: u32 = self.rng(RngStream::NextGame, index).random();
        Seed(number.into())
    }
}
