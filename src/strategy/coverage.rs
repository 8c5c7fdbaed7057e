//! How much of the ships' possible lying a shot at each square would test, kept up to date as shots are planned.

use crate::rules::berth::Berth;
use crate::rules::grid::{Grid, Size, Square};

/// The berths over each square.
pub struct Berths {
    berths: Vec<Berth>,
    over: Grid<Vec<usize>>,
}

#[derive(Clone)]
pub struct Coverage<'a> {
    berths: &'a Berths,
    weights: Vec<f64>,
    pub mass: Grid<f64>,
}

impl Berths {
    pub fn new(size: Size, berths: impl IntoIterator<Item = Berth>) -> Self {
        let berths: Vec<Berth> = berths.into_iter().collect();
        let mut over = Grid::filled(size, Vec::new());
        for (id, berth) in berths.iter().enumerate() {
            berth.squares().for_each(|square| over[square].push(id));
        }
        Self { berths, over }
    }

    pub fn weighted(&self, weights: impl IntoIterator<Item = f64>) -> Coverage<'_> {
        let weights: Vec<f64> = weights.into_iter().collect();
        let mass = Grid::from_fn(self.over.size(), |square| self.over[square].iter().map(|&id| weights[id]).sum());
        Coverage { berths: self, weights, mass }
    }
}

impl Coverage<'_> {
    /// Scales each berth over the square by the factor that `keep` gives for it.
    pub fn discount(&mut self, square: Square, keep: impl Fn(Berth) -> f64) {
        for &id in &self.berths.over[square] {
            let (berth, weight) = (self.berths.berths[id], self.weights[id]);
            if weight > 0.0 {
                self.weights[id] *= keep(berth);
                berth.squares().for_each(|square| self.mass[square] -= weight - self.weights[id]);
            }
        }
    }
}

/// The first of the squares with the highest score.
pub fn best_by(squares: impl IntoIterator<Item = Square>, score: impl Fn(Square) -> f64) -> Option<Square> {
    let scored = squares.into_iter().map(|square| (square, score(square)));
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(square, _)| square)
}
