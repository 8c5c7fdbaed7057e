//! Packs footprints by backtracking: at the first free square, start a ship or leave the square empty.
//!
//! An unlucky early choice can hide every packing, so the search restarts with other preferences and a growing
//! allowance. Dead ends are remembered across restarts, so the runs also add up to a proof when nothing fits.

use crate::rules::berth::{Berth, Lie};
use crate::rules::dice::Dice;
use crate::rules::grid::{Size, Square};
use crate::rules::options::{Spacing, Waters};
use crate::rules::square_set::{Footprint, SquareSet};
use rand::RngExt;
use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;

/// Allowances in steps, never in time, so that a verdict is the same on every machine.
pub const BRIEF: usize = 20_000;
pub const THOROUGH: usize = 120_000;

pub enum Verdict {
    Packed(Vec<Berth>),
    Impossible,
    OutOfSteps,
}

/// How many ships of each length are still to be placed.
type Waiting = [u8; 27];

struct Search<'a> {
    size: Size,
    spacing: Spacing,
    dice: &'a mut Dice,
    dead_ends: FxHashSet<(SquareSet, Waiting)>,
    placed: Vec<Berth>,
    steps_left: usize,
    favoured_lie: Lie,
    /// The chance that a step tries its choices in random order, not longest first.
    whim: f64,
}

pub fn pack(waters: &Waters, taken: &SquareSet, lengths: &[u8], mut steps: usize, dice: &mut Dice) -> Verdict {
    let Waters { size, spacing, .. } = *waters;
    let room = spacing.room(size);
    let free: SquareSet = room.squares().filter(|&square| !taken.contains(square)).collect();
    let mut waiting = Waiting::default();
    lengths.iter().for_each(|&length| waiting[usize::from(length)] += 1);

    let favoured_lie = if dice.random() { Lie::Across } else { Lie::Down };
    let (dead_ends, placed) = Default::default();
    let mut search = Search { size, spacing, dice, dead_ends, placed, steps_left: 0, favoured_lie, whim: 0.0 };
    let mut run = 0_usize;
    while steps > 0 {
        run += 1;
        search.steps_left = (200 << run.trailing_zeros()).min(steps);
        steps -= search.steps_left;
        search.favoured_lie = search.favoured_lie.turned();
        search.whim = [0.3, 0.0, 0.05, 1.0, 0.15][run / 2 % 5];
        match search.descend(free, waiting) {
            Verdict::OutOfSteps => {}
            verdict => return verdict,
        }
    }
    Verdict::OutOfSteps
}

impl Search<'_> {
    fn descend(&mut self, free: SquareSet, waiting: Waiting) -> Verdict {
        let lengths = || (1..waiting.len() as u8).filter(|&length| waiting[usize::from(length)] > 0);
        let Some(shortest) = lengths().next() else {
            self.placed.sort_by_key(|berth| Reverse(berth.length()));
            return Verdict::Packed(std::mem::take(&mut self.placed));
        };
        if self.steps_left == 0 {
            return Verdict::OutOfSteps;
        }
        self.steps_left -= 1;

        let mut free = self.usable(&free, shortest);
        let key = (free, waiting);
        let Some(corner) = free.first().filter(|_| self.has_room(&free, &waiting) && !self.dead_ends.contains(&key))
        else {
            return Verdict::Impossible;
        };
        for berth in self.choices(corner, lengths().rev(), &free) {
            let (mut free, mut waiting) = (free, waiting);
            free.toggle(Footprint::of(berth, self.spacing));
            waiting[usize::from(berth.length())] -= 1;
            self.placed.push(berth);
            let verdict = self.descend(free, waiting);
            self.placed.pop();
            if !matches!(verdict, Verdict::Impossible) {
                return verdict;
            }
        }
        free.toggle(Footprint::of(corner.into(), Spacing::Touching));
        let verdict = self.descend(free, waiting);
        if matches!(verdict, Verdict::Impossible) {
            self.dead_ends.insert(key);
        }
        verdict
    }

    fn choices(&mut self, corner: Square, lengths: impl Iterator<Item = u8>, free: &SquareSet) -> Vec<Berth> {
        let taken = SquareSet(free.0.map(|row| !row));
        let lies = [self.favoured_lie, self.favoured_lie.turned()];
        let mut berths: Vec<Berth> = lengths
            .flat_map(|length| lies.map(|lie| Berth::new(corner, length, lie)))
            .filter(|&berth| self.size.contains(berth.last()) && !taken.meets(Footprint::of(berth, self.spacing)))
            .collect();
        berths.dedup();
        if self.dice.random_bool(self.whim) {
            berths.shuffle(self.dice);
        }
        berths
    }

    /// The ships of each length and above need no more squares than such ships can reach.
    fn has_room(&self, free: &SquareSet, waiting: &Waiting) -> bool {
        let overhang = usize::from(self.spacing.overhang());
        let mut needed = 0;
        (1..waiting.len()).rev().filter(|&length| waiting[length] > 0).all(|length| {
            needed += usize::from(waiting[length]) * (length + overhang) * (1 + overhang);
            needed <= self.usable(free, length as u8).count()
        })
    }

    /// The free squares that some footprint of this length could cover.
    fn usable(&self, free: &SquareSet, length: u8) -> SquareSet {
        let (long, short) = (length + self.spacing.overhang(), 1 + self.spacing.overhang());
        let [across, down] = [(long, short), (short, long)].map(|(width, height)| {
            let corners = smear(free.0, width, height, Smear::Shrink);
            smear(corners, width, height, Smear::Grow)
        });
        SquareSet(std::array::from_fn(|row| across[row] | down[row]))
    }
}

#[derive(Clone, Copy)]
enum Smear {
    /// From free squares to the top left corners of rectangles that fit in them.
    Shrink,
    /// From corners to the squares that their rectangles cover.
    Grow,
}

fn smear<const N: usize>(mut rows: [u32; N], width: u8, height: u8, smear: Smear) -> [u32; N] {
    for shift in doublings(width) {
        rows = rows.map(|row| match smear {
            Smear::Shrink => row & row >> shift,
            Smear::Grow => row | row << shift,
        });
    }
    for shift in doublings(height) {
        let at = |row: usize| rows.get(row).copied().unwrap_or(0);
        rows = std::array::from_fn(|row| match smear {
            Smear::Shrink => rows[row] & at(row + shift),
            Smear::Grow => rows[row] | at(row.wrapping_sub(shift)),
        });
    }
    rows
}

/// Shifts that stretch a span of 1 to `span`, doubling it while they can.
fn doublings(span: u8) -> impl Iterator<Item = usize> {
    let span = usize::from(span);
    (0..).map(|power| 1 << power).take_while(move |&done| done < span).map(move |done| done.min(span - done))
}
