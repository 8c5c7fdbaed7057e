//! Scales berths' shares until they could be chances: each length's add up to its ships afloat, and each wound's to 1.

use super::candidates::CandidatePlacements;
use crate::rules::grid::Grid;
use crate::rules::intel::Intel;
use crate::rules::placement::Placement;

const ITERATIONS: usize = 24;

pub fn normalize_probabilities(berths: &mut [(Placement, f64)], intel: &Intel) {
    let members = |belongs: &dyn Fn(Placement) -> bool| (0..berths.len()).filter(|&id| belongs(berths[id].0)).collect();
    let lengths = intel.lengths_afloat().chunk_by(|a, b| a == b);
    let mut sums: Vec<(Vec<usize>, f64)> = lengths
        .map(|sisters| (members(&|berth| berth.length() == sisters[0]), sisters.len() as f64))
        .collect();
    sums.extend(intel.wounds().map(|wound| (members(&|berth| berth.covers(wound)), 1.0)));
    let mut shares: Vec<f64> = berths.iter().map(|&(_, share)| share).collect();
    for _ in 0..ITERATIONS {
        sums.iter()
            .for_each(|(members, wanted)| scale_to_sum(&mut shares, members, |_| *wanted));
    }
    berths
        .iter_mut()
        .zip(shares)
        .for_each(|((_, share), balanced)| *share = balanced);
}

/// Starts from equal shares, and also keeps any square from holding more than one ship.
pub fn rough_probabilities(candidates: &CandidatePlacements) -> Vec<f64> {
    let mut over = Grid::filled(candidates.padded_size, Vec::new());
    for id in 0..candidates.placements.len() {
        candidates
            .footprint(id)
            .squares()
            .for_each(|square| over[square].push(id));
    }
    let kinds: Vec<Vec<usize>> = candidates
        .groups
        .iter()
        .map(|kind| kind.placement_ids.clone().collect())
        .collect();
    let mut shares = vec![1.0; candidates.placements.len()];
    for _ in 0..4 * ITERATIONS {
        kinds
            .iter()
            .zip(&candidates.groups)
            .for_each(|(members, kind)| scale_to_sum(&mut shares, members, |_| kind.ship_count.into()));
        over.iter()
            .for_each(|(_, members)| scale_to_sum(&mut shares, members, |sum| sum.min(1.0)));
        candidates
            .wounds
            .iter()
            .for_each(|wound| scale_to_sum(&mut shares, &over[wound.square], |_| 1.0));
    }
    shares
}

fn scale_to_sum(shares: &mut [f64], members: &[usize], wanted: impl Fn(f64) -> f64) {
    let sum: f64 = members.iter().map(|&id| shares[id]).sum();
    if sum > f64::MIN_POSITIVE {
        let factor = wanted(sum) / sum;
        members.iter().for_each(|&id| shares[id] *= factor);
    }
}
