//! What a shot at each square would do for the search for the ships that are not yet wounded.

use super::lattice;
use crate::rules::berth::Berth;
use crate::rules::grid::{Grid, Size};
use std::collections::BTreeSet;

/// For lying on the lattice of the shortest ship, and on that of the next shortest.
const LATTICE_BONUSES: [f64; 2] = [0.4, 0.12];
/// A berth that another good square would test anyway counts for less.
const OVERLAP_COST: f64 = 0.19;
/// How likely a square off the lattice is to be fired at later, beside one on it that is as good.
const OFF_LATTICE: f64 = 0.2;
/// A square where a ship may lie is always worth something.
const LEAST_KEPT: f64 = 0.01;

/// `berths` are the unwounded ones, with their chances. The best square is worth 1.
pub fn worth(size: Size, berths: &[(Berth, f64)]) -> Grid<f64> {
    let lengths: BTreeSet<u8> = berths.iter().map(|(berth, _)| berth.length()).collect();
    let shortest = lengths.into_iter().take(LATTICE_BONUSES.len());
    let lattices: Vec<Grid<f64>> = shortest.map(|length| lattice::worth(size, berths, length)).collect();
    let mut tested = Grid::filled(size, 0.0);
    let Some(finest) = lattices.first() else { return tested };
    for &(berth, share) in berths {
        let weight = weight(berth, share);
        berth.squares().for_each(|square| tested[square] += weight);
    }

    let best = highest(&tested);
    let fired_at_later = Grid::from_fn(size, |square| {
        let merit = tested[square] / best;
        merit * merit * (OFF_LATTICE + (1.0 - OFF_LATTICE) * finest[square])
    });
    let mut net = tested.clone();
    for &(berth, share) in berths {
        let later: f64 = berth.squares().map(|square| fired_at_later[square]).sum();
        let cost = OVERLAP_COST * weight(berth, share) / f64::from(berth.length()).sqrt();
        berth.squares().for_each(|square| net[square] -= cost * (later - fired_at_later[square]));
    }

    let worth = Grid::from_fn(size, |square| {
        let bonuses = lattices.iter().zip(LATTICE_BONUSES).map(|(lattice, bonus)| 1.0 + bonus * lattice[square]);
        net[square].max(LEAST_KEPT * tested[square]) * bonuses.product::<f64>()
    });
    let best = highest(&worth);
    Grid::from_fn(size, |square| worth[square] / best)
}

/// Long ships turn up anyway during the search for short ones, so those count for more.
fn weight(berth: Berth, share: f64) -> f64 {
    let length = f64::from(berth.length());
    share / (length * length)
}

fn highest(grid: &Grid<f64>) -> f64 {
    grid.iter().map(|(_, &value)| value).fold(f64::MIN_POSITIVE, f64::max)
}
