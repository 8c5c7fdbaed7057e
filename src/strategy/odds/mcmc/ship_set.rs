//! A set of the ships of one fleet, stored as bits.

use crate::rules::options::MAX_SHIPS;

const _: () = assert!(MAX_SHIPS <= u32::BITS as usize);

/// Some of a fleet's ships, each known by its index in the fleet.
#[derive(Clone, Copy, Default)]
pub struct ShipSet(u32);

impl ShipSet {
    /// Adds the ship if `is_member`. It needs no branch, which matters where the answer is hard to predict.
    #[inline(always)]
    pub fn insert_if(&mut self, ship: usize, is_member: bool) {
        self.0 |= u32::from(is_member) << ship;
    }

    #[inline(always)]
    pub fn insert(&mut self, ship: usize) {
        self.0 |= 1 << ship;
    }

    #[inline(always)]
    pub fn remove(&mut self, ship: usize) {
        self.0 &= !(1 << ship);
    }

    #[inline(always)]
    pub fn contains(self, ship: usize) -> bool {
        (self.0 >> ship) & 1 == 1
    }

    /// The ships that are in this set and not in `other`.
    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The ships, in rising order.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            if bits == 0 {
                return None;
            }
            let ship = bits.trailing_zeros() as usize;
            // This clears the lowest bit that is set.
            bits &= bits - 1;
            Some(ship)
        })
    }
}
