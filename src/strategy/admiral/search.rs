//! What a shot at each square would do for the search for the ships that are not yet wounded.

use super::lattice;
use crate::rules::grid::{Grid, GridSize};
use crate::rules::placement::Placement;
use std::collections::BTreeSet;

/// For lying on the lattice of the shortest ship, and on that of the next shortest.
const LATTICE_BONUSES: [f64; 2] = [0.4, 0.12];
/// A berth that another good square would test anyway counts for less.
const OVERLAP_COST: f64 = 0.19;
/// How likely a square off the lattice is to be fired at later, beside one on it that is as good.
const OFF_LATTICE_WEIGHT: f64 = 0.2;
/// A square where a ship may lie is always worth something.
const MIN_SCORE_FRACTION: f64 = 0.01;

/// `berths` are the unwounded ones, with their chances. The best square is worth 1.
pub fn search_scores(size: GridSize, berths: &[(Placement, f64)]) -> Grid<f64> {
    let lengths: BTreeSet<u8> = berths.iter().map(|(berth, _)| berth.length()).collect();
    let shortest = lengths.into_iter().take(LATTICE_BONUSES.len());
    let lattices: Vec<Grid<f64>> = shortest
        .map(|length| lattice::lattice_scores(size, berths, length))
        .collect();
    let mut tested = Grid::filled(size, 0.0);
    let Some(finest) = lattices.first() else { return tested };
    for &(berth, share) in berths {
        let weight = placement_weight(berth, share);
        berth.squares().for_each(|square| tested[square] += weight);
    }

    let best = max_value(&tested);
    let fired_at_later = Grid::from_fn(size, |square| {
        let merit = tested[square] / best;
        merit * merit * (OFF_LATTICE_WEIGHT + (1.0 - OFF_LATTICE_WEIGHT) * finest[square])
    });
    let mut net = tested.clone();
    for &(berth, share) in berths {
        let later: f64 = berth.squares().map(|square| fired_at_later[square]).sum();
        let cost = OVERLAP_COST * placement_weight(berth, share) / f64::from(berth.length()).sqrt();
        berth
            .squares()
            .for_each(|square| net[square] -= cost * (later - fired_at_later[square]));
    }

    let worth = Grid::from_fn(size, |square| {
        let bonuses = lattices
            .iter()
            .zip(LATTICE_BONUSES)
            .map(|(lattice, bonus)| 1.0 + bonus * lattice[square]);
        net[square].max(MIN_SCORE_FRACTION * tested[square]) * bonuses.product::<f64>()
    });
    let best = max_value(&worth);
    Grid::from_fn(size, |square| worth[square] / best)
}

/// Long ships turn up anyway during the search for short ones, so those count for more.
fn placement_weight(berth: Placement, share: f64) -> f64 {
    let length = f64::from(berth.length());
    share / (length * length)
}

fn max_value(grid: &Grid<f64>) -> f64 {
    grid.iter().map(|(_, &value)| value).fold(f64::MIN_POSITIVE, f64::max)
}
