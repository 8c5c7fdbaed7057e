//! Scores each square by how much a shot there would help to find the ships that are not yet wounded.
//!
//! A square starts with the weight of the placements that it tests. It loses some for those that a later shot would
//! probably test anyway, and gains a bonus for lying on a good [`lattice`].

use super::lattice;
use crate::rules::grid::{Grid, GridSize};
use crate::rules::placement::Placement;
use std::collections::BTreeSet;

/// The share by which a square's score rises if it is on the best lattice for the shortest length, and for the next
/// shortest.
const LATTICE_BONUSES: [f64; 2] = [0.4, 0.12];
/// How strongly a placement is discounted when another good square would test it anyway.
const OVERLAP_COST: f64 = 0.19;
/// How likely a square off the lattice is to be fired at later, compared with an equally good square on it.
const OFF_LATTICE_WEIGHT: f64 = 0.2;
/// The least share of its weight that a square keeps, so that one where a ship may lie is always worth something.
const MIN_SCORE_FRACTION: f64 = 0.01;

/// Each square's score for the search, scaled so that the best is 1. All are 0 if there are no placements.
///
/// `placements` are those that cover no wound, each with its probability.
pub fn search_scores(size: GridSize, placements: &[(Placement, f64)]) -> Grid<f64> {
    let lengths: BTreeSet<u8> = placements.iter().map(|(placement, _)| placement.length()).collect();
    let shortest_lengths = lengths.into_iter().take(LATTICE_BONUSES.len());
    let lattices: Vec<Grid<f64>> = shortest_lengths
        .map(|length| lattice::lattice_scores(size, placements, length))
        .collect();
    let Some(shortest_ship_lattice) = lattices.first() else {
        return Grid::filled(size, 0.0);
    };

    let tested = tested_weights(size, placements);
    let later_shots = later_shot_likelihoods(&tested, shortest_ship_lattice);
    let discounted = discount_overlaps(&tested, placements, &later_shots);

    let scores = Grid::from_fn(size, |square| {
        let mut lattice_factor = 1.0;
        for (lattice_scores, bonus) in lattices.iter().zip(LATTICE_BONUSES) {
            lattice_factor *= 1.0 + bonus * lattice_scores[square];
        }
        discounted[square].max(MIN_SCORE_FRACTION * tested[square]) * lattice_factor
    });

    let best_score = max_value(&scores);
    Grid::from_fn(size, |square| scores[square] / best_score)
}

/// For each square, the total weight of the placements that a shot there would test.
fn tested_weights(size: GridSize, placements: &[(Placement, f64)]) -> Grid<f64> {
    let mut tested = Grid::filled(size, 0.0);
    for &(placement, probability) in placements {
        let weight = placement_weight(placement, probability);
        for square in placement.squares() {
            tested[square] += weight;
        }
    }
    tested
}

/// A guess, from 0 to 1, at how likely each square is to be fired at later in the search.
fn later_shot_likelihoods(tested: &Grid<f64>, lattice_scores: &Grid<f64>) -> Grid<f64> {
    let greatest_weight = max_value(tested);
    Grid::from_fn(tested.size(), |square| {
        let relative_weight = tested[square] / greatest_weight;
        let lattice_factor = OFF_LATTICE_WEIGHT + (1.0 - OFF_LATTICE_WEIGHT) * lattice_scores[square];
        relative_weight * relative_weight * lattice_factor
    })
}

/// Each square's tested weight, less a part for each placement that a later shot at another square may test.
fn discount_overlaps(tested: &Grid<f64>, placements: &[(Placement, f64)], later_shots: &Grid<f64>) -> Grid<f64> {
    let mut discounted = tested.clone();
    for &(placement, probability) in placements {
        let shots_on_placement: f64 = placement.squares().map(|square| later_shots[square]).sum();
        let weight = placement_weight(placement, probability);
        let cost_per_shot = OVERLAP_COST * weight / f64::from(placement.length()).sqrt();
        for square in placement.squares() {
            let shots_on_other_squares = shots_on_placement - later_shots[square];
            discounted[square] -= cost_per_shot * shots_on_other_squares;
        }
    }
    discounted
}

/// How much testing a placement is worth. Long ships turn up anyway during the search for short ones, so short ships
/// count for more.
fn placement_weight(placement: Placement, probability: f64) -> f64 {
    let length = f64::from(placement.length());
    probability / (length * length)
}

/// The greatest value in the grid. It is never 0, so it is safe to divide by.
fn max_value(grid: &Grid<f64>) -> f64 {
    grid.iter().map(|(_, &value)| value).fold(f64::MIN_POSITIVE, f64::max)
}
