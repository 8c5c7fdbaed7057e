//! Lattices: patterns of squares that a ship cannot slip through.
//!
//! A ship of length n covers exactly one square of every nth diagonal. So firing at all of those diagonals is sure to
//! find it, and the best such lattice is the one that has the fewest squares left to fire at.

use crate::rules::grid::{Grid, GridSize, Square};
use crate::rules::placement::Placement;

/// The share of its score that a lattice keeps for each square that it needs beyond the best lattice. It keeps some,
/// since it may yet turn out the best.
const DECAY_PER_EXTRA_SQUARE: f64 = 0.55;

/// Which way a diagonal runs, from left to right.
#[derive(Clone, Copy)]
enum Slope {
    Rising,
    Falling,
}

/// The squares of every `stride`th diagonal.
#[derive(Clone, Copy)]
pub struct Lattice {
    stride: u8,
    /// Which of the `stride` sets of diagonals with this slope it is.
    offset: u8,
    slope: Slope,
}

impl Lattice {
    /// Every lattice that is sure to find a ship whose length is `stride`.
    pub fn all(stride: u8) -> impl Iterator<Item = Lattice> {
        // With a stride of one or two, the rising diagonals have the same squares as the falling ones.
        let slopes: &[Slope] = if stride > 2 {
            &[Slope::Rising, Slope::Falling]
        } else {
            &[Slope::Rising]
        };
        let with_slope = move |&slope: &Slope| (0..stride).map(move |offset| Lattice { stride, offset, slope });
        slopes.iter().flat_map(with_slope)
    }

    pub fn contains(self, square: Square) -> bool {
        // Column plus row is the same all along a rising diagonal, and column minus row along a falling one.
        let row_term = match self.slope {
            Slope::Rising => square.row,
            Slope::Falling => self.stride - square.row % self.stride,
        };
        (square.col + row_term) % self.stride == self.offset
    }
}

/// A lattice, and the cost of searching it.
struct RankedLattice {
    lattice: Lattice,
    /// How many of its squares the ship may still lie on.
    squares_left: usize,
}

/// The lattices for ships of this length, from the fewest squares left to the most.
fn rank_lattices(size: GridSize, placements: &[(Placement, f64)], length: u8) -> Vec<RankedLattice> {
    let mut is_open = Grid::filled(size, false);
    for (placement, _) in placements {
        if placement.length() == length {
            for square in placement.squares() {
                is_open[square] = true;
            }
        }
    }
    let open_squares: Vec<Square> = is_open.squares_with(true).collect();

    let mut ranked = Vec::new();
    for lattice in Lattice::all(length) {
        let squares_left = open_squares.iter().filter(|&&square| lattice.contains(square)).count();
        ranked.push(RankedLattice { lattice, squares_left });
    }
    ranked.sort_by_key(|entry| entry.squares_left);
    ranked
}

/// For each square, the score of the best lattice through it for ships of this length. The best of all scores 1.
///
/// `placements` are those that ships may have. Their probabilities are not used.
pub fn lattice_scores(size: GridSize, placements: &[(Placement, f64)], length: u8) -> Grid<f64> {
    let ranked = rank_lattices(size, placements, length);
    let mut scores = Grid::filled(size, 0.0);

    // The worst comes first, so that a better lattice overwrites it on the squares that they share.
    for entry in ranked.iter().rev() {
        let extra_squares = entry.squares_left - ranked[0].squares_left;
        // `powi` may round differently on different platforms.
        let mut score = 1.0;
        for _ in 0..extra_squares {
            score *= DECAY_PER_EXTRA_SQUARE;
        }

        for row in 0..size.rows {
            for col in 0..size.cols {
                let square = Square::new(col, row);
                if entry.lattice.contains(square) {
                    scores[square] = score;
                }
            }
        }
    }
    scores
}
