//! A set of squares as one long number, a bit for each square in reading order.

use std::ops::{BitAnd, BitOr, BitXor};

#[derive(Clone, Copy)]
pub struct Bitboard<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bitboard<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    // The build for tests inlines across modules only what is marked, and these run millions of times.
    #[inline]
    fn zip_with(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..WORDS {
            self.0[word] = combine(self.0[word], other.0[word]);
        }
        self
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        self.zip_with(other, |own, other| own & !other)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether it has all of `needed` and none of `taken`, which share nothing.
    #[inline]
    pub fn covers_and_avoids(self, needed: Self, taken: Self) -> bool {
        (self & taken | needed.without(self)).is_empty()
    }

    #[inline]
    pub fn contains(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    pub fn insert(&mut self, bit: usize) {
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Adds each bit that lies up to `steps` strides before a set one. A stride is from 1 to 31.
    pub fn dilated(mut self, stride: usize, steps: u8) -> Self {
        let mut done = 0;
        while done < steps {
            // What is already smeared by a stride can be moved by two without leaving a gap.
            let leap = (steps - done).min(done + 1).min(2);
            let shift = stride * usize::from(leap);
            for word in 0..WORDS {
                let carried = if word + 1 < WORDS {
                    self.0[word + 1] << (64 - shift)
                } else {
                    0
                };
                self.0[word] |= self.0[word] >> shift | carried;
            }
            done += leap;
        }
        self
    }

    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    pub fn nth(self, mut skip: u32) -> Option<usize> {
        for (word, bits) in self.0.into_iter().enumerate() {
            if skip < bits.count_ones() {
                let rest = (0..skip).fold(bits, |bits, _| bits & (bits - 1));
                return Some(word * 64 + rest.trailing_zeros() as usize);
            }
            skip -= bits.count_ones();
        }
        None
    }

    pub fn to_bytes(self) -> [[u8; 8]; WORDS] {
        self.0.map(u64::to_le_bytes)
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bitboard<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(set: I) -> Self {
        let mut bits = Self::EMPTY;
        set.into_iter().for_each(|bit| bits.insert(bit));
        bits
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
