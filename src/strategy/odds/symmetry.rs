//! Keeps the odds symmetric.
//!
//! Positions that are flips or rotations of each other are computed as one, so they agree to the last bit and share a
//! cache entry. Within one position, squares that are alike by symmetry get exactly the same chance.

use crate::rules::grid::{Grid, Square};
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::placement::{Placement, Symmetry};
use rustc_hash::FxHashMap;

/// The one flip or rotation of a position that stands for all of them.
pub struct CanonicalPosition {
    /// The position, after it has been flipped or rotated.
    pub intel: Intel,
    /// The symmetry that turns the real position into `intel`.
    pub symmetry: Symmetry,
}

impl CanonicalPosition {
    /// Picks the flip or rotation whose marks sort first. Any fixed order would do.
    ///
    /// It is never `None` in practice, since every board has the symmetry that changes nothing.
    pub fn new(intel: &Intel) -> Option<Self> {
        let transform = |symmetry| Self {
            intel: intel.transformed(symmetry),
            symmetry,
        };
        Symmetry::all(intel.size())
            .map(transform)
            .min_by(|one, other| one.intel.marks().iter().cmp(other.intel.marks().iter()))
    }
}

/// The symmetries that leave the position as it is, including the one that changes nothing.
pub fn position_symmetries(intel: &Intel) -> Vec<Symmetry> {
    // No ship afloat can be on a square that is missed, sunk or known to be empty, so those are all alike.
    let simplified_mark = |square: Square| match intel.marks()[square] {
        SquareMark::Miss | SquareMark::Sunk | SquareMark::Empty => SquareMark::Miss,
        mark @ (SquareMark::Unknown | SquareMark::Hit) => mark,
    };
    let preserves_position = |symmetry: &Symmetry| {
        let is_unchanged = |square: Square| simplified_mark(square) == simplified_mark(symmetry.apply(square));
        intel.size().squares().all(is_unchanged)
    };
    Symmetry::all(intel.size()).filter(preserves_position).collect()
}

/// A running total from which a mean is taken.
#[derive(Default)]
struct RunningMean {
    sum: f64,
    count: f64,
}

/// Gives placements that are alike under `symmetries` the mean of their probabilities.
///
/// `probabilities` is in the same order as `placements`.
pub fn average_over_symmetries(probabilities: Vec<f64>, placements: &[Placement], symmetries: &[Symmetry]) -> Vec<f64> {
    if symmetries.len() == 1 {
        return probabilities;
    }

    // The least of a set of symmetric placements stands for them all.
    let representative = |placement: Placement| {
        let transformed = symmetries.iter().map(|&symmetry| placement.transformed(symmetry));
        transformed.min().unwrap_or(placement)
    };
    let mut means = FxHashMap::<Placement, RunningMean>::default();
    for (&placement, probability) in placements.iter().zip(probabilities) {
        let mean = means.entry(representative(placement)).or_default();
        mean.sum += probability;
        mean.count += 1.0;
    }

    let mean_probability = |&placement: &Placement| {
        let mean = &means[&representative(placement)];
        mean.sum / mean.count
    };
    placements.iter().map(mean_probability).collect()
}

/// Gives each unknown square the chance of the first square that is alike by symmetry.
///
/// Their chances are sums of the same probabilities, but in different orders, and so may differ in the last bit.
pub fn equalize_symmetric_squares(chances: &Grid<f64>, intel: &Intel) -> Grid<f64> {
    let symmetries = position_symmetries(intel);
    Grid::from_fn(intel.size(), |square| {
        if intel.marks()[square] != SquareMark::Unknown {
            return chances[square];
        }
        let alike = symmetries.iter().map(|symmetry| symmetry.apply(square));
        chances[alike.min().unwrap_or(square)]
    })
}
