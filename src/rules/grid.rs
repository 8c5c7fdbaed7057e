//! Squares, sizes, headings and grids.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Index, IndexMut};

/// Counted from 0 at the top left. Squares sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    pub row: u8,
    pub col: u8,
}

impl Square {
    pub const fn new(col: u8, row: u8) -> Self {
        Self { row, col }
    }

    /// Steps along rows and columns.
    pub fn manhattan_distance(self, other: Square) -> u8 {
        self.col.abs_diff(other.col) + self.row.abs_diff(other.row)
    }

    /// `3,4`, as Hunt and Sail name a square.
    pub fn numeric_label(self) -> String {
        format!("{},{}", self.col, self.row)
    }
}

pub fn column_letter(col: u8) -> char {
    char::from(b'A' + col % 26)
}

/// `A5`, as Battle names a square.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", column_letter(self.col), u16::from(self.row) + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Heading {
    North,
    South,
    East,
    West,
}

impl Heading {
    pub const ALL: [Heading; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// Columns and rows moved.
    pub fn offset(self) -> (i8, i8) {
        [(0, -1), (0, 1), (1, 0), (-1, 0)][self as usize]
    }

    pub fn clockwise(self) -> Self {
        [Self::East, Self::West, Self::South, Self::North][self as usize]
    }

    /// The one that closes the most of the distance. `None` if there is none to close.
    pub fn towards(from: Square, to: Square) -> Option<Self> {
        let is_across = from.col.abs_diff(to.col) >= from.row.abs_diff(to.row);
        match (is_across, to.col > from.col, to.row > from.row) {
            _ if from == to => None,
            (true, true, _) => Some(Self::East),
            (true, false, _) => Some(Self::West),
            (false, _, true) => Some(Self::South),
            (false, _, false) => Some(Self::North),
        }
    }

    pub fn name(self) -> &'static str {
        ["north", "south", "east", "west"][self as usize]
    }

    pub fn letter(self) -> char {
        ['n', 's', 'e', 'w'][self as usize]
    }
}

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

    /// The square's place in reading order.
    pub fn index_of(self, square: Square) -> usize {
        usize::from(square.row) * usize::from(self.cols) + usize::from(square.col)
    }

    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square::new(col, row)))
    }

    /// The square so many columns and rows away, if it is on the board.
    pub fn offset_square(self, from: Square, (cols, rows): (i8, i8)) -> Option<Square> {
        let square = Square::new(from.col.checked_add_signed(cols)?, from.row.checked_add_signed(rows)?);
        self.contains(square).then_some(square)
    }

    pub fn step(self, from: Square, heading: Heading) -> Option<Square> {
        self.offset_square(from, heading.offset())
    }

    pub fn neighbours(self, square: Square) -> impl Iterator<Item = Square> {
        Heading::ALL
            .into_iter()
            .filter_map(move |heading| self.step(square, heading))
    }

    pub fn last_square(self) -> Square {
        Square::new(self.cols - 1, self.rows - 1)
    }
}

impl fmt::Display for GridSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid<T> {
    size: GridSize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(size: GridSize, cell: impl FnMut(Square) -> T) -> Self {
        Self {
            size,
            cells: size.squares().map(cell).collect(),
        }
    }

    pub fn filled(size: GridSize, cell: T) -> Self
    where
        T: Clone,
    {
        Self {
            size,
            cells: vec![cell; size.area()],
        }
    }

    pub fn size(&self) -> GridSize {
        self.size
    }

    pub fn iter(&self) -> impl Iterator<Item = (Square, &T)> + Clone {
        self.size.squares().zip(&self.cells)
    }

    /// The squares that hold `wanted`.
    pub fn squares_with(&self, wanted: T) -> impl Iterator<Item = Square>
    where
        T: PartialEq,
    {
        self.iter()
            .filter(move |(_, cell)| **cell == wanted)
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
