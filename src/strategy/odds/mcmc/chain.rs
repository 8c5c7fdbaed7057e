//! One Markov chain: a [`Sampler`], the samples that have been taken from it, and their counts.

use super::board::{SamplerBoard, ShipList};
use super::counts::PlacementCounts;
use super::initial_fleet::find_initial_fleet;
use super::sampler::Sampler;
use crate::rules::placement::{Placement, Symmetry};
use crate::rules::rng::SeededRng;

/// How many steps a new chain takes on a sparse board before its first sample, so that it forgets where it started.
const BURN_IN_STEPS: usize = 12;

/// A fleet that a chain has passed through.
pub struct FleetSample {
    /// The ships that were afloat, as they lie on the real board. Ids and symmetries differ from one position to the
    /// next, so neither is stored.
    fleet: Box<[Placement]>,
    /// How many steps of the chain this sample stands for.
    weight: usize,
}

impl FleetSample {
    /// The ids on `board` of the ships that are still afloat. `None` if the fleet could not have given the answers.
    ///
    /// `symmetry` turns the real board into `board`.
    fn ids_if_consistent<const WORDS: usize>(
        &self,
        board: &SamplerBoard<WORDS>,
        symmetry: Symmetry,
    ) -> Option<ShipList> {
        let mut ids = ShipList::new();
        for real_placement in &self.fleet {
            let placement = real_placement.transformed(symmetry);
            if let Some(id) = board.placement_id(placement) {
                ids.push(id);
            } else if !board.candidates.sunk_ships.contains(&placement) {
                return None;
            }
        }

        if ids.len() != board.candidates.ship_count() {
            return None;
        }
        let uncovered_wounds = board.wounds.without(board.occupied_by(&ids));
        if uncovered_wounds.is_empty() { Some(ids) } else { None }
    }
}

/// One chain, while it works on one position.
pub struct MarkovChain<'a, const WORDS: usize> {
    board: &'a SamplerBoard<'a, WORDS>,
    /// The symmetry that turns `board` back into the real board.
    inverse_symmetry: Symmetry,
    /// The chain's part of the sample pool. All of these are consistent with the position, and are in `counts`.
    samples: &'a mut Vec<FleetSample>,
    sampler: Sampler<'a, WORDS>,
    counts: PlacementCounts,
}

impl<'a, const WORDS: usize> MarkovChain<'a, WORDS> {
    /// Keeps the samples that are still consistent, and goes on from the last of them. If there are none, it starts
    /// from a new fleet, and returns `None` if it finds no such fleet.
    ///
    /// `symmetry` turns the real board into `board`.
    pub fn resume(
        board: &'a SamplerBoard<'a, WORDS>,
        symmetry: Symmetry,
        samples: &'a mut Vec<FleetSample>,
        mut rng: SeededRng,
    ) -> Option<Self> {
        let mut counts = PlacementCounts::new(board.candidates);
        let mut last_fleet = None;
        samples.retain(|sample| {
            let Some(fleet) = sample.ids_if_consistent(board, symmetry) else {
                return false;
            };
            counts.add_sample(board, &fleet, sample.weight as f64);
            last_fleet = Some(fleet);
            true
        });

        let sampler = match last_fleet {
            Some(fleet) => Sampler::new(board, fleet.to_vec(), rng),
            None => {
                let fleet = find_initial_fleet(board, &mut rng)?;
                let mut sampler = Sampler::new(board, fleet, rng);
                for _ in 0..board.mixing_slowdown() * BURN_IN_STEPS {
                    sampler.step();
                }
                sampler
            }
        };
        Some(Self {
            board,
            inverse_symmetry: symmetry.inverse(),
            samples,
            sampler,
            counts,
        })
    }

    /// Takes up to `steps` steps, with a sample after every `steps_per_sample` of them.
    pub fn run(&mut self, steps: usize, steps_per_sample: usize) {
        for _ in 0..steps / steps_per_sample {
            for _ in 0..steps_per_sample {
                self.sampler.step();
            }
            self.take_sample(steps_per_sample);
        }
    }

    /// Counts the sampler's present fleet, and stores it in the pool.
    fn take_sample(&mut self, weight: usize) {
        let ids = &self.sampler.fleet;
        self.counts.add_sample(self.board, ids, weight as f64);

        let placements = &self.board.candidates.placements;
        let real_placement = |&id: &usize| placements[id].transformed(self.inverse_symmetry);
        let fleet = ids.iter().map(real_placement).collect();
        self.samples.push(FleetSample { fleet, weight });
    }

    pub fn sample_count(&self) -> usize {
        self.samples.len()
    }

    pub fn counts(&self) -> &PlacementCounts {
        &self.counts
    }

    /// The work done on this position. Samples that were kept from earlier ones cost nothing.
    pub fn work_done(&self) -> usize {
        self.sampler.work_done
    }
}
