//! Estimated odds, from Markov chains.
//!
//! Sixteen fleets start apart and wander among all that fit the answers. They go on until they agree, so an easy position
//! takes little time, and one on which they never agree is known to be rough.

mod bitboard;
mod board;
mod counts;
mod initial_fleet;
mod sampler;
mod swap_move;

use super::candidates::CandidatePlacements;
use super::{OddsMethod, PlacementProbabilities};
use crate::rules::placement::{Placement, Symmetry};
use crate::rules::rng::{RngStream, Seed, SeededRng};
use board::SamplerBoard;
use counts::PlacementCounts;
use rand::RngExt;
use rayon::prelude::*;
use sampler::Sampler;

/// Fixed, so that the sums are the same on any number of cores.
const CHAIN_COUNT: usize = 16;
const BURN_IN_STEPS: usize = 12;
/// On a board that is not roomy, a fleet takes about this many times as long to forget where it was.
const TIGHT_BOARD_SLOWDOWN: usize = 4;
const MIN_STEPS_PER_ROUND: usize = 16;
/// A chain that has run longer is sampled less often, which keeps its samples few.
const STEPS_BEFORE_THINNING: usize = 1500;

/// The fleets that the chains have passed through. Those that also fit a later position are a fair sample of it, so a
/// run of positions need only make up for the ones that each answer rules out.
#[derive(Default)]
pub struct SamplePool {
    samples_by_chain: [Vec<FleetSample>; CHAIN_COUNT],
    estimate_count: usize,
    seed: u64,
}

struct FleetSample {
    fleet: Box<[Placement]>,
    /// The stirs that it stands for.
    weight: usize,
}

/// Once they have looked at the least number of fleets, the chains stop at the error or the work, whichever comes first.
#[derive(Clone, Copy)]
pub struct StoppingRule {
    pub min_samples: usize,
    /// The largest standard error of any square's chance.
    pub target_error: f64,
    pub max_work: usize,
}

impl SamplePool {
    /// One whose dice differ from the usual, to compare with.
    pub fn with_seed(seed: u64) -> Self {
        Self {
            seed,
            ..Self::default()
        }
    }

    /// `None` if no fleet was found to start from. The candidates are those of the position as `mirror` shows it.
    pub(super) fn estimate(
        &mut self,
        candidates: &CandidatePlacements,
        mirror: Symmetry,
        goal: StoppingRule,
    ) -> Option<PlacementProbabilities> {
        match candidates.padded_size.area().div_ceil(64) {
            ..=2 => self.estimate_with_words::<2>(candidates, mirror, goal),
            3..=4 => self.estimate_with_words::<4>(candidates, mirror, goal),
            5..=7 => self.estimate_with_words::<7>(candidates, mirror, goal),
            _ => self.estimate_with_words::<12>(candidates, mirror, goal),
        }
    }

    fn estimate_with_words<const WORDS: usize>(
        &mut self,
        candidates: &CandidatePlacements,
        mirror: Symmetry,
        goal: StoppingRule,
    ) -> Option<PlacementProbabilities> {
        let sea = &SamplerBoard::<WORDS>::new(candidates);
        let (seed, first_stream) = (Seed(self.seed), self.estimate_count * CHAIN_COUNT);
        self.estimate_count += 1;
        let chains = self
            .samples_by_chain
            .par_iter_mut()
            .enumerate()
            .filter_map(|(place, samples)| {
                MarkovChain::resume(
                    sea,
                    mirror,
                    samples,
                    seed.rng(RngStream::Sampling, first_stream + place),
                )
            });
        let mut chains: Vec<MarkovChain<WORDS>> = chains.collect();
        if chains.is_empty() {
            return None;
        }
        // The tighter the board, the more squares are as unsure as the worst, and the likelier it is that one strays.
        let caution = if sea.is_sparse() {
            1.0
        } else if sea.is_dense() {
            0.65
        } else {
            0.85
        };
        let (error_wanted, least_fleets) = (caution * goal.target_error, mixing_slowdown(sea) * goal.min_samples);
        loop {
            let samples: usize = chains.iter().map(|chain| chain.samples.len()).sum();
            if samples >= least_fleets {
                let tallies: Vec<&PlacementCounts> = chains.iter().map(|chain| &chain.counts).collect();
                // Too few chains cannot tell how far they are out.
                let error = if 2 * chains.len() < CHAIN_COUNT {
                    1.0
                } else {
                    counts::max_standard_error(&tallies, candidates)
                };
                let work: usize = chains.iter().map(|chain| chain.sampler.work_done).sum();
                if error <= error_wanted || work >= goal.max_work {
                    let shares = PlacementCounts::pooled_probabilities(&tallies, candidates);
                    return Some(PlacementProbabilities {
                        method: OddsMethod::Sampled { fleets: samples, error },
                        probabilities: shares,
                    });
                }
            }
            let stirs = chains
                .iter()
                .map(|chain| chain.counts.total_weight as usize)
                .sum::<usize>()
                / chains.len();
            chains
                .par_iter_mut()
                .for_each(|chain| chain.run(MIN_STEPS_PER_ROUND.max(stirs / 4), 1 + stirs / STEPS_BEFORE_THINNING));
        }
    }
}

/// One of the choices, each as likely as its pull. `total` is the sum of the pulls.
fn choose_weighted<'a, T>(
    choices: &'a [T],
    pull: impl Fn(&T) -> f64,
    total: f64,
    dice: &mut SeededRng,
) -> Option<&'a T> {
    let mut rest = dice.random::<f64>() * total;
    choices.iter().find(|choice| {
        rest -= pull(choice);
        rest < 0.0
    })
}

fn mixing_slowdown<const WORDS: usize>(sea: &SamplerBoard<WORDS>) -> usize {
    if sea.is_sparse() { 1 } else { TIGHT_BOARD_SLOWDOWN }
}

struct MarkovChain<'a, const WORDS: usize> {
    board: &'a SamplerBoard<'a, WORDS>,
    /// Samples are kept the way that the board really lies.
    inverse_symmetry: Symmetry,
    samples: &'a mut Vec<FleetSample>,
    sampler: Sampler<'a, WORDS>,
    counts: PlacementCounts,
}

impl<'a, const WORDS: usize> MarkovChain<'a, WORDS> {
    /// Keeps the samples that still fit, and goes on from the last of them.
    fn resume(
        sea: &'a SamplerBoard<'a, WORDS>,
        mirror: Symmetry,
        samples: &'a mut Vec<FleetSample>,
        mut dice: SeededRng,
    ) -> Option<Self> {
        let (mut tally, mut fleet, mut last) = (PlacementCounts::new(sea.candidates), Vec::new(), Vec::new());
        samples.retain(|sample| {
            fleet.clear();
            let fits =
                sample
                    .fleet
                    .iter()
                    .map(|berth| berth.transformed(mirror))
                    .all(|berth| match sea.placement_id(berth) {
                        Some(id) => {
                            fleet.push(id);
                            true
                        }
                        None => sea.candidates.sunk_ships.contains(&berth),
                    });
            let fits = fits
                && fleet.len() == sea.candidates.ship_count()
                && sea.wounds.without(sea.occupied_by(&fleet)).is_empty();
            if fits {
                tally.add_sample(sea, &fleet, sample.weight as f64);
                last.clone_from(&fleet);
            }
            fits
        });
        let is_new = samples.is_empty();
        let fleet = if is_new {
            initial_fleet::find_initial_fleet(sea, &mut dice)?
        } else {
            last
        };
        let mut wanderer = Sampler::new(sea, fleet, dice);
        if is_new {
            (0..mixing_slowdown(sea) * BURN_IN_STEPS).for_each(|_| wanderer.step());
        }
        Some(Self {
            board: sea,
            inverse_symmetry: mirror.inverse(),
            samples,
            sampler: wanderer,
            counts: tally,
        })
    }

    fn run(&mut self, stirs: usize, stirs_a_sample: usize) {
        for _ in 0..stirs / stirs_a_sample {
            (0..stirs_a_sample).for_each(|_| self.sampler.step());
            self.counts
                .add_sample(self.board, &self.sampler.fleet, stirs_a_sample as f64);
            let fleet = self
                .sampler
                .fleet
                .iter()
                .map(|&id| self.board.candidates.placements[id].transformed(self.inverse_symmetry));
            self.samples.push(FleetSample {
                fleet: fleet.collect(),
                weight: stirs_a_sample,
            });
        }
    }
}
