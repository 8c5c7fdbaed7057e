//! Iterative proportional fitting, which scales the placements' weights until they could be probabilities.
//!
//! The probabilities of one length's placements must add up to the number of its ships afloat, and those that cover a
//! wound must add up to 1. Scaling one such set to its sum upsets the others, so all are scaled in turn, many times.

use super::candidates::CandidatePlacements;
use crate::rules::grid::Grid;
use crate::rules::intel::Intel;
use crate::rules::placement::Placement;

/// How many times each set is scaled, when the weights start near to the result.
const NORMALIZING_ITERATIONS: usize = 24;
/// How many times each set is scaled, when the weights start equal.
const ROUGH_ITERATIONS: usize = 4 * NORMALIZING_ITERATIONS;

/// A set of placements whose probabilities have a known sum.
struct SumConstraint {
    /// The indices of the placements.
    ids: Vec<usize>,
    sum: f64,
}

impl SumConstraint {
    fn new(placements: &[(Placement, f64)], sum: f64, is_member: impl Fn(Placement) -> bool) -> Self {
        let mut ids = Vec::new();
        for (id, &(placement, _)) in placements.iter().enumerate() {
            if is_member(placement) {
                ids.push(id);
            }
        }
        Self { ids, sum }
    }
}

/// Scales each placement's weight into a probability, so that the sums for each length and each wound are right.
pub fn normalize_probabilities(placements: &mut [(Placement, f64)], intel: &Intel) {
    let mut constraints = Vec::new();
    for equal_lengths in intel.lengths_afloat().chunk_by(|one, other| one == other) {
        let has_length = |placement: Placement| placement.length() == equal_lengths[0];
        constraints.push(SumConstraint::new(placements, equal_lengths.len() as f64, has_length));
    }
    for wound in intel.wounds() {
        constraints.push(SumConstraint::new(placements, 1.0, |placement| placement.covers(wound)));
    }

    let mut probabilities: Vec<f64> = placements.iter().map(|&(_, weight)| weight).collect();
    for _ in 0..NORMALIZING_ITERATIONS {
        for constraint in &constraints {
            scale_to_sum(&mut probabilities, &constraint.ids, constraint.sum);
        }
    }

    for ((_, weight), probability) in placements.iter_mut().zip(probabilities) {
        *weight = probability;
    }
}

/// A rough probability for each candidate, found without looking at any fleet.
///
/// It starts from equal weights. As well as fitting the known sums, it lets no square hold more than one ship.
pub fn rough_probabilities(candidates: &CandidatePlacements) -> Vec<f64> {
    let mut ids_by_square = Grid::filled(candidates.padded_size, Vec::new());
    for id in 0..candidates.placements.len() {
        for square in candidates.footprint(id).squares() {
            ids_by_square[square].push(id);
        }
    }

    let mut length_constraints = Vec::new();
    for group in &candidates.groups {
        length_constraints.push(SumConstraint {
            ids: group.placement_ids.clone().collect(),
            sum: f64::from(group.ship_count),
        });
    }

    let mut probabilities = vec![1.0; candidates.placements.len()];
    for _ in 0..ROUGH_ITERATIONS {
        for constraint in &length_constraints {
            scale_to_sum(&mut probabilities, &constraint.ids, constraint.sum);
        }
        for (_, ids) in ids_by_square.iter() {
            limit_sum_to_one(&mut probabilities, ids);
        }
        for wound in &candidates.wounds {
            scale_to_sum(&mut probabilities, &ids_by_square[wound.square], 1.0);
        }
    }
    probabilities
}

/// Scales the probabilities with these ids to add up to `target`, unless they add up to nothing.
fn scale_to_sum(probabilities: &mut [f64], ids: &[usize], target: f64) {
    let sum = sum_of(probabilities, ids);
    if sum > f64::MIN_POSITIVE {
        scale(probabilities, ids, target / sum);
    }
}

/// Scales the probabilities with these ids down to add up to 1, if they add up to more.
fn limit_sum_to_one(probabilities: &mut [f64], ids: &[usize]) {
    let sum = sum_of(probabilities, ids);
    if sum > 1.0 {
        scale(probabilities, ids, 1.0 / sum);
    }
}

fn sum_of(probabilities: &[f64], ids: &[usize]) -> f64 {
    ids.iter().map(|&id| probabilities[id]).sum()
}

fn scale(probabilities: &mut [f64], ids: &[usize], factor: f64) {
    for &id in ids {
        probabilities[id] *= factor;
    }
}
