//! Randomness that is the same on every platform.

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

/// A named generator: rand's default may change between releases.
pub type SeededRng = rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

/// What a stream is for. The numbers are part of what a seed means, and never change.
#[derive(Clone, Copy)]
pub enum RngStream {
    HuntBoard = 1,
    FirstFleet = 2,
    SecondFleet = 3,
    Aiming = 4,
    Sampling = 5,
    Voyage = 6,
    Packing = 7,
    NextGame = 8,
    CoinToss = 9,
    Remarks = 10,
}

impl Seed {
    /// An independent stream, so that no choice depends on how many were made before it.
    pub fn rng(self, purpose: RngStream, index: usize) -> SeededRng {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.0.to_le_bytes());
        key[8..16].copy_from_slice(&(index as u64).to_le_bytes());
        key[16] = purpose as u8;
        SeededRng::from_seed(key)
    }

    /// The seed of the `index`th game in a series.
    pub fn nth_in_series(self, index: usize) -> Seed {
        Seed(self.rng(RngStream::NextGame, index).random::<u32>().into())
    }
}
