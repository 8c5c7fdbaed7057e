//! Squares, headings, board sizes and grids, which all three games use.
//!
//! Columns run right and rows run down. *Reading order* is row by row from the top, and left to right within a row.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Index, IndexMut};

/// The position of one square on a board, counted from 0 at the top left.
///
/// `row` is declared first so that squares sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    pub row: u8,
    pub col: u8,
}

impl Square {
    pub const fn new(col: u8, row: u8) -> Self {
        Self { row, col }
    }

    /// The number of steps to the other square, moving only along rows and columns.
    pub fn manhattan_distance(self, other: Square) -> u8 {
        self.col.abs_diff(other.col) + self.row.abs_diff(other.row)
    }

    /// The square's name in Hunt and Sail: its column and then its row, such as `3,4`.
    pub fn numeric_label(self) -> String {
        format!("{},{}", self.col, self.row)
    }
}

/// The letter of a column in Battle, from `A` for column 0. After `Z` the letters begin again.
pub fn column_letter(col: u8) -> char {
    char::from(b'A' + col % 26)
}

/// Writes the square's name in Battle, such as `A5`, where rows count from 1.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", column_letter(self.col), u16::from(self.row) + 1)
    }
}

/// A direction on a board. North is up.
///
/// Other modules index arrays by `heading as usize`, so the order of the variants must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Heading {
    North,
    South,
    East,
    West,
}

impl Heading {
    pub const ALL: [Heading; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// How much one step changes the column and the row, in that order.
    pub fn offset(self) -> (i8, i8) {
        match self {
            Self::North => (0, -1),
            Self::South => (0, 1),
            Self::East => (1, 0),
            Self::West => (-1, 0),
        }
    }

    /// The heading after a quarter turn clockwise.
    pub fn clockwise(self) -> Self {
        match self {
            Self::North => Self::East,
            Self::East => Self::South,
            Self::South => Self::West,
            Self::West => Self::North,
        }
    }

    /// The heading in which `to` lies farthest from `from`, or `None` if they are the same square. On a diagonal it is
    /// east or west.
    pub fn towards(from: Square, to: Square) -> Option<Self> {
        if from == to {
            return None;
        }

        let is_mostly_horizontal = from.col.abs_diff(to.col) >= from.row.abs_diff(to.row);
        let horizontal = if to.col > from.col { Self::East } else { Self::West };
        let vertical = if to.row > from.row { Self::South } else { Self::North };
        Some(if is_mostly_horizontal { horizontal } else { vertical })
    }

    /// The heading's English name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::South => "south",
            Self::East => "east",
            Self::West => "west",
        }
    }

    /// The first letter of its name, which stands for it in routes and saved games.
    pub fn letter(self) -> char {
        match self {
            Self::North => 'n',
            Self::South => 's',
            Self::East => 'e',
            Self::West => 'w',
        }
    }
}

/// The number of columns and rows of a board. It is written like `12x10`, with the columns first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GridSize {
    pub cols: u8,
    pub rows: u8,
}

impl GridSize {
    pub const fn new(cols: u8, rows: u8) -> Self {
        Self { cols, rows }
    }

    pub fn area(self) -> usize {
        usize::from(self.cols) * usize::from(self.rows)
    }

    pub fn contains(self, square: Square) -> bool {
        square.col < self.cols && square.row < self.rows
    }

    /// The square's index in reading order. The square must be on the board.
    pub fn index_of(self, square: Square) -> usize {
        usize::from(square.row) * usize::from(self.cols) + usize::from(square.col)
    }

    /// Every square of the board, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square::new(col, row)))
    }

    /// The square that is `cols` to the right of `from` and `rows` below it, or `None` if that is off the board.
    pub fn offset_square(self, from: Square, (cols, rows): (i8, i8)) -> Option<Square> {
        let col = from.col.checked_add_signed(cols)?;
        let row = from.row.checked_add_signed(rows)?;
        let square = Square::new(col, row);
        self.contains(square).then_some(square)
    }

    /// The next square in a direction, or `None` if that is off the board.
    pub fn step(self, from: Square, heading: Heading) -> Option<Square> {
        self.offset_square(from, heading.offset())
    }

    /// The squares of the board that share a side with `square`, in the order of [`Heading::ALL`].
    pub fn neighbours(self, square: Square) -> impl Iterator<Item = Square> {
        Heading::ALL
            .into_iter()
            .filter_map(move |heading| self.step(square, heading))
    }

    /// The bottom right square.
    pub fn last_square(self) -> Square {
        Square::new(self.cols - 1, self.rows - 1)
    }
}

impl fmt::Display for GridSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

/// A board with one value for each square. Index it by a [`Square`], which must be on the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid<T> {
    size: GridSize,
    /// One value for each square of `size`, in reading order.
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Makes a grid by calling `value_at` for each square, in reading order.
    pub fn from_fn(size: GridSize, value_at: impl FnMut(Square) -> T) -> Self {
        Self {
            size,
            cells: size.squares().map(value_at).collect(),
        }
    }

    /// Makes a grid with the same value in every square.
    pub fn filled(size: GridSize, value: T) -> Self
    where
        T: Clone,
    {
        Self {
            size,
            cells: vec![value; size.area()],
        }
    }

    pub fn size(&self) -> GridSize {
        self.size
    }

    /// Each square with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Square, &T)> + Clone {
        self.size.squares().zip(&self.cells)
    }

    /// The squares that hold `wanted`, in reading order.
    pub fn squares_with(&self, wanted: T) -> impl Iterator<Item = Square>
    where
        T: PartialEq,
    {
        self.iter()
            .filter(move |(_, value)| **value == wanted)
            .map(|(square, _)| square)
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.cells[self.size.index_of(square)]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.cells[self.size.index_of(square)]
    }
}
