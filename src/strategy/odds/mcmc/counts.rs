//! Adds up what one wanderer's fleets say of each berth, and tells from several tallies how far their sum may be out.

use super::bitboard::Bitboard;
use super::board::SamplerBoard;
use crate::rules::grid::Square;
use crate::strategy::odds::candidates::CandidatePlacements;
use arrayvec::ArrayVec;

/// Each byte's bits as ones and zeros, so that eight berths are added to at once.
static BYTE_TO_FLOATS: [[f32; 8]; 256] = {
    let (mut table, mut place) = ([[0.0; 8]; 256], 0);
    while place < 256 * 8 {
        table[place / 8][place % 8] = ((place / 8) >> (place % 8) & 1) as f32;
        place += 1;
    }
    table
};

pub struct PlacementCounts {
    pub total_weight: f64,
    /// By berth.
    wounded: Vec<f64>,
    /// By kind, lie and first square.
    unwounded: Vec<[Vec<[f32; 8]>; 2]>,
    unwounded_weight: f64,
    sample_count: usize,
}

impl PlacementCounts {
    pub fn new(candidates: &CandidatePlacements) -> Self {
        let by_lie = [(); 2].map(|()| vec![[0.0; 8]; candidates.padded_size.area().div_ceil(8)]);
        let (wounded, unwounded) = (
            vec![0.0; candidates.placements.len()],
            vec![by_lie; candidates.groups.len()],
        );
        Self {
            total_weight: 0.0,
            wounded,
            unwounded,
            unwounded_weight: 0.0,
            sample_count: 0,
        }
    }

    /// A ship is counted in every berth that the others leave to it, not just in the one that it has. The average is the
    /// same, and it is reached far sooner.
    pub fn add_sample<const WORDS: usize>(&mut self, sea: &SamplerBoard<WORDS>, fleet: &[usize], weight: f64) {
        let taken = sea.occupied_by(fleet);
        for &id in fleet.iter().filter(|&&id| sea.covers_a_wound(id)) {
            let choices = sea.placements_covering_all_wounds(taken ^ sea.footprints[id], sea.group_of[id]);
            choices
                .iter()
                .for_each(|&id| self.wounded[id] += weight / choices.len() as f64);
        }
        // On a roomy board unwounded ships cost the most to count, and their figures settle first.
        if !sea.is_sparse() || self.sample_count < 96 || self.sample_count.is_multiple_of(5) {
            self.add_unwounded(sea, fleet, taken, weight);
        }
        self.total_weight += weight;
        self.sample_count += 1;
    }

    fn add_unwounded<const WORDS: usize>(
        &mut self,
        sea: &SamplerBoard<WORDS>,
        fleet: &[usize],
        taken: Bitboard<WORDS>,
        weight: f64,
    ) {
        let mut rest = fleet;
        for (kind, by_lie) in self.unwounded.iter_mut().enumerate() {
            let sisters = rest
                .split_off(..sea.candidates.groups[kind].ship_count.into())
                .unwrap_or_default();
            let unwounded = sisters.iter().filter(|&&id| !sea.covers_a_wound(id));
            let count = unwounded.clone().count();
            // On a roomy board sisters are left much the same berths, so one stands for all.
            let (skipped, counted) = if sea.is_sparse() {
                (self.sample_count % count.max(1), 1)
            } else {
                (0, count)
            };
            for &id in unwounded.skip(skipped).take(counted) {
                let free = sea.free_placements(taken ^ sea.footprints[id], kind);
                let share = (weight * (count / counted) as f64 / f64::from(free.count)) as f32;
                for (sums, firsts) in by_lie.iter_mut().zip(free.first_squares) {
                    for (sums, &byte) in sums.iter_mut().zip(firsts.to_bytes().as_flattened()) {
                        *sums = std::array::from_fn(|bit| sums[bit] + share * BYTE_TO_FLOATS[usize::from(byte)][bit]);
                    }
                }
            }
        }
        self.unwounded_weight += weight;
    }

    /// Each berth's share of the fleets in all the tallies.
    pub fn pooled_probabilities(tallies: &[&PlacementCounts], candidates: &CandidatePlacements) -> Vec<f64> {
        let weight: f64 = tallies.iter().map(|tally| tally.total_weight).sum();
        let scales: Vec<f64> = tallies
            .iter()
            .map(|tally| tally.total_weight / tally.unwounded_weight)
            .collect();
        let mut shares = Vec::with_capacity(candidates.placements.len());
        for (place, kind) in candidates.groups.iter().enumerate() {
            for id in kind.placement_ids.clone() {
                let (lie, first) = (
                    candidates.placements[id].orientation(),
                    candidates.padded_size.index_of(candidates.placements[id].first()),
                );
                let unwounded =
                    |tally: &PlacementCounts| f64::from(tally.unwounded[place][lie as usize].as_flattened()[first]);
                let using = tallies
                    .iter()
                    .zip(&scales)
                    .map(|(tally, scale)| tally.wounded[id] + unwounded(tally) * scale);
                shares.push(using.sum::<f64>() / weight);
            }
        }
        shares
    }

    /// The weight of the fleets that have a ship on each square, in reading order.
    fn weight_by_square(&self, candidates: &CandidatePlacements) -> Vec<f32> {
        let CandidatePlacements {
            padded_size: room,
            groups: kinds,
            placements: berths,
            ..
        } = candidates;
        let (mut sums, scale) = (
            vec![0.0; room.area()],
            (self.total_weight / self.unwounded_weight) as f32,
        );
        for (kind, by_lie) in kinds.iter().zip(&self.unwounded) {
            for (firsts, stride) in by_lie.iter().zip([1, usize::from(room.cols)]) {
                for step in 0..usize::from(berths[kind.placement_ids.start].length()) {
                    let onwards = sums.iter_mut().skip(step * stride);
                    onwards
                        .zip(firsts.as_flattened())
                        .for_each(|(sum, first)| *sum += first * scale);
                }
            }
        }
        for (berth, &using) in berths.iter().zip(&self.wounded).filter(|&(_, &using)| using > 0.0) {
            berth
                .squares()
                .for_each(|square| sums[room.index_of(square)] += using as f32);
        }
        sums
    }
}

/// The largest standard error of any square's chance, from how much the tallies disagree.
pub fn max_standard_error(tallies: &[&PlacementCounts], candidates: &CandidatePlacements) -> f64 {
    let sums: Vec<Vec<f32>> = tallies.iter().map(|tally| tally.weight_by_square(candidates)).collect();
    let weight: f64 = tallies.iter().map(|tally| tally.total_weight).sum();
    let variance = |square: Square| {
        // The odds will be averaged over the position's symmetries.
        let images = candidates
            .symmetries
            .iter()
            .map(|mirror| candidates.padded_size.index_of(mirror.apply(square)));
        let images: ArrayVec<usize, 8> = images.collect();
        let sum = |sums: &Vec<f32>| images.iter().map(|&at| f64::from(sums[at])).sum::<f64>() / images.len() as f64;
        let chance = sums.iter().map(sum).sum::<f64>() / weight;
        let gaps = sums
            .iter()
            .zip(tallies)
            .map(|(sums, tally)| sum(sums) - chance * tally.total_weight);
        gaps.map(|gap| gap * gap).sum::<f64>()
    };
    let (worst, count) = (
        candidates.size.squares().map(variance).fold(0.0, f64::max),
        tallies.len() as f64,
    );
    (worst * count / (count - 1.0)).sqrt() / weight
}
