//! Where one ship lies.

use super::grid::{GridSize, Square};
use super::notation::PlacementParseError;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Orientation {
    #[default]
    Horizontal,
    Vertical,
}

impl Orientation {
    pub fn rotated(self) -> Orientation {
        match self {
            Orientation::Horizontal => Orientation::Vertical,
            Orientation::Vertical => Orientation::Horizontal,
        }
    }
}

/// A straight run of squares. The same squares always make the same value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Placement {
    first: Square,
    last: Square,
}

/// One end of a berth: the top or left one is its first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShipEnd {
    First,
    #[default]
    Last,
}

impl Placement {
    /// Runs right or down from `first`.
    pub fn new(first: Square, length: u8, lie: Orientation) -> Self {
        let last = match lie {
            Orientation::Horizontal => Square::new(first.col + length - 1, first.row),
            Orientation::Vertical => Square::new(first.col, first.row + length - 1),
        };
        Self { first, last }
    }

    pub fn from_ends(bow: Square, stern: Square) -> Result<Self, PlacementParseError> {
        if bow.col != stern.col && bow.row != stern.row {
            return Err(PlacementParseError::NotStraight(bow, stern));
        }
        Ok(Self {
            first: bow.min(stern),
            last: bow.max(stern),
        })
    }

    /// Every berth of this length on the board.
    pub fn all(size: GridSize, length: u8) -> impl Iterator<Item = Placement> {
        let lies: &[Orientation] = if length == 1 {
            &[Orientation::Horizontal]
        } else {
            &[Orientation::Horizontal, Orientation::Vertical]
        };
        let from = move |&lie| size.squares().map(move |first| Placement::new(first, length, lie));
        lies.iter()
            .flat_map(from)
            .filter(move |berth| size.contains(berth.last))
    }

    pub fn first(self) -> Square {
        self.first
    }

    pub fn last(self) -> Square {
        self.last
    }

    pub fn end_square(self, end: ShipEnd) -> Square {
        match end {
            ShipEnd::First => self.first,
            ShipEnd::Last => self.last,
        }
    }

    /// The end that this square is. A ship of one square points the usual way.
    pub fn end_at(self, square: Square) -> Option<ShipEnd> {
        [ShipEnd::Last, ShipEnd::First]
            .into_iter()
            .find(|&end| self.end_square(end) == square)
    }

    pub fn length(self) -> u8 {
        self.first.manhattan_distance(self.last) + 1
    }

    pub fn orientation(self) -> Orientation {
        if self.first.row == self.last.row {
            Orientation::Horizontal
        } else {
            Orientation::Vertical
        }
    }

    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        let Square { col, row } = self.first;
        let across = self.orientation() == Orientation::Horizontal;
        (0..self.length()).map(move |i| {
            if across {
                Square::new(col + i, row)
            } else {
                Square::new(col, row + i)
            }
        })
    }

    pub fn covers(self, square: Square) -> bool {
        self.gap_to(square.into()) == 0
    }

    /// King's moves between the nearest squares of two berths: 0 if they overlap, 1 if they touch.
    pub fn gap_to(self, other: Placement) -> u8 {
        let beyond = |a: Placement, b: Placement| {
            a.first
                .col
                .saturating_sub(b.last.col)
                .max(a.first.row.saturating_sub(b.last.row))
        };
        beyond(self, other).max(beyond(other, self))
    }

    /// The squares that touch this berth, corners included.
    pub fn surrounding_squares(self, size: GridSize) -> impl Iterator<Item = Square> {
        let cols = self.first.col.saturating_sub(1)..=self.last.col + 1;
        (self.first.row.saturating_sub(1)..=self.last.row + 1)
            .flat_map(move |row| cols.clone().map(move |col| Square::new(col, row)))
            .filter(move |&square| size.contains(square) && !self.covers(square))
    }

    pub fn transformed(self, mirror: Symmetry) -> Placement {
        let (a, b) = (mirror.apply(self.first), mirror.apply(self.last));
        Placement {
            first: a.min(b),
            last: a.max(b),
        }
    }
}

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

/// One way to flip or turn a board onto itself.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    size: GridSize,
    flip_cols: bool,
    flip_rows: bool,
    swap_axes: bool,
}

impl Symmetry {
    /// Eight for a square board and four for any other, starting with the one that changes nothing.
    pub fn all(size: GridSize) -> impl Iterator<Item = Symmetry> + Clone {
        let count = if size.cols == size.rows { 8 } else { 4 };
        (0..count).map(move |i| Symmetry {
            size,
            flip_cols: i & 1 > 0,
            flip_rows: i & 2 > 0,
            swap_axes: i & 4 > 0,
        })
    }

    pub fn apply(self, square: Square) -> Square {
        let col = if self.flip_cols {
            self.size.cols - 1 - square.col
        } else {
            square.col
        };
        let row = if self.flip_rows {
            self.size.rows - 1 - square.row
        } else {
            square.row
        };
        if self.swap_axes {
            Square::new(row, col)
        } else {
            Square::new(col, row)
        }
    }

    pub fn inverse(self) -> Symmetry {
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

    fn berth(text: &str) -> Placement {
        text.parse().unwrap()
    }

    #[test]
    fn ends_come_in_either_order() {
        assert_eq!(berth("A5 A1"), berth("A1-A5"));
        assert_eq!(berth("A5 A1").squares().count(), 5);
        assert!(matches!(
            "A1 B2".parse::<Placement>(),
            Err(PlacementParseError::NotStraight(..))
        ));
    }

    #[test]
    fn gaps_count_corners_as_touching() {
        assert_eq!(
            ["B1-B3", "D3-D4", "E2-E4"].map(|other| berth("A2-C2").gap_to(berth(other))),
            [0, 1, 2]
        );
    }

    #[test]
    fn a_mirror_is_undone_by_its_inverse() {
        for mirror in Symmetry::all(GridSize::new(7, 7)) {
            assert_eq!(
                berth("B1-D1").transformed(mirror).transformed(mirror.inverse()),
                berth("B1-D1")
            );
        }
    }
}
