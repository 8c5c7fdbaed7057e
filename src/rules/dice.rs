//! Randomness that is the same on every platform.

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

/// A named generator: rand's default may change between releases.
pub type Dice = rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

/// What a stream is for. The numbers are part of what a seed means, and never change.
#[derive(Clone, Copy)]
pub enum Purpose {
    HuntBoard = 1,
    FirstFleet = 2,
    SecondFleet = 3,
    Aiming = 4,
    Sampling = 5,
    Voyage = 6,
    Packing = 7,
    NextGame = 8,
    Toss = 9,
    Remarks = 10,
}

impl Seed {
    /// An independent stream, so that no choice depends on how many were made before it.
    pub fn dice(self, purpose: Purpose, index: usize) -> Dice {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.0.to_le_bytes());
        key[8..16].copy_from_slice(&(index as u64).to_le_bytes());
        key[16] = purpose as u8;
        Dice::from_seed(key)
    }

    /// The seed of the `index`th game in a series.
    pub fn series(self, index: usize) -> Seed {
        Seed(self.dice(Purpose::NextGame, index).random::<u32>().into())
    }
}
