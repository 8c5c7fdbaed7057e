//! Estimated odds, by sequential importance sampling.
//!
//! A fleet is built one ship at a time: first over the wounds, then anywhere free. Building this way favours some
//! fleets, so each is weighted by the inverse of its chance of being built. That leaves no bias and needs no mixing.

use super::{Basis, Shares, candidates::Candidates};
use crate::rules::{
    dice::{Dice, Purpose, Seed},
    grid::Grid,
};
use rand::RngExt;
use rayon::prelude::*;
use std::ops::Range;

/// Fixed, so that the sums are the same on any number of cores.
const TASKS: usize = 8;
/// In words of bits touched.
const WORK_ALLOWED: usize = 300_000_000;
const MOST_DRAWS: usize = 64_000;
/// When a few fleets carry all the weight, the estimate is worth less than a rough one.
const LEAST_EFFECTIVE_FLEETS: f64 = 25.0;

/// A set of berths, one bit each.
type Bits = Vec<u64>;

struct Sampler<'a> {
    candidates: &'a Candidates,
    /// The berths whose footprints cover each square.
    over: Grid<Bits>,
    /// How readily each berth is tried on a wound. Any positive guess is right; a good one lowers the error.
    appeal: Vec<f64>,
}

#[derive(Default)]
struct Sums {
    fleets: usize,
    weight: f64,
    squared_weight: f64,
    using: Vec<f64>,
}

pub fn sample(candidates: &Candidates) -> Option<Shares> {
    let sampler = Sampler::new(candidates);
    let draws = (WORK_ALLOWED / sampler.work_per_draw()).min(MOST_DRAWS) / TASKS;
    let tasks: Vec<Sums> = (0..TASKS).into_par_iter().map(|task| sampler.run(task, draws)).collect();
    let total = |part: &dyn Fn(&Sums) -> f64| tasks.iter().map(part).sum::<f64>();
    let weight = total(&|sums| sums.weight);
    let effective_fleets = weight * weight / total(&|sums| sums.squared_weight);
    (effective_fleets >= LEAST_EFFECTIVE_FLEETS).then(|| Shares {
        basis: Basis::Sampled(tasks.iter().map(|sums| sums.fleets).sum()),
        shares: (0..candidates.berths.len()).map(|id| total(&|sums| sums.using[id]) / weight).collect(),
    })
}

impl<'a> Sampler<'a> {
    fn new(candidates: &'a Candidates) -> Self {
        let mut over = Grid::filled(candidates.room, vec![0; candidates.berths.len().div_ceil(64)]);
        for id in 0..candidates.berths.len() {
            candidates.footprint(id).squares().for_each(|square| over[square][id / 64] |= 1 << (id % 64));
        }
        let length = |kind: &Range<usize>| f64::from(candidates.berths[kind.start].length());
        let ship_squares: f64 = candidates.kinds.iter().map(|kind| f64::from(kind.ships) * length(&kind.berths)).sum();
        // A second wound under the same ship spares another ship from lying just there.
        let sparing = (over.iter().filter(|(_, berths)| berths.iter().any(|&word| word != 0)).count() as f64
            / ship_squares)
            .max(1.0);
        let appeal = candidates.kinds.iter().flat_map(|kind| {
            let spared = |id: usize| (0..candidates.wounds_under[id]).fold(1.0, |appeal, _| appeal * sparing);
            kind.berths.clone().map(move |id| spared(id) / kind.berths.len() as f64)
        });
        Self { candidates, over, appeal: appeal.collect() }
    }

    fn work_per_draw(&self) -> usize {
        let Candidates { kinds, berths, wounds, .. } = self.candidates;
        let squares = |kind: &Range<usize>| self.candidates.footprint(kind.start).area() + 4;
        let squares: usize = kinds.iter().map(|kind| usize::from(kind.ships) * squares(&kind.berths)).sum();
        let covers = wounds.iter().map(|wound| wound.covers.len()).max().unwrap_or(0);
        1 + squares * (8 + berths.len() / 64) + 8 * covers * wounds.len().min(self.candidates.ship_count())
    }

    fn run(&self, task: usize, draws: usize) -> Sums {
        let dice = &mut Seed(0).dice(Purpose::Sampling, task);
        let mut sums = Sums { using: vec![0.0; self.candidates.berths.len()], ..Sums::default() };
        for (fleet, weight) in (0..draws).filter_map(|_| self.draw(dice)) {
            sums.fleets += 1;
            sums.weight += weight;
            sums.squared_weight += weight * weight;
            fleet.into_iter().for_each(|id| sums.using[id] += weight);
        }
        sums
    }

    /// A fleet and its weight, or `None` at a dead end.
    fn draw(&self, dice: &mut Dice) -> Option<(Vec<usize>, f64)> {
        let Candidates { kinds, berths, wounds, .. } = self.candidates;
        let mut open: Bits = vec![u64::MAX; berths.len().div_ceil(64)];
        let (mut left, mut fleet, mut weight) = (self.candidates.ships_by_kind(), Vec::<usize>::with_capacity(30), 1.0);
        for wound in wounds {
            if fleet.iter().any(|&id| berths[id].covers(wound.square)) {
                continue;
            }
            let choices = wound.covers.iter().map(|&(id, kind)| (usize::from(id), kind));
            let choices = choices.filter(|&(id, kind)| left[kind] > 0 && open[id / 64] >> (id % 64) & 1 == 1);
            let pull = |(id, kind): (usize, usize)| self.appeal[id] * f64::from(left[kind]);
            let total: f64 = choices.clone().map(pull).sum();
            let mut rest = dice.random::<f64>() * total;
            let (id, kind) = choices.into_iter().find(|&choice| {
                rest -= pull(choice);
                rest < 0.0
            })?;
            weight *= total / self.appeal[id];
            left[kind] -= 1;
            self.place(id, &mut open, &mut fleet);
        }
        for (kind, left) in kinds.iter().zip(left) {
            for _ in 0..left {
                let (id, choices) = choose_bit(&open, &kind.berths, dice)?;
                weight *= f64::from(choices);
                self.place(id, &mut open, &mut fleet);
            }
        }
        Some((fleet, weight))
    }

    fn place(&self, id: usize, open: &mut Bits, fleet: &mut Vec<usize>) {
        for square in self.candidates.footprint(id).squares() {
            open.iter_mut().zip(&self.over[square]).for_each(|(open, over)| *open &= !over);
        }
        fleet.push(id);
    }
}

/// A random set bit within the range, and how many there were to choose from.
#[multiversion::multiversion(targets("x86_64+popcnt"))]
fn choose_bit(bits: &[u64], range: &Range<usize>, dice: &mut Dice) -> Option<(usize, u32)> {
    let below =
        |end: usize, word: usize| u64::MAX.unbounded_shr(64_usize.saturating_sub(end.saturating_sub(word * 64)) as u32);
    let within = |word: usize| bits[word] & below(range.end, word) & !below(range.start, word);
    let words = range.start / 64..range.end.div_ceil(64);
    let choices: u32 = words.clone().map(|word| within(word).count_ones()).sum();
    let mut skip = dice.random_range(0..choices.max(1));
    for word in words {
        let bits = within(word);
        if skip < bits.count_ones() {
            let rest = (0..skip).fold(bits, |bits, _| bits & (bits - 1));
            return Some((word * 64 + rest.trailing_zeros() as usize, choices));
        }
        skip -= bits.count_ones();
    }
    None
}
