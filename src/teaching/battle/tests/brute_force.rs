//! Lists every fleet of a small board, and keeps those that give the same answers as the hidden one.
//!
//! It shares no code with the reasons or the odds: a ship is a set of bits, one for each square.

use crate::rules::grid::Square;
use crate::rules::options::{FleetRules, ShipSpacing};
use crate::rules::placement::Placement;
use std::collections::BTreeSet;

/// A set of squares on a board of at most 8 by 8.
pub type Bits = u64;

pub fn bit(square: Square) -> Bits {
    1 << (8 * square.row + square.col)
}

pub fn bits(squares: &[Square]) -> Bits {
    squares.iter().fold(0, |set, &square| set | bit(square))
}

pub fn ship_bits(ship: Placement) -> Bits {
    rectangle(ship.first(), ship.last())
}

pub fn rectangle(top_left: Square, bottom_right: Square) -> Bits {
    let mut set = 0;
    for row in top_left.row..=bottom_right.row {
        for col in top_left.col..=bottom_right.col {
            set |= bit(Square::new(col, row));
        }
    }
    set
}

pub fn squares_in(set: Bits) -> impl Iterator<Item = Square> {
    (0..64)
        .map(|index| Square::new(index % 8, index / 8))
        .filter(move |&square| set & bit(square) != 0)
}

fn widened(set: Bits) -> Bits {
    const FIRST_COLUMN: Bits = 0x0101_0101_0101_0101;
    set | ((set << 1) & !FIRST_COLUMN) | ((set & !FIRST_COLUMN) >> 1)
}

/// The squares, and all that share a side with one.
pub fn with_sides(set: Bits) -> Bits {
    widened(set) | (set << 8) | (set >> 8)
}

/// The squares, and all that share a side or a corner with one.
pub fn with_corners(set: Bits) -> Bits {
    let wide = widened(set);
    wide | (wide << 8) | (wide >> 8)
}

/// Whether the squares are an unbroken part of one row or one column.
pub fn is_straight(set: Bits) -> bool {
    let squares: Vec<Square> = squares_in(set).collect();
    let first = squares[0];
    let last = squares[squares.len() - 1];
    (first.row == last.row || first.col == last.col) && rectangle(first, last) == set
}

/// Every fleet that is still possible in one game.
#[derive(Clone)]
pub struct AllFleets {
    pub board: Bits,
    pub is_apart: bool,
    pub fleets: Vec<Vec<Bits>>,
    pub misses: Bits,
    /// The hits on ships that are afloat.
    pub wounds: Bits,
    pub sunk: Bits,
    /// Every placement that a ship afloat has in some fleet.
    pub ways: BTreeSet<Bits>,
}

impl AllFleets {
    pub fn new(rules: &FleetRules) -> Self {
        let mut all = Self {
            board: rectangle(Square::new(0, 0), Square::new(rules.size.cols - 1, rules.size.rows - 1)),
            is_apart: rules.spacing == ShipSpacing::Apart,
            fleets: vec![Vec::new()],
            misses: 0,
            wounds: 0,
            sunk: 0,
            ways: BTreeSet::new(),
        };
        for &length in rules.lengths.iter() {
            let ships = all.ships_of_length(length.into());
            let mut longer_fleets = Vec::new();
            for fleet in &all.fleets {
                let taken = all.claimed_by(fleet.iter().fold(0, |set, ship| set | ship));
                for &ship in &ships {
                    let is_repeat = fleet
                        .last()
                        .is_some_and(|&last| last.count_ones() == ship.count_ones() && last > ship);
                    if ship & taken == 0 && !is_repeat {
                        longer_fleets.push([fleet.as_slice(), &[ship]].concat());
                    }
                }
            }
            all.fleets = longer_fleets;
        }
        all.list_ways();
        all
    }

    /// The squares that ships on these squares deny to other ships.
    pub fn claimed_by(&self, set: Bits) -> Bits {
        if self.is_apart { with_corners(set) } else { set }
    }

    /// Every ship of this length on an empty board.
    pub fn ships_of_length(&self, length: u32) -> BTreeSet<Bits> {
        let extra = length as u8 - 1;
        let mut ships = BTreeSet::new();
        for first in squares_in(self.board) {
            for last in [
                Square::new(first.col + extra, first.row),
                Square::new(first.col, first.row + extra),
            ] {
                if last.col < 8 && last.row < 8 && self.board & bit(last) != 0 {
                    ships.insert(rectangle(first, last));
                }
            }
        }
        ships
    }

    /// Fires at the `hidden` fleet, and drops the fleets that would have answered otherwise.
    pub fn fire(&mut self, hidden: &[Bits], square: Square) {
        let target = bit(square);
        let hits = self.wounds | target;
        let is_hit = |fleet: &[Bits]| fleet.iter().any(|ship| ship & target != 0);
        let sunk_ship = |fleet: &[Bits]| {
            fleet
                .iter()
                .copied()
                .find(|ship| ship & target != 0 && ship & !hits == 0)
        };
        self.fleets
            .retain(|fleet| is_hit(fleet) == is_hit(hidden) && sunk_ship(fleet) == sunk_ship(hidden));

        if is_hit(hidden) {
            self.sunk |= sunk_ship(hidden).unwrap_or(0);
            self.wounds = hits & !self.sunk;
        } else {
            self.misses |= target;
        }
        self.list_ways();
    }

    fn list_ways(&mut self) {
        self.ways.clear();
        for &ship in self.fleets.iter().flatten() {
            if ship & self.sunk == 0 {
                self.ways.insert(ship);
            }
        }
    }

    /// The squares that the marks leave to the ships afloat.
    pub fn open(&self) -> Bits {
        self.board & !self.misses & !self.claimed_by(self.sunk)
    }

    /// The squares that may be fired at.
    pub fn targets(&self) -> Bits {
        self.open() & !self.wounds
    }

    pub fn open_neighbours(&self, square: Square) -> usize {
        (with_corners(bit(square)) & !bit(square) & self.open()).count_ones() as usize
    }

    pub fn lengths_afloat(&self) -> BTreeSet<u32> {
        self.ways.iter().map(|ship| ship.count_ones()).collect()
    }

    pub fn shortest(&self) -> u32 {
        *self.lengths_afloat().first().unwrap()
    }

    /// The ways that cover all of these squares.
    pub fn ways_over(&self, set: Bits) -> Vec<Bits> {
        self.ways.iter().copied().filter(|ship| ship & set == set).collect()
    }

    /// The ships of the lengths afloat that cover the square and keep within `allowed`, whatever the other ships do.
    pub fn ships_within(&self, square: Square, allowed: Bits) -> Vec<Bits> {
        let lengths = self.lengths_afloat().into_iter();
        let ships = lengths.flat_map(|length| self.ships_of_length(length));
        ships
            .filter(|ship| ship & bit(square) != 0 && ship & !allowed == 0)
            .collect()
    }

    /// The share of the fleets that have a ship of which this is true.
    pub fn share_with(&self, is_wanted: impl Fn(Bits) -> bool) -> f64 {
        let wanted = self
            .fleets
            .iter()
            .filter(|fleet| fleet.iter().any(|&ship| is_wanted(ship)));
        wanted.count() as f64 / self.fleets.len() as f64
    }

    pub fn chance(&self, square: Square) -> f64 {
        self.share_with(|ship| ship & bit(square) != 0)
    }
}
