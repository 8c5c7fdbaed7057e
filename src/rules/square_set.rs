//! Bit sets of the squares of a Battle board, for testing quickly whether ships overlap or touch.

use super::grid::Square;
use super::options::ShipSpacing;
use super::placement::Placement;
use std::ops::Range;

/// The rows of a [`SquareSet`]. It is one more than the largest board has, since a [`Footprint`] may reach one square
/// past the edge.
const ROWS: usize = 27;

/// A set of squares, as one word for each row. Bit `n` of a word stands for column `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub [u32; ROWS]);

/// The rectangle of squares that a ship keeps to itself.
///
/// Where ships may touch, it is the ship's own squares. Where they lie apart, it has one more column at the right and
/// one more row below. Either way, two ships break the rule exactly when their footprints overlap, so one test serves
/// both rules.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    /// The top left corner.
    pub first: Square,
    /// The bottom right corner, which is part of the footprint.
    pub last: Square,
}

impl Footprint {
    pub fn new(placement: Placement, spacing: ShipSpacing) -> Self {
        let last = placement.last();
        let padding = spacing.padding();
        Self {
            first: placement.first(),
            last: Square::new(last.col + padding, last.row + padding),
        }
    }

    /// Its squares, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let squares_of_row = move |row| (self.first.col..=self.last.col).map(move |col| Square::new(col, row));
        (self.first.row..=self.last.row).flat_map(squares_of_row)
    }

    pub fn area(self) -> usize {
        self.row_range().len() * self.column_mask().count_ones() as usize
    }

    /// A word in which the bits from `first.col` to `last.col` are set.
    fn column_mask(self) -> u32 {
        (2 << self.last.col) - (1 << self.first.col)
    }

    fn row_range(self) -> Range<usize> {
        usize::from(self.first.row)..usize::from(self.last.row) + 1
    }
}

impl SquareSet {
    pub fn contains(&self, square: Square) -> bool {
        let row_bits = self.0[usize::from(square.row)];
        (row_bits >> square.col) & 1 == 1
    }

    pub fn insert(&mut self, square: Square) {
        self.0[usize::from(square.row)] |= 1 << square.col;
    }

    /// The number of squares in the set.
    pub fn count(&self) -> usize {
        self.0.iter().map(|row_bits| row_bits.count_ones() as usize).sum()
    }

    /// Whether any square of the footprint is in the set.
    pub fn intersects(&self, footprint: Footprint) -> bool {
        let rows = &self.0[footprint.row_range()];
        rows.iter().any(|row_bits| row_bits & footprint.column_mask() != 0)
    }

    /// Adds a footprint that is wholly outside the set, or removes one that is wholly inside.
    pub fn toggle(&mut self, footprint: Footprint) {
        for row_bits in &mut self.0[footprint.row_range()] {
            *row_bits ^= footprint.column_mask();
        }
    }

    /// The first square in reading order, or `None` if the set is empty.
    pub fn first(&self) -> Option<Square> {
        let row = self.0.iter().position(|&row_bits| row_bits != 0)?;
        let col = self.0[row].trailing_zeros();
        Some(Square::new(col as u8, row as u8))
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        for square in squares {
            set.insert(square);
        }
        set
    }
}
