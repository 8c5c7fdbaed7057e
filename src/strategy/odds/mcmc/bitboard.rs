//! A bitboard: a set of squares stored as bits, so that whole sets are compared and combined in a few instructions.

use crate::rules::grid::{GridSize, Square};
use crate::rules::square_set::Footprint;
use std::ops::{BitAnd, BitOr, BitXor};

/// A set of squares of the padded board, as one long number of `WORDS` × 64 bits.
///
/// A square's *bit* is its index in reading order. `&` is intersection and `|` is union. `^` is used to take out a
/// subset. It is aligned so that one of eight words is loaded from a single cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Bitboard<const WORDS: usize>([u64; WORDS]);

// The methods are `#[inline(always)]` so that they are compiled with the instruction set of their caller.
impl<const WORDS: usize> Bitboard<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The squares of a rectangle, on a board of this size.
    #[inline(always)]
    pub fn from_footprint(footprint: Footprint, size: GridSize) -> Self {
        let mut squares = Self::EMPTY;
        squares.insert_footprint(footprint, size);
        squares
    }

    /// Adds the squares of a rectangle, on a board of this size.
    #[inline(always)]
    pub fn insert_footprint(&mut self, footprint: Footprint, size: GridSize) {
        let row_bits: u64 = (2 << (footprint.last.col - footprint.first.col)) - 1;
        for row in footprint.first.row..footprint.last.row + 1 {
            let first_bit = size.index_of(Square::new(footprint.first.col, row));
            let shifted = u128::from(row_bits) << (first_bit % 64);
            self.0[first_bit / 64] |= shifted as u64;
            if let Some(next_word) = self.0.get_mut(first_bit / 64 + 1) {
                *next_word |= (shifted >> 64) as u64;
            }
        }
    }

    /// Combines each word with the same word of `other`.
    #[inline(always)]
    fn zip_with(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..WORDS {
            self.0[word] = combine(self.0[word], other.0[word]);
        }
        self
    }

    /// The squares that are in this set and not in `other`.
    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        self.zip_with(other, |own, other| own & !other)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        // Joining all the words needs no branch, and stopping at the first that is not zero would.
        self.0.iter().fold(0, |joined, word| joined | word) == 0
    }

    #[inline(always)]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether this set has every square of `needed`, and no square of `occupied`.
    #[inline(always)]
    pub fn covers_and_avoids(self, needed: Self, occupied: Self) -> bool {
        let overlapping = self & occupied;
        let missing = needed.without(self);
        (overlapping | missing).is_empty()
    }

    #[inline(always)]
    pub fn contains(&self, bit: usize) -> bool {
        (self.0[bit / 64] >> (bit % 64)) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, bit: usize) {
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    /// How many squares the set has.
    #[inline(always)]
    pub fn count(self) -> u32 {
        let mut count = 0;
        for word in self.0 {
            count += word.count_ones();
        }
        count
    }

    /// The set with each bit added that lies up to `steps` strides before a bit of the set.
    ///
    /// A stride of 1 spreads the set leftwards, and the width of the board spreads it upwards. It must be from 1 to 31,
    /// so that two strides are less than a word.
    #[inline(always)]
    pub fn dilated(mut self, stride: usize, steps: u8) -> Self {
        let mut steps_done = 0;
        while steps_done < steps {
            // Once the set has been spread by one stride, it can be moved by two without leaving a gap.
            let steps_now = (steps - steps_done).min(steps_done + 1).min(2);
            let shift = stride * usize::from(steps_now);
            let mut next_words = Self::EMPTY;
            for word in 1..WORDS {
                next_words.0[word - 1] = self.0[word];
            }
            self = self.zip_with(next_words, |own, next| own | (own >> shift) | (next << (64 - shift)));
            steps_done += steps_now;
        }
        self
    }

    /// The lowest bit of the set. `None` if it is empty.
    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// The bit of the set that has `skip` others below it. `None` if the set is too small.
    #[inline(always)]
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

    /// The words, with the lowest bits first.
    #[inline(always)]
    pub fn words(&self) -> &[u64; WORDS] {
        &self.0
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

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip_with(other, u64::bitand)
    }
}

impl<const WORDS: usize> BitOr for Bitboard<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip_with(other, u64::bitor)
    }
}

impl<const WORDS: usize> BitXor for Bitboard<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        self.zip_with(other, u64::bitxor)
    }
}
