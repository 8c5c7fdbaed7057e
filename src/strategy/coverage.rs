//! How much of the ships' possible lying a shot at each square would test, kept up to date as shots are planned.

use crate::rules::grid::{Grid, GridSize, Square};
use crate::rules::placement::Placement;

/// The berths over each square.
pub struct PlacementIndex {
    placements: Vec<Placement>,
    ids_by_square: Grid<Vec<usize>>,
}

#[derive(Clone)]
pub struct PlacementCoverage<'a> {
    index: &'a PlacementIndex,
    weights: Vec<f64>,
    pub weight_by_square: Grid<f64>,
}

impl PlacementIndex {
    pub fn new(size: GridSize, berths: impl IntoIterator<Item = Placement>) -> Self {
        let berths: Vec<Placement> = berths.into_iter().collect();
        let mut over = Grid::filled(size, Vec::new());
        for (id, berth) in berths.iter().enumerate() {
            berth.squares().for_each(|square| over[square].push(id));
        }
        Self {
            placements: berths,
            ids_by_square: over,
        }
    }

    pub fn with_weights(&self, weights: impl IntoIterator<Item = f64>) -> PlacementCoverage<'_> {
        let weights: Vec<f64> = weights.into_iter().collect();
        let mass = Grid::from_fn(self.ids_by_square.size(), |square| {
            self.ids_by_square[square].iter().map(|&id| weights[id]).sum()
        });
        PlacementCoverage {
            index: self,
            weights,
            weight_by_square: mass,
        }
    }
}

impl PlacementCoverage<'_> {
    /// Scales each berth over the square by the factor that `keep` gives for it.
    pub fn scale_weights_at(&mut self, square: Square, keep: impl Fn(Placement) -> f64) {
        for &id in &self.index.ids_by_square[square] {
            let (berth, weight) = (self.index.placements[id], self.weights[id]);
            if weight > 0.0 {
                self.weights[id] *= keep(berth);
                berth
                    .squares()
                    .for_each(|square| self.weight_by_square[square] -= weight - self.weights[id]);
            }
        }
    }
}

/// The first of the squares with the highest score.
pub fn highest_scoring_square(
    squares: impl IntoIterator<Item = Square>,
    score: impl Fn(Square) -> f64,
) -> Option<Square> {
    let scored = squares.into_iter().map(|square| (square, score(square)));
    scored
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
        .map(|(square, _)| square)
}
