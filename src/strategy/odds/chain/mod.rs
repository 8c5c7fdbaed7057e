//! Estimated odds, from Markov chains.
//!
//! Sixteen fleets start apart and wander among all that fit the answers. They go on until they agree, so an easy position
//! takes little time, and one on which they never agree is known to be rough.

mod bits;
mod sea;
mod start;
mod tally;
mod trade;
mod wanderer;

use super::candidates::Candidates;
use super::{Basis, Shares};
use crate::rules::berth::{Berth, Mirror};
use crate::rules::dice::{Dice, Purpose, Seed};
use rand::RngExt;
use rayon::prelude::*;
use sea::Sea;
use tally::Tally;
use wanderer::Wanderer;

/// Fixed, so that the sums are the same on any number of cores.
const CHAINS: usize = 16;
const FIRST_STIRS: usize = 12;
/// On a board that is not roomy, a fleet takes about this many times as long to forget where it was.
const SLOWER_WHEN_TIGHT: usize = 4;
const LEAST_STIRS_A_ROUND: usize = 16;
/// A chain that has run longer is sampled less often, which keeps its samples few.
const SAMPLES_THAT_MATTER: usize = 1500;

/// The fleets that the chains have passed through. Those that also fit a later position are a fair sample of it, so a
/// run of positions need only make up for the ones that each answer rules out.
#[derive(Default)]
pub struct Trail {
    chains: [Vec<Sample>; CHAINS],
    rounds: usize,
    seed: u64,
}

struct Sample {
    fleet: Box<[Berth]>,
    /// The stirs that it stands for.
    weight: usize,
}

/// Once they have looked at the least number of fleets, the chains stop at the error or the work, whichever comes first.
#[derive(Clone, Copy)]
pub struct Goal {
    pub least_fleets: usize,
    /// The largest standard error of any square's chance.
    pub error: f64,
    pub work: usize,
}

impl Trail {
    /// One whose dice differ from the usual, to compare with.
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// `None` if no fleet was found to start from. The candidates are those of the position as `mirror` shows it.
    pub(super) fn estimate(&mut self, candidates: &Candidates, mirror: Mirror, goal: Goal) -> Option<Shares> {
        match candidates.room.area().div_ceil(64) {
            ..=2 => self.estimate_in::<2>(candidates, mirror, goal),
            3..=4 => self.estimate_in::<4>(candidates, mirror, goal),
            5..=7 => self.estimate_in::<7>(candidates, mirror, goal),
            _ => self.estimate_in::<12>(candidates, mirror, goal),
        }
    }

    fn estimate_in<const WORDS: usize>(
        &mut self,
        candidates: &Candidates,
        mirror: Mirror,
        goal: Goal,
    ) -> Option<Shares> {
        let sea = &Sea::<WORDS>::new(candidates);
        let (seed, first_stream) = (Seed(self.seed), self.rounds * CHAINS);
        self.rounds += 1;
        let chains = self.chains.par_iter_mut().enumerate().filter_map(|(place, samples)| {
            Chain::resume(sea, mirror, samples, seed.dice(Purpose::Sampling, first_stream + place))
        });
        let mut chains: Vec<Chain<WORDS>> = chains.collect();
        if chains.is_empty() {
            return None;
        }
        // The tighter the board, the more squares are as unsure as the worst, and the likelier it is that one strays.
        let caution = if sea.is_roomy() {
            1.0
        } else if sea.is_crowded() {
            0.65
        } else {
            0.85
        };
        let (error_wanted, least_fleets) = (caution * goal.error, slowness(sea) * goal.least_fleets);
        loop {
            let samples: usize = chains.iter().map(|chain| chain.samples.len()).sum();
            if samples >= least_fleets {
                let tallies: Vec<&Tally> = chains.iter().map(|chain| &chain.tally).collect();
                // Too few chains cannot tell how far they are out.
                let error = if 2 * chains.len() < CHAINS { 1.0 } else { tally::standard_error(&tallies, candidates) };
                let work: usize = chains.iter().map(|chain| chain.wanderer.work).sum();
                if error <= error_wanted || work >= goal.work {
                    let shares = Tally::shares(&tallies, candidates);
                    return Some(Shares { basis: Basis::Sampled { fleets: samples, error }, shares });
                }
            }
            let stirs = chains.iter().map(|chain| chain.tally.weight as usize).sum::<usize>() / chains.len();
            chains
                .par_iter_mut()
                .for_each(|chain| chain.go_on(LEAST_STIRS_A_ROUND.max(stirs / 4), 1 + stirs / SAMPLES_THAT_MATTER));
        }
    }
}

/// One of the choices, each as likely as its pull. `total` is the sum of the pulls.
fn pick<'a, T>(choices: &'a [T], pull: impl Fn(&T) -> f64, total: f64, dice: &mut Dice) -> Option<&'a T> {
    let mut rest = dice.random::<f64>() * total;
    choices.iter().find(|choice| {
        rest -= pull(choice);
        rest < 0.0
    })
}

fn slowness<const WORDS: usize>(sea: &Sea<WORDS>) -> usize {
    if sea.is_roomy() { 1 } else { SLOWER_WHEN_TIGHT }
}

struct Chain<'a, const WORDS: usize> {
    sea: &'a Sea<'a, WORDS>,
    /// Samples are kept the way that the board really lies.
    unmirror: Mirror,
    samples: &'a mut Vec<Sample>,
    wanderer: Wanderer<'a, WORDS>,
    tally: Tally,
}

impl<'a, const WORDS: usize> Chain<'a, WORDS> {
    /// Keeps the samples that still fit, and goes on from the last of them.
    fn resume(sea: &'a Sea<'a, WORDS>, mirror: Mirror, samples: &'a mut Vec<Sample>, mut dice: Dice) -> Option<Self> {
        let (mut tally, mut fleet, mut last) = (Tally::new(sea.candidates), Vec::new(), Vec::new());
        samples.retain(|sample| {
            fleet.clear();
            let fits = sample.fleet.iter().map(|berth| berth.mirrored(mirror)).all(|berth| match sea.id_of(berth) {
                Some(id) => {
                    fleet.push(id);
                    true
                }
                None => sea.candidates.wrecks.contains(&berth),
            });
            let fits = fits
                && fleet.len() == sea.candidates.ship_count()
                && sea.wounds.without(sea.taken_by(&fleet)).is_empty();
            if fits {
                tally.add(sea, &fleet, sample.weight as f64);
                last.clone_from(&fleet);
            }
            fits
        });
        let is_new = samples.is_empty();
        let fleet = if is_new { start::find(sea, &mut dice)? } else { last };
        let mut wanderer = Wanderer::new(sea, fleet, dice);
        if is_new {
            (0..slowness(sea) * FIRST_STIRS).for_each(|_| wanderer.stir());
        }
        Some(Self { sea, unmirror: mirror.inverse(), samples, wanderer, tally })
    }

    fn go_on(&mut self, stirs: usize, stirs_a_sample: usize) {
        for _ in 0..stirs / stirs_a_sample {
            (0..stirs_a_sample).for_each(|_| self.wanderer.stir());
            self.tally.add(self.sea, &self.wanderer.fleet, stirs_a_sample as f64);
            let fleet = self.wanderer.fleet.iter().map(|&id| self.sea.candidates.berths[id].mirrored(self.unmirror));
            self.samples.push(Sample { fleet: fleet.collect(), weight: stirs_a_sample });
        }
    }
}
