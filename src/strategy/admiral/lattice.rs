//! Patterns of squares that a ship cannot slip through.

use crate::rules::grid::{Grid, GridSize, Square};
use crate::rules::placement::Placement;

/// What is left of a lattice's worth for each square that it needs beyond the best one. It may yet turn out the best.
const DECAY_PER_EXTRA_SQUARE: f64 = 0.55;

/// Every `stride`th diagonal.
#[derive(Clone, Copy)]
pub struct Lattice {
    stride: u8,
    offset: u8,
    is_rising: bool,
}

impl Lattice {
    pub fn all(stride: u8) -> impl Iterator<Item = Lattice> + Clone {
        // With a stride of one or two, the rising diagonals are the falling ones.
        let slopes: &[bool] = if stride > 2 { &[true, false] } else { &[true] };
        slopes.iter().flat_map(move |&rising| {
            (0..stride).map(move |offset| Lattice {
                stride,
                offset,
                is_rising: rising,
            })
        })
    }

    pub fn contains(self, square: Square) -> bool {
        let along = if self.is_rising {
            square.row
        } else {
            self.stride - square.row % self.stride
        };
        (square.col + along) % self.stride == self.offset
    }
}

/// The lattices for ships of this length, each with its squares that one of the berths still covers, fewest first.
fn rank_lattices(size: GridSize, berths: &[(Placement, f64)], length: u8) -> Vec<(Lattice, usize)> {
    let mut is_open = Grid::filled(size, false);
    for (berth, _) in berths.iter().filter(|(berth, _)| berth.length() == length) {
        berth.squares().for_each(|square| is_open[square] = true);
    }
    let open: Vec<Square> = is_open.squares_with(true).collect();
    let left = |lattice: Lattice| open.iter().filter(|&&square| lattice.contains(square)).count();
    let mut lattices: Vec<_> = Lattice::all(length).map(|lattice| (lattice, left(lattice))).collect();
    lattices.sort_by_key(|&(_, left)| left);
    lattices
}

/// Each square's worth as part of a lattice for ships of this length: 1 on the best.
pub fn lattice_scores(size: GridSize, berths: &[(Placement, f64)], length: u8) -> Grid<f64> {
    let (lattices, mut worth) = (rank_lattices(size, berths, length), Grid::filled(size, 0.0));
    for &(lattice, left) in lattices.iter().rev() {
        let faded = (lattices[0].1..left).fold(1.0, |worth, _| worth * DECAY_PER_EXTRA_SQUARE);
        size.squares()
            .filter(|&square| lattice.contains(square))
            .for_each(|square| worth[square] = faded);
    }
    worth
}
