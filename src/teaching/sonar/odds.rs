//! Counts exactly the layouts that agree with the clues.

use super::clues::SonarClues;
use super::mask::{self, HuntMask, SQUARE_COUNT};
use super::reason::on_any;
use super::rings::RingPosition;
use crate::rules::grid::Square;
use crate::rules::hunt::HUNT_BOARD_SIZE;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The exact chance that a square has a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SonarChance {
    /// The layouts that have a ship on the square.
    pub with_ship: u64,
    /// All the layouts.
    pub layouts: u64,
}

impl SonarChance {
    pub fn is_certain(self) -> bool {
        self.with_ship > 0 && self.with_ship == self.layouts
    }

    pub fn is_ruled_out(self) -> bool {
        self.with_ship == 0
    }

    /// From 0 to 1.
    pub fn fraction(self) -> f64 {
        self.with_ship as f64 / self.layouts.max(1) as f64
    }

    /// The nearest whole percentage, except that only a certain square has 100, and only a ruled-out one has 0.
    pub fn percent(self) -> u8 {
        if self.is_ruled_out() {
            0
        } else if self.is_certain() {
            100
        } else {
            (100.0 * self.fraction()).round().clamp(1.0, 99.0) as u8
        }
    }
}

/// The chance of each square, given all that the player has been shown.
#[derive(Clone, Debug)]
pub struct SonarOdds {
    layouts: u64,
    /// For each square in reading order, the layouts that have a ship there.
    layouts_by_square: [u64; SQUARE_COUNT],
    open: HuntMask,
    /// The squares that are on any ring.
    on_rings: HuntMask,
}

impl SonarOdds {
    pub fn new(clues: &SonarClues) -> Self {
        Self::of_position(&clues.position())
    }

    pub(in crate::teaching) fn of_position(position: &RingPosition) -> Self {
        let rings: Vec<HuntMask> = position.tightest_rings().iter().map(|ring| ring.squares).collect();
        let mut odds = Self {
            layouts: 0,
            layouts_by_square: [0; SQUARE_COUNT],
            open: position.open,
            on_rings: on_any(&position.rings),
        };
        if position.ships_left > 0 {
            odds.layouts = odds.count(&rings, 0, position.open, position.ships_left as u64);
        }
        odds
    }

    /// A square that is off the board, or has been tried, has no chance.
    pub fn chance(&self, square: Square) -> SonarChance {
        let index = mask::indices(mask::bit(square)).next();
        SonarChance {
            with_ship: index.map_or(0, |index| self.layouts_by_square[index]),
            layouts: self.layouts,
        }
    }

    /// The certain squares, in reading order.
    pub fn certain_squares(&self) -> Vec<Square> {
        let squares = HUNT_BOARD_SIZE.squares();
        squares.filter(|&square| self.chance(square).is_certain()).collect()
    }

    /// The likeliest square. Of equals it is one on a ring, and then the most central, where a buoy would rule out the
    /// most. `None` once the game is over.
    pub fn likeliest_square(&self) -> Option<Square> {
        let total_distance = |from: Square| -> u32 {
            let distances = mask::squares(self.open).map(|square| u32::from(square.manhattan_distance(from)));
            distances.sum()
        };
        let is_off_rings = |square| self.on_rings & mask::bit(square) == 0;
        mask::squares(self.open)
            .filter(|&square| !self.chance(square).is_ruled_out())
            .min_by_key(|&square| {
                (
                    Reverse(self.chance(square).with_ship),
                    is_off_rings(square),
                    total_distance(square),
                )
            })
    }

    /// Counts the ways to put `unplaced` ships on `free` so that each ring that misses `placed` has one, and adds them
    /// to the counts of the squares that they use. `unplaced` is at least 1.
    fn count(&mut self, rings: &[HuntMask], placed: HuntMask, mut free: HuntMask, unplaced: u64) -> u64 {
        let empty_rings = rings.iter().filter(|&ring| ring & placed == 0);
        if unplaced == 1 {
            let on_every_ring = empty_rings.fold(free, |squares, ring| squares & ring);
            return self.count_anywhere(on_every_ring, 1);
        }
        let Some(smallest_ring) = empty_rings.map(|ring| ring & free).min_by_key(|ring| ring.count_ones()) else {
            return self.count_anywhere(free, unplaced);
        };

        let mut total = 0;
        for index in mask::indices(smallest_ring) {
            let square: HuntMask = 1 << index;
            // Later branches leave this square empty, so that no layout is counted twice.
            free &= !square;
            let count = self.count(rings, placed | square, free, unplaced - 1);
            self.layouts_by_square[index] += count;
            total += count;
        }
        total
    }

    /// Finishes [`Self::count`] when the ships may be on any of these squares.
    fn count_anywhere(&mut self, squares: HuntMask, ship_count: u64) -> u64 {
        let square_count = u64::from(squares.count_ones());
        if square_count < ship_count {
            return 0;
        }

        let mut total = 1;
        for chosen in 0..ship_count {
            total = total * (square_count - chosen) / (chosen + 1);
        }
        let count_for_each = total * ship_count / square_count;
        for index in mask::indices(squares) {
            self.layouts_by_square[index] += count_for_each;
        }
        total
    }
}
