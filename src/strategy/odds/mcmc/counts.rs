//! Adds up how often each chain's samples use each placement, and turns those counts into probabilities and an error.
//!
//! A ship is not counted only in the placement that it has. Its weight is shared among all the placements that the
//! other ships leave to it. The average is the same, and is reached far sooner.

use super::bitboard::Bitboard;
use super::board::{FreePlacements, SamplerBoard};
use super::plan::{ChainPlan, ShipsCounted};
use super::samples::FleetSample;
use super::ship_set::ShipSet;
use crate::strategy::odds::candidates::{CandidatePlacements, LengthGroup, PlacementId};
use multiversion::multiversion;

/// A length is roomy if it has at least this many placements for each of its ships.
const ROOMY_PLACEMENTS_PER_SHIP: usize = 40;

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
    plan: ChainPlan,
    /// The sum of the weights of the samples, which is the number of steps that they stand for.
    pub total_weight: f64,
    /// For each placement, its weight from wounded ships. It is empty if there are no wounds.
    wounded: Vec<f64>,
    /// The weight from unwounded ships, by length group, orientation and first square.
    unwounded: Vec<[SquareWeights; 2]>,
    /// The sum of the weights of those samples whose unwounded ships were counted.
    unwounded_weight: f64,
    sample_count: usize,
}

/// Counts one sample. It is compiled for each set of vector instructions, as [`super::sampler::take_steps`] is.
#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512vpopcntdq+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
pub fn add_sample<const WORDS: usize>(counts: &mut PlacementCounts, board: &SamplerBoard<WORDS>, sample: &FleetSample) {
    let weight = sample.weight as f64;
    let wounded_ships = board.wounded_ships(sample.fleet);
    let ships_counted = counts.plan.ships_counted(counts.sample_count, sample.weight);
    if ships_counted.is_some() || !wounded_ships.is_empty() {
        let fleet = CountedFleet {
            ids: sample.fleet,
            wounded_ships,
            occupied: board.occupied_by(sample.fleet),
        };
        counts.add_wounded(board, &fleet, weight);
        if let Some(ships_counted) = ships_counted {
            counts.add_unwounded(board, &fleet, ships_counted, weight);
        }
    }

    counts.total_weight += weight;
    counts.sample_count += 1;
}

/// A sample's fleet, with what is worked out from it once.
struct CountedFleet<'a, const WORDS: usize> {
    ids: &'a [PlacementId],
    wounded_ships: ShipSet,
    /// The squares under the footprints of `ids`.
    occupied: Bitboard<WORDS>,
}

impl PlacementCounts {
    pub fn new(candidates: &CandidatePlacements, plan: ChainPlan) -> Self {
        let zeros: SquareWeights = vec![[0.0; 8]; candidates.padded_size.area().div_ceil(64) * 8];
        let zeros_by_orientation = [zeros.clone(), zeros];
        let wounded_length = if candidates.wounds.is_empty() {
            0
        } else {
            candidates.placements.len()
        };
        Self {
            plan,
            total_weight: 0.0,
            wounded: vec![0.0; wounded_length],
            unwounded: vec![zeros_by_orientation; candidates.groups.len()],
            unwounded_weight: 0.0,
            sample_count: 0,
        }
    }

    /// Shares `weight`, for each wounded ship, among the placements that could cover the same wounds.
    #[inline(always)]
    fn add_wounded<const WORDS: usize>(
        &mut self,
        board: &SamplerBoard<WORDS>,
        fleet: &CountedFleet<WORDS>,
        weight: f64,
    ) {
        for ship in fleet.wounded_ships.iter() {
            let id = usize::from(fleet.ids[ship]);
            let alternatives = board.free_placements_on_same_wounds(id, fleet.occupied ^ board.footprints[id]);
            let weight_each = weight / alternatives.len() as f64;
            for &alternative in &alternatives {
                self.wounded[usize::from(alternative)] += weight_each;
            }
        }
    }

    /// Shares `weight`, for each unwounded ship, among the placements that are free for it.
    #[inline(always)]
    fn add_unwounded<const WORDS: usize>(
        &mut self,
        board: &SamplerBoard<WORDS>,
        fleet: &CountedFleet<WORDS>,
        which_ships: ShipsCounted,
        weight: f64,
    ) {
        for (group, weights_by_orientation) in self.unwounded.iter_mut().enumerate() {
            let ships = board.ships_by_group[group].without(fleet.wounded_ships);
            if ships.is_empty() {
                continue;
            }

            let one_stands_for_all = match which_ships {
                ShipsCounted::All => false,
                ShipsCounted::OneOfEachRoomyLength => is_roomy(&board.candidates.groups[group]),
                ShipsCounted::OneOfEachLength => true,
            };
            let (ships_skipped, ships_counted) = if one_stands_for_all {
                (self.sample_count % ships.len(), 1)
            } else {
                (0, ships.len())
            };
            let weight_per_ship = weight * (ships.len() / ships_counted) as f64;
            for ship in ships.iter().skip(ships_skipped).take(ships_counted) {
                let occupied_by_others = fleet.occupied ^ board.footprints[usize::from(fleet.ids[ship])];
                let free = board.free_placements(occupied_by_others, group);
                share_among_free_placements(weight_per_ship, &free, weights_by_orientation);
            }
        }
        self.unwounded_weight += weight;
    }

    /// The factor for `unwounded` that makes up for the samples whose unwounded ships were not counted.
    fn unwounded_scale(&self) -> f64 {
        self.total_weight / self.unwounded_weight
    }
}

fn is_roomy(group: &LengthGroup) -> bool {
    group.placement_ids.len() >= ROOMY_PLACEMENTS_PER_SHIP * usize::from(group.ship_count)
}

/// For each square of the padded board in reading order, the weight of a chain's samples that have a ship on it.
///
/// `ids_on_wounds` are those of all the placements that cover a wound.
#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512vpopcntdq+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn weight_by_square(counts: &PlacementCounts, candidates: &CandidatePlacements, ids_on_wounds: &[usize]) -> Vec<f32> {
    let size = candidates.padded_size;
    let mut sums = vec![0.0; size.area()];

    // How far apart in reading order the squares of a horizontal ship are, and those of a vertical one.
    let strides = [1, usize::from(size.cols)];
    let scale = counts.unwounded_scale() as f32;
    for (group, weights_by_orientation) in counts.unwounded.iter().enumerate() {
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

    for &id in ids_on_wounds {
        for square in candidates.placements[id].squares() {
            sums[size.index_of(square)] += counts.wounded[id] as f32;
        }
    }
    sums
}

/// Adds an equal part of `weight` to the first square of each free placement.
#[inline(always)]
fn share_among_free_placements<const WORDS: usize>(
    weight: f64,
    free: &FreePlacements<WORDS>,
    weights_by_orientation: &mut [SquareWeights; 2],
) {
    let weight_each = (weight / f64::from(free.count)) as f32;
    for (weights, first_squares) in weights_by_orientation.iter_mut().zip(&free.first_squares) {
        let (weights_by_word, _) = weights.as_chunks_mut::<8>();
        for (word_weights, word) in weights_by_word.iter_mut().zip(first_squares.words()) {
            for (eight_weights, byte) in word_weights.iter_mut().zip(word.to_le_bytes()) {
                let is_free = &BYTE_TO_FLOATS[usize::from(byte)];
                *eight_weights = std::array::from_fn(|bit| eight_weights[bit] + weight_each * is_free[bit]);
            }
        }
    }
}

/// Each placement's probability, from the samples of all the chains together.
pub fn pooled_probabilities(counts_by_chain: &[&PlacementCounts], candidates: &CandidatePlacements) -> Vec<f64> {
    let total_weight: f64 = counts_by_chain.iter().map(|counts| counts.total_weight).sum();

    let mut probabilities = Vec::with_capacity(candidates.placements.len());
    for group in 0..candidates.groups.len() {
        let unwounded = [0, 1].map(|orientation| pooled_unwounded_weights(counts_by_chain, group, orientation));
        for id in candidates.groups[group].placement_ids.clone() {
            let placement = candidates.placements[id];
            let weight = if candidates.wounds_covered[id] > 0 {
                counts_by_chain.iter().map(|counts| counts.wounded[id]).sum()
            } else {
                unwounded[placement.orientation() as usize][candidates.padded_size.index_of(placement.first())]
            };
            probabilities.push(weight / total_weight);
        }
    }
    probabilities
}

/// By first square, the weight that all the chains give to unwounded ships of one length group and orientation.
fn pooled_unwounded_weights(counts_by_chain: &[&PlacementCounts], group: usize, orientation: usize) -> Vec<f64> {
    let mut sums = Vec::new();
    for counts in counts_by_chain {
        let scale = counts.unwounded_scale();
        let weights = counts.unwounded[group][orientation].as_flattened();
        sums.resize(weights.len(), 0.0);
        for (sum, &weight) in sums.iter_mut().zip(weights) {
            *sum += f64::from(weight) * scale;
        }
    }
    sums
}

/// The largest standard error of any square's chance, judged by how much the chains disagree. It needs two or more.
pub fn max_standard_error(counts_by_chain: &[&PlacementCounts], candidates: &CandidatePlacements) -> f64 {
    let total_weight: f64 = counts_by_chain.iter().map(|counts| counts.total_weight).sum();
    let mut ids_on_wounds: Vec<usize> = (0..candidates.placements.len()).collect();
    ids_on_wounds.retain(|&id| candidates.wounds_covered[id] > 0);

    // The odds will be averaged over the position's symmetries, so the error is judged on that average.
    let square_weights_by_chain: Vec<Vec<f64>> = counts_by_chain
        .iter()
        .map(|counts| mean_over_symmetries(&weight_by_square(counts, candidates, &ids_on_wounds), candidates))
        .collect();

    let mut pooled_weights = vec![0.0; candidates.padded_size.area()];
    for weights in &square_weights_by_chain {
        for (pooled_weight, weight) in pooled_weights.iter_mut().zip(weights) {
            *pooled_weight += weight;
        }
    }
    let pooled_chances: Vec<f64> = pooled_weights.iter().map(|weight| weight / total_weight).collect();

    // How far each chain's weight on a square is from what the pooled chance predicts, squared and summed.
    let mut squared_deviations = vec![0.0; pooled_chances.len()];
    for (weights, counts) in square_weights_by_chain.iter().zip(counts_by_chain) {
        for ((sum, weight), chance) in squared_deviations.iter_mut().zip(weights).zip(&pooled_chances) {
            let deviation = weight - chance * counts.total_weight;
            *sum += deviation * deviation;
        }
    }
    let worst = squared_deviations.into_iter().fold(0.0, f64::max);

    let chain_count = counts_by_chain.len() as f64;
    (worst * chain_count / (chain_count - 1.0)).sqrt() / total_weight
}

/// For each square of the padded board, the mean weight of the squares that the position's symmetries take it to.
fn mean_over_symmetries(weights: &[f32], candidates: &CandidatePlacements) -> Vec<f64> {
    if candidates.symmetries.len() == 1 {
        return weights.iter().copied().map(f64::from).collect();
    }

    let size = candidates.padded_size;
    let mut means = vec![0.0; weights.len()];
    for square in candidates.size.squares() {
        let alike = candidates.symmetries.iter().map(|symmetry| symmetry.apply(square));
        let sum: f64 = alike.map(|other| f64::from(weights[size.index_of(other)])).sum();
        means[size.index_of(square)] = sum / candidates.symmetries.len() as f64;
    }
    means
}
