//! A bitboard: a set of squares stored as bits, so that whole sets are compared and combined in a few instructions.

use crate::rules::grid::{GridSize, Square};
use crate::rules::square_set::Footprint;
use std::ops::{BitAnd, BitOr, BitXor};

/// A set of squares of the padded board, as one long number of `WORDS` × 64 bits.
///
/// A square's *bit* is its index in reading order. `&` is intersection and `|` is union. `^` is used to take out a
/// subset.
#[derive(Clone, Copy)]
pub struct Bitboard<const WORDS: usize>([u64; WORDS]);

// The small methods run millions of times, and the build for tests inlines across modules only what is marked.
impl<const WORDS: usize> Bitboard<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The squares of a rectangle, on a board of this size.
    #[inline]
    pub fn from_footprint(footprint: Footprint, size: GridSize) -> Self {
        let mut squares = Self::EMPTY;
        for row in footprint.first.row..=footprint.last.row {
            for col in footprint.first.col..=footprint.last.col {
                squares.insert(size.index_of(Square::new(col, row)));
            }
        }
        squares
    }

    /// Combines each word with the same word of `other`.
    #[inline]
    fn zip_with(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..WORDS {
            self.0[word] = combine(self.0[word], other.0[word]);
        }
        self
    }

    /// The squares that are in this set and not in `other`.
    #[inline]
    pub fn without(self, other: Self) -> Self {
        self.zip_with(other, |own, other| own & !other)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        // Joining all the words needs no branch, and stopping at the first that is not zero would.
        self.0.iter().fold(0, |joined, word| joined | word) == 0
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether this set has every square of `needed`, and no square of `occupied`.
    #[inline]
    pub fn covers_and_avoids(self, needed: Self, occupied: Self) -> bool {
        let overlapping = self & occupied;
        let missing = needed.without(self);
        (overlapping | missing).is_empty()
    }

    #[inline]
    pub fn contains(&self, bit: usize) -> bool {
        (self.0[bit / 64] >> (bit % 64)) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, bit: usize) {
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    /// How many squares the set has.
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The set with each bit added that lies up to `steps` strides before a bit of the set.
    ///
    /// A stride of 1 spreads the set leftwards, and the width of the board spreads it upwards. It must be from 1 to 31,
    /// so that two strides are less than a word.
    pub fn dilated(mut self, stride: usize, steps: u8) -> Self {
        let mut steps_done = 0;
        while steps_done < steps {
            // Once the set has been spread by one stride, it can be moved by two without leaving a gap.
            let steps_now = (steps - steps_done).min(steps_done + 1).min(2);
            let shift = stride * usize::from(steps_now);
            for word in 0..WORDS {
                let from_next_word = if word + 1 < WORDS {
                    self.0[word + 1] << (64 - shift)
                } else {
                    0
                };
                self.0[word] |= (self.0[word] >> shift) | from_next_word;
            }
            steps_done += steps_now;
        }
        self
    }

    /// The lowest bit of the set. `None` if it is empty.
    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// The bit of the set that has `skip` others below it. `None` if the set is too small.
    pub fn nth(self, mut skip: u32) -> Option<usize> {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            if skip < bits.count_ones() {
                for _ in 0..skip {
                    // This clears the lowest bit that is set.
                    bits &= bits - 1;
                }
                return Some(word * 64 + bits.trailing_zeros() as usize);
            }
            skip -= bits.count_ones();
        }
        None
    }

    /// The bytes of each word, with the lowest bits first.
    pub fn to_bytes(self) -> [[u8; 8]; WORDS] {
        self.0.map(u64::to_le_bytes)
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bitboard<WORDS> {
    fn from_iter<Bits: IntoIterator<Item = usize>>(bits: Bits) -> Self {
        let mut squares = Self::EMPTY;
        for bit in bits {
            squares.insert(bit);
        }
        squares
    }
}

impl<const WORDS: usize> BitAnd for Bitboard<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip_with(other, u64::bitand)
    }
}

impl<const WORDS: usize> BitOr for Bitboard<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip_with(other, u64::bitor)
    }
}

impl<const WORDS: usize> BitXor for Bitboard<WORDS> {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        self.zip_with(other, u64::bitxor)
    }
}
