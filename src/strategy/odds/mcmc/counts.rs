//! Adds up how often each chain's samples use each placement, and turns those counts into probabilities and an error.
//!
//! A ship is not counted only in the placement that it has. Its weight is shared among all the placements that the
//! other ships leave to it. The average is the same, and is reached far sooner.

use super::bitboard::Bitboard;
use super::board::{FreePlacements, SamplerBoard};
use crate::rules::grid::Square;
use crate::strategy::odds::candidates::CandidatePlacements;
use arrayvec::ArrayVec;

/// On a sparse board unwounded ships cost the most to count, and their figures converge first. So there they are
/// counted in this many samples, and after that in only one of every [`UNWOUNDED_COUNT_INTERVAL`].
const SAMPLES_COUNTED_IN_FULL: usize = 96;
const UNWOUNDED_COUNT_INTERVAL: usize = 5;
/// A square board has this many flips and rotations, and any other has fewer.
const MAX_SYMMETRIES: usize = 8;

/// For each byte, its bits as ones and zeros, lowest first. With these, eight placements are added to at once.
static BYTE_TO_FLOATS: [[f32; 8]; 256] = {
    // A `for` loop is not allowed in a constant.
    let mut table = [[0.0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let mut bit = 0;
        while bit < 8 {
            table[byte][bit] = ((byte >> bit) & 1) as f32;
            bit += 1;
        }
        byte += 1;
    }
    table
};

/// A weight for each square of the padded board, in reading order. They are in eights, to match a bitboard's bytes.
type SquareWeights = Vec<[f32; 8]>;

/// The weight that one chain's samples have given to each placement.
pub struct PlacementCounts {
    /// The sum of the weights of the samples, which is the number of steps that they stand for.
    pub total_weight: f64,
    /// For each placement, its weight from wounded ships.
    wounded: Vec<f64>,
    /// The weight from unwounded ships, by length group, orientation and first square.
    unwounded: Vec<[SquareWeights; 2]>,
    /// The sum of the weights of those samples whose unwounded ships were counted.
    unwounded_weight: f64,
    sample_count: usize,
}

impl PlacementCounts {
    pub fn new(candidates: &CandidatePlacements) -> Self {
        let zeros: SquareWeights = vec![[0.0; 8]; candidates.padded_size.area().div_ceil(8)];
        let zeros_by_orientation = [zeros.clone(), zeros];
        Self {
            total_weight: 0.0,
            wounded: vec![0.0; candidates.placements.len()],
            unwounded: vec![zeros_by_orientation; candidates.groups.len()],
            unwounded_weight: 0.0,
            sample_count: 0,
        }
    }

    /// Counts one sample. The ids of `fleet` must be in the order of the length groups.
    pub fn add_sample<const WORDS: usize>(&mut self, board: &SamplerBoard<WORDS>, fleet: &[usize], weight: f64) {
        let occupied = board.occupied_by(fleet);
        self.add_wounded(board, fleet, occupied, weight);

        let counts_unwounded = !board.is_sparse()
            || self.sample_count < SAMPLES_COUNTED_IN_FULL
            || self.sample_count.is_multiple_of(UNWOUNDED_COUNT_INTERVAL);
        if counts_unwounded {
            self.add_unwounded(board, fleet, occupied, weight);
        }

        self.total_weight += weight;
        self.sample_count += 1;
    }

    /// Shares `weight`, for each wounded ship, among the placements that could cover the same wounds.
    #[inline]
    fn add_wounded<const WORDS: usize>(
        &mut self,
        board: &SamplerBoard<WORDS>,
        fleet: &[usize],
        occupied: Bitboard<WORDS>,
        weight: f64,
    ) {
        for &id in fleet {
            if board.covers_a_wound(id) {
                let occupied_by_others = occupied ^ board.footprints[id];
                let alternatives = board.placements_covering_all_wounds(occupied_by_others, board.group_of[id]);
                let weight_each = weight / alternatives.len() as f64;
                for &alternative in &alternatives {
                    self.wounded[alternative] += weight_each;
                }
            }
        }
    }

    /// Shares `weight`, for each unwounded ship, among the placements that are free for it.
    fn add_unwounded<const WORDS: usize>(
        &mut self,
        board: &SamplerBoard<WORDS>,
        fleet: &[usize],
        occupied: Bitboard<WORDS>,
        weight: f64,
    ) {
        let mut group_start = 0;
        for (group, weights_by_orientation) in self.unwounded.iter_mut().enumerate() {
            let group_end = group_start + usize::from(board.candidates.groups[group].ship_count);
            let group_ids = &fleet[group_start..group_end];
            group_start = group_end;

            let unwounded_ids = group_ids.iter().filter(|&&id| !board.covers_a_wound(id));
            let unwounded_count = unwounded_ids.clone().count();
            if unwounded_count == 0 {
                continue;
            }

            // On a sparse board, ships of one length are left much the same placements. So they take turns to stand
            // for them all.
            let (ships_skipped, ships_counted) = if board.is_sparse() {
                (self.sample_count % unwounded_count, 1)
            } else {
                (0, unwounded_count)
            };
            let weight_per_ship = weight * (unwounded_count / ships_counted) as f64;
            for &id in unwounded_ids.skip(ships_skipped).take(ships_counted) {
                let free = board.free_placements(occupied ^ board.footprints[id], group);
                share_among_free_placements(weight_per_ship, &free, weights_by_orientation);
            }
        }
        self.unwounded_weight += weight;
    }

    /// The factor for `unwounded` that makes up for the samples whose unwounded ships were not counted.
    fn unwounded_scale(&self) -> f64 {
        self.total_weight / self.unwounded_weight
    }

    /// For each square of the padded board in reading order, the weight of the samples that have a ship on it.
    fn weight_by_square(&self, candidates: &CandidatePlacements) -> Vec<f32> {
        let size = candidates.padded_size;
        let mut sums = vec![0.0; size.area()];

        // How far apart in reading order the squares of a horizontal ship are, and those of a vertical one.
        let strides = [1, usize::from(size.cols)];
        let scale = self.unwounded_scale() as f32;
        for (group, weights_by_orientation) in self.unwounded.iter().enumerate() {
            for (weight_by_first_square, stride) in weights_by_orientation.iter().zip(strides) {
                // Each placement's weight is added to its first square, then to its second, and so on.
                for square_of_ship in 0..usize::from(candidates.ship_length(group)) {
                    let Some(shifted_sums) = sums.get_mut(square_of_ship * stride..) else {
                        // The ship is too long to lie this way.
                        break;
                    };
                    for (sum, weight) in shifted_sums.iter_mut().zip(weight_by_first_square.as_flattened()) {
                        *sum += weight * scale;
                    }
                }
            }
        }

        for (placement, &weight) in candidates.placements.iter().zip(&self.wounded) {
            if weight > 0.0 {
                for square in placement.squares() {
                    sums[size.index_of(square)] += weight as f32;
                }
            }
        }
        sums
    }
}

/// Adds an equal part of `weight` to the first square of each free placement.
#[inline]
fn share_among_free_placements<const WORDS: usize>(
    weight: f64,
    free: &FreePlacements<WORDS>,
    weights_by_orientation: &mut [SquareWeights; 2],
) {
    let weight_each = (weight / f64::from(free.count)) as f32;
    for (weights, first_squares) in weights_by_orientation.iter_mut().zip(free.first_squares) {
        for (eight_weights, &byte) in weights.iter_mut().zip(first_squares.to_bytes().as_flattened()) {
            let is_free = &BYTE_TO_FLOATS[usize::from(byte)];
            *eight_weights = std::array::from_fn(|bit| eight_weights[bit] + weight_each * is_free[bit]);
        }
    }
}

/// Each placement's probability, from the samples of all the chains together.
pub fn pooled_probabilities(counts_by_chain: &[&PlacementCounts], candidates: &CandidatePlacements) -> Vec<f64> {
    let total_weight: f64 = counts_by_chain.iter().map(|counts| counts.total_weight).sum();
    let unwounded_scales: Vec<f64> = counts_by_chain.iter().map(|counts| counts.unwounded_scale()).collect();

    let mut probabilities = Vec::with_capacity(candidates.placements.len());
    for group in 0..candidates.groups.len() {
        for id in candidates.groups[group].placement_ids.clone() {
            let placement = candidates.placements[id];
            let orientation = placement.orientation() as usize;
            let first_square = candidates.padded_size.index_of(placement.first());

            let mut weight = 0.0;
            for (counts, scale) in counts_by_chain.iter().zip(&unwounded_scales) {
                let unwounded = counts.unwounded[group][orientation].as_flattened()[first_square];
                weight += counts.wounded[id] + f64::from(unwounded) * scale;
            }
            probabilities.push(weight / total_weight);
        }
    }
    probabilities
}

/// The largest standard error of any square's chance, judged by how much the chains disagree. It needs two or more.
pub fn max_standard_error(counts_by_chain: &[&PlacementCounts], candidates: &CandidatePlacements) -> f64 {
    let total_weight: f64 = counts_by_chain.iter().map(|counts| counts.total_weight).sum();
    let square_weights_by_chain: Vec<Vec<f32>> = counts_by_chain
        .iter()
        .map(|counts| counts.weight_by_square(candidates))
        .collect();

    // How far each chain's weight on the square is from what the pooled chance predicts, squared and summed.
    let squared_deviations = |square: Square| {
        // The odds will be averaged over the position's symmetries, so the error is judged on that average.
        let alike = symmetric_square_indices(square, candidates);
        let pooled_weight: f64 = square_weights_by_chain
            .iter()
            .map(|weights| mean_at(weights, &alike))
            .sum();
        let pooled_chance = pooled_weight / total_weight;

        let mut sum = 0.0;
        for (weights, counts) in square_weights_by_chain.iter().zip(counts_by_chain) {
            let deviation = mean_at(weights, &alike) - pooled_chance * counts.total_weight;
            sum += deviation * deviation;
        }
        sum
    };
    let worst = candidates.size.squares().map(squared_deviations).fold(0.0, f64::max);

    let chain_count = counts_by_chain.len() as f64;
    (worst * chain_count / (chain_count - 1.0)).sqrt() / total_weight
}

/// The index on the padded board to which each of the position's symmetries takes this square.
#[inline]
fn symmetric_square_indices(square: Square, candidates: &CandidatePlacements) -> ArrayVec<usize, MAX_SYMMETRIES> {
    let alike = candidates.symmetries.iter().map(|symmetry| symmetry.apply(square));
    alike.map(|square| candidates.padded_size.index_of(square)).collect()
}

/// The mean of the weights at these indices.
#[inline]
fn mean_at(weights: &[f32], indices: &[usize]) -> f64 {
    let sum: f64 = indices.iter().map(|&index| f64::from(weights[index])).sum();
    sum / indices.len() as f64
}
