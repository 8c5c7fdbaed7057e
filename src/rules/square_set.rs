//! A set of Battle squares, as one word of bits for each row.

use super::grid::Square;
use super::options::ShipSpacing;
use super::placement::Placement;

/// One more than the largest board, since a footprint may overhang by a square.
const ROWS: usize = 27;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub [u32; ROWS]);

/// The rectangle that a ship keeps to itself.
///
/// Under *apart* it is the berth grown by a square to the right and below. Two ships then touch exactly when their
/// footprints overlap, so one test serves both rules.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub first: Square,
    pub last: Square,
}

impl Footprint {
    pub fn new(berth: Placement, spacing: ShipSpacing) -> Self {
        let (last, extra) = (berth.last(), spacing.padding());
        Self {
            first: berth.first(),
            last: Square::new(last.col + extra, last.row + extra),
        }
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        (self.first.row..=self.last.row)
            .flat_map(move |row| (self.first.col..=self.last.col).map(move |col| Square::new(col, row)))
    }

    pub fn area(self) -> usize {
        self.row_range().len() * self.column_mask().count_ones() as usize
    }

    fn column_mask(self) -> u32 {
        (2 << self.last.col) - (1 << self.first.col)
    }

    fn row_range(self) -> std::ops::Range<usize> {
        usize::from(self.first.row)..usize::from(self.last.row) + 1
    }
}

impl SquareSet {
    pub fn contains(&self, square: Square) -> bool {
        self.0[usize::from(square.row)] >> square.col & 1 == 1
    }

    pub fn insert(&mut self, square: Square) {
        self.0[usize::from(square.row)] |= 1 << square.col;
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn intersects(&self, footprint: Footprint) -> bool {
        self.0[footprint.row_range()]
            .iter()
            .any(|row| row & footprint.column_mask() != 0)
    }

    /// Adds a footprint that is wholly outside the set, or removes one that is wholly inside.
    pub fn toggle(&mut self, footprint: Footprint) {
        self.0[footprint.row_range()]
            .iter_mut()
            .for_each(|row| *row ^= footprint.column_mask());
    }

    /// The first square in reading order.
    pub fn first(&self) -> Option<Square> {
        let row = self.0.iter().position(|&row| row != 0)?;
        Some(Square::new(self.0[row].trailing_zeros() as u8, row as u8))
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}
