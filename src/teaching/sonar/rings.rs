//! What the named ideas can tell from the rings, worked out on bit sets.
//!
//! *Counting* and *Crossing* are two cases of one argument, a [`RingSplit`]. A change to what this file finds changes
//! the boards that the Logic generator makes.

use super::mask::{self, HuntMask};
use super::reason::SonarRing;
use crate::rules::hunt::NUM_SHIPS;
use arrayvec::ArrayVec;
use std::cmp::Reverse;

/// The rings of a position, and the squares where a ship may still be.
#[derive(Clone, Debug)]
pub struct RingPosition {
    pub rings: Vec<SonarRing>,
    pub open: HuntMask,
    pub ships_left: usize,
}

/// A ring, and those of its squares that are open.
#[derive(Clone, Copy, Debug)]
pub struct OpenRing {
    pub ring: SonarRing,
    pub squares: HuntMask,
}

/// Rings that share no open square and take all the ships but one. That ship is on every ring that touches none of
/// them.
#[derive(Clone, Debug, Default)]
pub struct RingSplit {
    pub apart: ArrayVec<SonarRing, NUM_SHIPS>,
    /// The open squares of the rings of `apart`.
    pub taken: HuntMask,
    /// The open squares where the one other ship can be.
    pub shared: HuntMask,
}

impl RingPosition {
    pub fn new(rings: Vec<SonarRing>, untried: HuntMask, ships_left: usize) -> Self {
        let mut open = untried;
        for ring in &rings {
            open &= !ring.inside();
        }
        Self {
            rings,
            open,
            ships_left,
        }
    }

    /// The squares that *Last square* proves to have ships.
    pub fn last_squares(&self) -> HuntMask {
        let mut found = 0;
        for ring in &self.rings {
            let squares = ring.squares() & self.open;
            if mask::is_single(squares) {
                found |= squares;
            }
        }
        found
    }

    /// The squares that are the last of some ring after one use of *Counting* or *Crossing*.
    pub fn last_squares_after_a_split(&self) -> HuntMask {
        let rings = self.tightest_rings();
        let mut found = 0;
        for split in self.splits(&rings) {
            for ring in &rings {
                let squares = ring.squares & (split.taken | split.shared);
                if mask::is_single(squares) {
                    found |= squares;
                }
            }
        }
        found
    }

    /// The rings that say something of their own. A ring that has all the open squares of another says nothing more.
    pub fn tightest_rings(&self) -> Vec<OpenRing> {
        let mut tightest: Vec<OpenRing> = Vec::with_capacity(self.rings.len());
        for &ring in &self.rings {
            let squares = ring.squares() & self.open;
            if tightest.iter().all(|other| other.squares & !squares != 0) {
                tightest.retain(|other| squares & !other.squares != 0);
                tightest.push(OpenRing { ring, squares });
            }
        }
        tightest
    }

    /// Every split that can be made of these rings.
    pub fn splits(&self, rings: &[OpenRing]) -> Vec<RingSplit> {
        let mut splits = Vec::new();
        if (1..=rings.len()).contains(&self.ships_left) {
            self.extend_split(&mut RingSplit::default(), rings, 0, &mut splits);
        }
        splits
    }

    /// Adds to `splits` each way to complete `partial` with rings from index `first` on.
    fn extend_split(&self, partial: &mut RingSplit, rings: &[OpenRing], first: usize, splits: &mut Vec<RingSplit>) {
        if partial.apart.len() + 1 == self.ships_left {
            let mut shared = mask::WHOLE_BOARD;
            for ring in rings {
                if ring.squares & partial.taken == 0 {
                    shared &= ring.squares;
                }
            }
            if shared != mask::WHOLE_BOARD {
                splits.push(RingSplit {
                    shared,
                    ..partial.clone()
                });
            }
            return;
        }

        for (index, ring) in rings.iter().enumerate().skip(first) {
            if ring.squares & partial.taken == 0 {
                partial.apart.push(ring.ring);
                partial.taken |= ring.squares;
                self.extend_split(partial, rings, index + 1, splits);
                partial.taken &= !ring.squares;
                partial.apart.pop();
            }
        }
    }

    /// A few rings that rule out as many of these squares as all the rings do.
    pub fn rings_covering(&self, mut squares: HuntMask) -> Vec<SonarRing> {
        let mut chosen = Vec::new();
        loop {
            let covered_count = |ring: &SonarRing| (ring.inside() & squares).count_ones();
            let rings = self.rings.iter().copied();
            let best = rings.min_by_key(|ring| (Reverse(covered_count(ring)), ring.distance));
            match best {
                Some(ring) if covered_count(&ring) > 0 => {
                    squares &= !ring.inside();
                    chosen.push(ring);
                }
                _ => return chosen,
            }
        }
    }
}
