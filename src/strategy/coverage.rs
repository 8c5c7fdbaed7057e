//! The total weight of the placements that cover each square, kept up to date while a series of shots is planned.
//!
//! A shot *tests* every placement that covers its square: if a ship lies there, the shot finds it. So a planner fires
//! where the weight is greatest, lowers the weights of the placements that it has tested, and repeats.

use crate::rules::grid::{Grid, GridSize, Square};
use crate::rules::placement::Placement;

/// A list of placements that can be looked up by square.
pub struct PlacementIndex {
    placements: Vec<Placement>,
    /// For each square, the indices in `placements` of those that cover it.
    ids_by_square: Grid<Vec<usize>>,
}

impl PlacementIndex {
    pub fn new(size: GridSize, placements: Vec<Placement>) -> Self {
        let mut ids_by_square = Grid::filled(size, Vec::new());
        for (id, placement) in placements.iter().enumerate() {
            for square in placement.squares() {
                ids_by_square[square].push(id);
            }
        }
        Self {
            placements,
            ids_by_square,
        }
    }

    /// Gives each placement a weight. `weights` is in the same order as the placements.
    pub fn with_weights(&self, weights: Vec<f64>) -> PlacementCoverage<'_> {
        let weight_by_square = Grid::from_fn(self.ids_by_square.size(), |square| {
            self.ids_by_square[square].iter().map(|&id| weights[id]).sum()
        });
        PlacementCoverage {
            index: self,
            weights,
            weight_by_square,
        }
    }
}

/// A weight for each placement of a [`PlacementIndex`], and their total on each square.
#[derive(Clone)]
pub struct PlacementCoverage<'a> {
    index: &'a PlacementIndex,
    weights: Vec<f64>,
    /// For each square, the sum of the `weights` of the placements that cover it.
    pub weight_by_square: Grid<f64>,
}

impl PlacementCoverage<'_> {
    /// Multiplies the weight of each placement that covers `target` by the factor that `factor_of` gives for it.
    pub fn scale_weights_at(&mut self, target: Square, factor_of: impl Fn(Placement) -> f64) {
        for &id in &self.index.ids_by_square[target] {
            let old_weight = self.weights[id];
            if old_weight > 0.0 {
                let placement = self.index.placements[id];
                let new_weight = old_weight * factor_of(placement);
                self.weights[id] = new_weight;
                for square in placement.squares() {
                    self.weight_by_square[square] -= old_weight - new_weight;
                }
            }
        }
    }

    /// Removes all the weight of the placements that cover `target`, as a miss there would.
    pub fn rule_out(&mut self, target: Square) {
        self.scale_weights_at(target, |_| 0.0);
    }
}
