//! Estimates the odds by Markov chain Monte Carlo, for positions that are too costly to count.
//!
//! A *chain* starts from one consistent fleet, and makes small random changes to it that keep all consistent fleets
//! equally likely. The fleets that it passes through are its *samples*, and a placement's probability is estimated as
//! the share of them that use it.
//!
//! Sixteen chains start independently, and run until they agree. So an easy position takes little time, and one on
//! which they never agree is known to be rough.
//!
//! A fleet here is a list of placement ids, one for each ship afloat, in the order of the length groups. A *ship* is an
//! index into that list. `WORDS` is always the size of a [`bitboard::Bitboard`], in 64-bit words.

mod bitboard;
mod block_move;
mod board;
mod chain;
mod counts;
mod initial_fleet;
mod plan;
mod sampler;
mod samples;
mod ship_set;
mod swap_move;
mod weighted_choice;
mod wound_tables;

use super::candidates::CandidatePlacements;
use super::{OddsMethod, PlacementProbabilities};
use crate::rules::placement::{Placement, Symmetry};
use crate::rules::rng::{RngStream, Seed};
use board::SamplerBoard;
use chain::MarkovChain;
use counts::PlacementCounts;
use plan::{ChainPlan, PoolLifetime, RoundLength};
use rayon::prelude::*;
use samples::{ChainSamples, IdTranslation};

/// How many chains are run. It is fixed, so that the sums are the same on any number of cores.
const CHAIN_COUNT: usize = 16;
/// With fewer chains than this, their disagreement is no guide to the error.
const MIN_CHAINS_TO_JUDGE_ERROR: usize = CHAIN_COUNT / 2;
/// The least number of steps that each chain runs between two checks of the error.
const MIN_STEPS_PER_ROUND: usize = 16;
/// Each time that the chains have run this many more steps, they take one more step between samples. That keeps the
/// samples few.
const STEPS_BEFORE_THINNING: usize = 1500;

/// When the chains stop. Once they have `min_samples`, they stop at `target_error` or `max_work`, whichever is first.
#[derive(Clone, Copy)]
pub struct StoppingRule {
    /// The least number of samples in all the chains together. A board that is not sparse needs several times this.
    pub min_samples: usize,
    /// The largest standard error that any square's chance may have. A board that is not sparse needs somewhat less.
    pub target_error: f64,
    /// The limit on the sum of the chains' [`sampler::Sampler::work_done`].
    pub max_work: usize,
}

/// The samples that the chains have taken, kept from one position of a game to the next.
///
/// Those that are consistent with a later position are a fair sample of it too. So each estimate need only make up for
/// the samples that the latest answers have ruled out.
#[derive(Default)]
pub struct SamplePool {
    samples_by_chain: [ChainSamples; CHAIN_COUNT],
    /// The placement that each id in the samples stands for, as it lies on the real board.
    placements: Vec<Placement>,
    lifetime: PoolLifetime,
    /// How many estimates have been made. Each has its own random streams.
    estimate_count: usize,
    seed: u64,
}

impl SamplePool {
    /// An empty pool with its own random numbers, for an independent estimate to compare with. The default seed is 0.
    pub fn with_seed(seed: u64) -> Self {
        Self {
            seed,
            ..Self::default()
        }
    }

    /// An empty pool that will not be used for any later position.
    pub(super) fn for_one_position() -> Self {
        Self {
            lifetime: PoolLifetime::OnePosition,
            ..Self::default()
        }
    }

    /// Estimates each candidate's probability. `None` if no chain found a fleet to start from.
    ///
    /// The candidates are those of the real position after `symmetry` has been applied to it.
    pub(super) fn estimate(
        &mut self,
        candidates: &CandidatePlacements,
        symmetry: Symmetry,
        stopping_rule: StoppingRule,
    ) -> Option<PlacementProbabilities> {
        // The code is compiled for a few sizes of bitboard, and the smallest that holds the board is the quickest.
        let words_needed = candidates.padded_size.area().div_ceil(64);
        // Inside one scope, the work passes to the thread pool once, and not for every round.
        rayon::scope(|_| match words_needed {
            ..=2 => self.estimate_with_words::<2>(candidates, symmetry, stopping_rule),
            3..=4 => self.estimate_with_words::<4>(candidates, symmetry, stopping_rule),
            5..=8 => self.estimate_with_words::<8>(candidates, symmetry, stopping_rule),
            _ => self.estimate_with_words::<12>(candidates, symmetry, stopping_rule),
        })
    }

    fn estimate_with_words<const WORDS: usize>(
        &mut self,
        candidates: &CandidatePlacements,
        symmetry: Symmetry,
        stopping_rule: StoppingRule,
    ) -> Option<PlacementProbabilities> {
        let board = SamplerBoard::<WORDS>::new(candidates);
        let plan = ChainPlan::new(&board, self.lifetime);
        let mut chains = self.resume_chains(&board, plan, symmetry);
        if chains.is_empty() {
            return None;
        }

        let stopping_rule = stopping_rule.adjusted_for_density(&board);
        let target_error = stopping_rule.target_error * plan.round_length.target_error_factor();
        loop {
            let error = standard_error(&chains, candidates, stopping_rule.min_samples);
            let work_done: usize = chains.iter().map(MarkovChain::work_done).sum();
            if let Some(error) = error
                && (error <= target_error || work_done >= stopping_rule.max_work)
            {
                return Some(pooled_estimate(&chains, candidates, error));
            }
            let error_ratio = error.map(|error| error / target_error);
            run_round(&mut chains, plan.round_length, error_ratio);
        }
    }

    /// Starts each chain from the samples that it left here. A chain that finds no fleet to start from is left out.
    fn resume_chains<'a, const WORDS: usize>(
        &'a mut self,
        board: &'a SamplerBoard<'a, WORDS>,
        plan: ChainPlan,
        symmetry: Symmetry,
    ) -> Vec<MarkovChain<'a, WORDS>> {
        let seed = Seed(self.seed);
        let first_stream = self.estimate_count * CHAIN_COUNT;
        self.estimate_count += 1;

        let translation = IdTranslation::new(&self.placements, board, symmetry);
        let to_real_board = symmetry.inverse();
        let placements = board.candidates.placements.iter();
        self.placements = placements
            .map(|placement| placement.transformed(to_real_board))
            .collect();

        self.samples_by_chain
            .par_iter_mut()
            .enumerate()
            .filter_map(|(index, samples)| {
                let rng = seed.rng(RngStream::Sampling, first_stream + index);
                samples.retain_consistent(&translation);
                MarkovChain::resume(board, plan, samples, rng)
            })
            .collect()
    }
}

impl StoppingRule {
    /// This rule, made stricter if the board is not sparse.
    fn adjusted_for_density<const WORDS: usize>(self, board: &SamplerBoard<WORDS>) -> Self {
        // The denser the board, the more squares are as unsure as the worst, and the likelier it is that one strays.
        let error_factor = if board.is_sparse() {
            1.0
        } else if board.is_dense() {
            0.65
        } else {
            0.85
        };
        Self {
            min_samples: board.mixing_slowdown() * self.min_samples,
            target_error: error_factor * self.target_error,
            max_work: self.max_work,
        }
    }
}

/// The largest standard error of any square's chance. `None` if the chains have fewer than `min_samples` in all.
fn standard_error<const WORDS: usize>(
    chains: &[MarkovChain<WORDS>],
    candidates: &CandidatePlacements,
    min_samples: usize,
) -> Option<f64> {
    let sample_count: usize = chains.iter().map(MarkovChain::sample_count).sum();
    if sample_count < min_samples {
        return None;
    }
    if chains.len() < MIN_CHAINS_TO_JUDGE_ERROR {
        return Some(1.0);
    }
    let counts_by_chain: Vec<&PlacementCounts> = chains.iter().map(MarkovChain::counts).collect();
    Some(counts::max_standard_error(&counts_by_chain, candidates))
}

/// The estimate from all the chains together, whose standard error is `error`.
fn pooled_estimate<const WORDS: usize>(
    chains: &[MarkovChain<WORDS>],
    candidates: &CandidatePlacements,
    error: f64,
) -> PlacementProbabilities {
    let counts_by_chain: Vec<&PlacementCounts> = chains.iter().map(MarkovChain::counts).collect();
    PlacementProbabilities {
        method: OddsMethod::Sampled {
            fleets: chains.iter().map(MarkovChain::sample_count).sum(),
            error,
        },
        probabilities: counts::pooled_probabilities(&counts_by_chain, candidates),
    }
}

/// Runs the chains in parallel, until the next check of the error.
fn run_round<const WORDS: usize>(chains: &mut [MarkovChain<WORDS>], length: RoundLength, error_ratio: Option<f64>) {
    let total_steps: usize = chains.iter().map(|chain| chain.counts().total_weight as usize).sum();
    let mean_steps = total_steps / chains.len();

    let steps = MIN_STEPS_PER_ROUND.max(length.steps(mean_steps, error_ratio));
    let steps_per_sample = 1 + mean_steps / STEPS_BEFORE_THINNING;
    chains
        .par_iter_mut()
        .for_each(|chain| chain.run(steps, steps_per_sample));
}
