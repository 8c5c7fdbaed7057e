//! Patterns of squares that the shortest ship cannot slip through.

use crate::{
    rules::{
        grid::{Grid, Square},
        intel::Intel,
    },
    strategy::odds::Odds,
};

/// Every `stride`th diagonal.
#[derive(Clone, Copy)]
pub struct Lattice {
    stride: u8,
    offset: u8,
    rising: bool,
}

impl Lattice {
    pub fn all(stride: u8) -> impl Iterator<Item = Lattice> + Clone {
        // With a stride of one or two, the rising diagonals are the falling ones.
        let slopes: &[bool] = if stride > 2 { &[true, false] } else { &[true] };
        slopes.iter().flat_map(move |&rising| (0..stride).map(move |offset| Lattice { stride, offset, rising }))
    }

    pub fn contains(self, square: Square) -> bool {
        let along = if self.rising { square.row } else { self.stride - square.row % self.stride };
        (square.col + along) % self.stride == self.offset
    }
}

/// The squares on whichever lattices have the fewest left to fire at.
pub fn needed(intel: &Intel, odds: &Odds) -> Grid<bool> {
    let shortest = intel.afloat().last().copied().unwrap_or(1);
    let mut hiding_place = Grid::filled(intel.size(), false);
    for (berth, _) in odds.berths.iter().filter(|(berth, _)| berth.length() == shortest) {
        berth.squares().for_each(|square| hiding_place[square] = true);
    }
    let left =
        |lattice: Lattice| intel.targets().filter(|&square| hiding_place[square] && lattice.contains(square)).count();
    let lattices: Vec<(Lattice, usize)> = Lattice::all(shortest).map(|lattice| (lattice, left(lattice))).collect();
    let fewest = lattices.iter().map(|&(_, left)| left).min();
    Grid::from_fn(intel.size(), |square| {
        lattices.iter().any(|&(lattice, left)| Some(left) == fewest && lattice.contains(square))
    })
}
