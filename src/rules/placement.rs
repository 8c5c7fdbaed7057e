//! The squares that one ship occupies, and the flips and rotations of a board that move them.

use super::grid::{GridSize, Square};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Whether a ship lies along a row or along a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Orientation {
    #[default]
    Horizontal,
    Vertical,
}

impl Orientation {
    /// The other orientation.
    pub fn rotated(self) -> Orientation {
        match self {
            Orientation::Horizontal => Orientation::Vertical,
            Orientation::Vertical => Orientation::Horizontal,
        }
    }
}

/// The straight run of squares that one ship occupies. It is written by its ends, like `A1-A5`.
///
/// It does not say which end is the bow, so the same squares always make the same value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Placement {
    /// The top or left end.
    first: Square,
    /// The bottom or right end, in the same row or column as `first`.
    last: Square,
}

/// One of the two ends of a [`Placement`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShipEnd {
    /// The top or left end.
    First,
    /// The bottom or right end.
    #[default]
    Last,
}

impl Placement {
    /// The placement that runs right or down from `first`. `length` must be at least 1.
    pub fn new(first: Square, length: u8, orientation: Orientation) -> Self {
        let last = match orientation {
            Orientation::Horizontal => Square::new(first.col + length - 1, first.row),
            Orientation::Vertical => Square::new(first.col, first.row + length - 1),
        };
        Self { first, last }
    }

    /// The placement between two ends, which may come in either order. `None` unless they share a row or a column.
    pub fn from_ends(bow: Square, stern: Square) -> Option<Self> {
        if bow.col != stern.col && bow.row != stern.row {
            return None;
        }
        Some(Self {
            first: bow.min(stern),
            last: bow.max(stern),
        })
    }

    /// Every placement of this length on the board: the horizontal ones in reading order, and then the vertical ones.
    /// Seeded choices index into this order, so it must not change.
    pub fn all(size: GridSize, length: u8) -> impl Iterator<Item = Placement> {
        // A ship of one square is the same either way round, and must be listed only once.
        let orientations: &[Orientation] = if length == 1 {
            &[Orientation::Horizontal]
        } else {
            &[Orientation::Horizontal, Orientation::Vertical]
        };
        let from_every_square = move |&orientation| {
            size.squares()
                .map(move |first| Placement::new(first, length, orientation))
        };
        orientations
            .iter()
            .flat_map(from_every_square)
            .filter(move |placement| size.contains(placement.last))
    }

    /// The top or left end.
    pub fn first(self) -> Square {
        self.first
    }

    /// The bottom or right end.
    pub fn last(self) -> Square {
        self.last
    }

    pub fn end_square(self, end: ShipEnd) -> Square {
        match end {
            ShipEnd::First => self.first,
            ShipEnd::Last => self.last,
        }
    }

    /// Which end is on `square`, or `None` if neither is. For a ship of one square it is the default end, `Last`.
    pub fn end_at(self, square: Square) -> Option<ShipEnd> {
        if square == self.last {
            Some(ShipEnd::Last)
        } else if square == self.first {
            Some(ShipEnd::First)
        } else {
            None
        }
    }

    /// The number of squares.
    pub fn length(self) -> u8 {
        self.first.manhattan_distance(self.last) + 1
    }

    /// Which way the ship lies. A ship of one square counts as horizontal.
    pub fn orientation(self) -> Orientation {
        if self.first.row == self.last.row {
            Orientation::Horizontal
        } else {
            Orientation::Vertical
        }
    }

    /// Its squares, from the first to the last.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        let Square { col, row } = self.first;
        let orientation = self.orientation();
        (0..self.length()).map(move |offset| match orientation {
            Orientation::Horizontal => Square::new(col + offset, row),
            Orientation::Vertical => Square::new(col, row + offset),
        })
    }

    /// Whether `square` is one of its squares.
    pub fn covers(self, square: Square) -> bool {
        self.gap_to(square.into()) == 0
    }

    /// The number of steps between the nearest squares of two placements, where a step may be diagonal. It is 0 if they
    /// overlap, and 1 if they touch at a side or a corner.
    pub fn gap_to(self, other: Placement) -> u8 {
        self.distance_past(other).max(other.distance_past(self))
    }

    /// How many columns to the right of `other`, or rows below it, this placement begins: whichever is more. It is 0 if
    /// this one is neither wholly to the right nor wholly below.
    fn distance_past(self, other: Placement) -> u8 {
        let cols = self.first.col.saturating_sub(other.last.col);
        let rows = self.first.row.saturating_sub(other.last.row);
        cols.max(rows)
    }

    /// The squares of the board that touch this placement, corners included.
    pub fn surrounding_squares(self, size: GridSize) -> impl Iterator<Item = Square> {
        let cols = self.first.col.saturating_sub(1)..=self.last.col + 1;
        let rows = self.first.row.saturating_sub(1)..=self.last.row + 1;
        let rectangle = rows.flat_map(move |row| cols.clone().map(move |col| Square::new(col, row)));
        rectangle.filter(move |&square| size.contains(square) && !self.covers(square))
    }

    /// Where the ship lies once the board has been flipped or rotated.
    pub fn transformed(self, symmetry: Symmetry) -> Placement {
        let one_end = symmetry.apply(self.first);
        let other_end = symmetry.apply(self.last);
        Placement {
            first: one_end.min(other_end),
            last: one_end.max(other_end),
        }
    }
}

/// Makes the placement of a ship of one square.
impl From<Square> for Placement {
    fn from(square: Square) -> Self {
        Self {
            first: square,
            last: square,
        }
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.last)
    }
}

/// One way to flip or rotate a board onto itself.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    size: GridSize,
    /// Whether left and right change places.
    flip_cols: bool,
    /// Whether top and bottom change places.
    flip_rows: bool,
    /// Whether rows become columns, after the flips. Only a square board allows it.
    swap_axes: bool,
}

impl Symmetry {
    /// The eight symmetries of a square board, or the four of any other. The first is the one that changes nothing.
    pub fn all(size: GridSize) -> impl Iterator<Item = Symmetry> + Clone {
        let count = if size.cols == size.rows { 8 } else { 4 };
        (0..count).map(move |bits| Symmetry {
            size,
            flip_cols: bits & 0b001 != 0,
            flip_rows: bits & 0b010 != 0,
            swap_axes: bits & 0b100 != 0,
        })
    }

    /// The square that `square` moves to.
    pub fn apply(self, square: Square) -> Square {
        let Square { mut col, mut row } = square;
        if self.flip_cols {
            col = self.size.cols - 1 - col;
        }
        if self.flip_rows {
            row = self.size.rows - 1 - row;
        }

        if self.swap_axes {
            Square::new(row, col)
        } else {
            Square::new(col, row)
        }
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Symmetry {
        // A flip undoes itself. But once the axes are swapped, what was flipped as a column is a row.
        if self.swap_axes {
            Symmetry {
                flip_cols: self.flip_rows,
                flip_rows: self.flip_cols,
                ..self
            }
        } else {
            self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn placement(text: &str) -> Placement {
        text.parse().unwrap()
    }

    #[test]
    fn ends_may_come_in_either_order() {
        assert_eq!(placement("A5 A1"), placement("A1-A5"));
        assert_eq!(placement("A5 A1").squares().count(), 5);
    }

    #[test]
    fn gaps_count_corners_as_touching() {
        let ship = placement("A2-C2");
        assert_eq!(ship.gap_to(placement("B1-B3")), 0);
        assert_eq!(ship.gap_to(placement("D3-D4")), 1);
        assert_eq!(ship.gap_to(placement("E2-E4")), 2);
    }

    #[test]
    fn a_symmetry_is_undone_by_its_inverse() {
        let ship = placement("B1-D1");
        for symmetry in Symmetry::all(GridSize::new(7, 7)) {
            assert_eq!(ship.transformed(symmetry).transformed(symmetry.inverse()), ship);
        }
    }
}
