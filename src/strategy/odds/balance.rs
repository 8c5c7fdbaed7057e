//! Scales berths' shares until they could be chances: each length's add up to its ships afloat, and each wound's to 1.

use super::candidates::Candidates;
use crate::rules::berth::Berth;
use crate::rules::grid::Grid;
use crate::rules::intel::Intel;

const ROUNDS: usize = 24;

pub fn balance(berths: &mut [(Berth, f64)], intel: &Intel) {
    let members = |belongs: &dyn Fn(Berth) -> bool| (0..berths.len()).filter(|&id| belongs(berths[id].0)).collect();
    let lengths = intel.afloat().chunk_by(|a, b| a == b);
    let mut sums: Vec<(Vec<usize>, f64)> =
        lengths.map(|sisters| (members(&|berth| berth.length() == sisters[0]), sisters.len() as f64)).collect();
    sums.extend(intel.wounds().map(|wound| (members(&|berth| berth.covers(wound)), 1.0)));
    let mut shares: Vec<f64> = berths.iter().map(|&(_, share)| share).collect();
    for _ in 0..ROUNDS {
        sums.iter().for_each(|(members, wanted)| scale(&mut shares, members, |_| *wanted));
    }
    berths.iter_mut().zip(shares).for_each(|((_, share), balanced)| *share = balanced);
}

/// Starts from equal shares, and also keeps any square from holding more than one ship.
pub fn rough_shares(candidates: &Candidates) -> Vec<f64> {
    let mut over = Grid::filled(candidates.room, Vec::new());
    for id in 0..candidates.berths.len() {
        candidates.footprint(id).squares().for_each(|square| over[square].push(id));
    }
    let kinds: Vec<Vec<usize>> = candidates.kinds.iter().map(|kind| kind.berths.clone().collect()).collect();
    let mut shares = vec![1.0; candidates.berths.len()];
    for _ in 0..4 * ROUNDS {
        kinds
            .iter()
            .zip(&candidates.kinds)
            .for_each(|(members, kind)| scale(&mut shares, members, |_| kind.ships.into()));
        over.iter().for_each(|(_, members)| scale(&mut shares, members, |sum| sum.min(1.0)));
        candidates.wounds.iter().for_each(|wound| scale(&mut shares, &over[wound.square], |_| 1.0));
    }
    shares
}

fn scale(shares: &mut [f64], members: &[usize], wanted: impl Fn(f64) -> f64) {
    let sum: f64 = members.iter().map(|&id| shares[id]).sum();
    if sum > f64::MIN_POSITIVE {
        let factor = wanted(sum) / sum;
        members.iter().for_each(|&id| shares[id] *= factor);
    }
}
