//! One Markov chain: a [`Sampler`], the samples that have been taken from it, and their counts.

use super::board::SamplerBoard;
use super::counts::{self, PlacementCounts};
use super::initial_fleet::find_initial_fleet;
use super::plan::ChainPlan;
use super::sampler::{self, Sampler};
use super::samples::{ChainSamples, FleetSample};
use crate::rules::rng::SeededRng;
use crate::strategy::odds::candidates::PlacementId;

/// How many steps a new chain takes on a sparse board before its first sample, so that it forgets where it started.
const BURN_IN_STEPS: usize = 12;

/// One chain, while it works on one position.
pub struct MarkovChain<'a, const WORDS: usize> {
    board: &'a SamplerBoard<'a, WORDS>,
    /// The chain's part of the sample pool. All of these are consistent with the position, and are in `counts`.
    samples: &'a mut ChainSamples,
    sampler: Sampler<'a, WORDS>,
    counts: PlacementCounts,
}

impl<'a, const WORDS: usize> MarkovChain<'a, WORDS> {
    /// Counts the samples, which must be consistent with the position, and goes on from the last of them. If there are
    /// none, it starts from a new fleet, and returns `None` if it finds no such fleet.
    pub fn resume(
        board: &'a SamplerBoard<'a, WORDS>,
        plan: ChainPlan,
        samples: &'a mut ChainSamples,
        mut rng: SeededRng,
    ) -> Option<Self> {
        let mut counts = PlacementCounts::new(board.candidates, plan);
        for sample in samples.iter() {
            counts::add_sample(&mut counts, board, &sample);
        }

        let last_sample = samples.iter().next_back();
        let sampler = match last_sample {
            Some(sample) => Sampler::new(board, plan, sample.fleet.to_vec(), rng),
            None => {
                let ids = find_initial_fleet(board, &mut rng)?;
                let fleet = ids.into_iter().map(|id| id as PlacementId).collect();
                let mut sampler = Sampler::new(board, plan, fleet, rng);
                sampler::take_steps(&mut sampler, board.mixing_slowdown() * BURN_IN_STEPS);
                sampler
            }
        };
        Some(Self {
            board,
            samples,
            sampler,
            counts,
        })
    }

    /// Takes up to `steps` steps, with a sample after every `steps_per_sample` of them.
    pub fn run(&mut self, steps: usize, steps_per_sample: usize) {
        for _ in 0..steps / steps_per_sample {
            sampler::take_steps(&mut self.sampler, steps_per_sample);
            let sample = FleetSample {
                fleet: &self.sampler.fleet,
                weight: steps_per_sample,
            };
            counts::add_sample(&mut self.counts, self.board, &sample);
            self.samples.push(&sample);
        }
    }

    pub fn sample_count(&self) -> usize {
        self.samples.count()
    }

    pub fn counts(&self) -> &PlacementCounts {
        &self.counts
    }

    /// The work done on this position. Samples that were kept from earlier ones cost nothing.
    pub fn work_done(&self) -> usize {
        self.sampler.work_done
    }
}
