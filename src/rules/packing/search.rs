//! Packs footprints by backtracking: at the first free square, start a ship or leave the square empty.
//!
//! An unlucky early choice can hide every packing, so the search restarts with other preferences and a growing
//! allowance. Dead ends are remembered across restarts, so the runs also add up to a proof when nothing fits.

use crate::rules::grid::{GridSize, Square};
use crate::rules::options::{FleetRules, ShipSpacing};
use crate::rules::placement::{Orientation, Placement};
use crate::rules::rng::SeededRng;
use crate::rules::square_set::{Footprint, SquareSet};
use rand::RngExt;
use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;

/// Allowances in steps, never in time, so that a verdict is the same on every machine.
pub const QUICK_STEP_LIMIT: usize = 20_000;
pub const THOROUGH_STEP_LIMIT: usize = 120_000;

pub enum PackingOutcome {
    Packed(Vec<Placement>),
    Impossible,
    OutOfSteps,
}

/// How many ships of each length are still to be placed.
type UnplacedCounts = [u8; 27];

struct PackingSearch<'a> {
    size: GridSize,
    spacing: ShipSpacing,
    rng: &'a mut SeededRng,
    dead_ends: FxHashSet<(SquareSet, UnplacedCounts)>,
    placed: Vec<Placement>,
    steps_left: usize,
    preferred_orientation: Orientation,
    /// The chance that a step tries its choices in random order, not longest first.
    shuffle_probability: f64,
}

pub fn pack(
    waters: &FleetRules,
    taken: &SquareSet,
    lengths: &[u8],
    mut steps: usize,
    dice: &mut SeededRng,
) -> PackingOutcome {
    let FleetRules { size, spacing, .. } = *waters;
    let room = spacing.padded_size(size);
    let free: SquareSet = room.squares().filter(|&square| !taken.contains(square)).collect();
    let mut waiting = UnplacedCounts::default();
    lengths.iter().for_each(|&length| waiting[usize::from(length)] += 1);

    let favoured_lie = if dice.random() {
        Orientation::Horizontal
    } else {
        Orientation::Vertical
    };
    let (dead_ends, placed) = Default::default();
    let mut search = PackingSearch {
        size,
        spacing,
        rng: dice,
        dead_ends,
        placed,
        steps_left: 0,
        preferred_orientation: favoured_lie,
        shuffle_probability: 0.0,
    };
    let mut run = 0_usize;
    while steps > 0 {
        run += 1;
        search.steps_left = (200 << run.trailing_zeros()).min(steps);
        steps -= search.steps_left;
        search.preferred_orientation = search.preferred_orientation.rotated();
        search.shuffle_probability = [0.3, 0.0, 0.05, 1.0, 0.15][run / 2 % 5];
        match search.backtrack(free, waiting) {
            PackingOutcome::OutOfSteps => {}
            verdict => return verdict,
        }
    }
    PackingOutcome::OutOfSteps
}

impl PackingSearch<'_> {
    fn backtrack(&mut self, free: SquareSet, waiting: UnplacedCounts) -> PackingOutcome {
        let lengths = || (1..waiting.len() as u8).filter(|&length| waiting[usize::from(length)] > 0);
        let Some(shortest) = lengths().next() else {
            self.placed.sort_by_key(|berth| Reverse(berth.length()));
            return PackingOutcome::Packed(std::mem::take(&mut self.placed));
        };
        if self.steps_left == 0 {
            return PackingOutcome::OutOfSteps;
        }
        self.steps_left -= 1;

        let mut free = self.usable_squares(&free, shortest);
        let key = (free, waiting);
        let Some(corner) = free
            .first()
            .filter(|_| self.has_room(&free, &waiting) && !self.dead_ends.contains(&key))
        else {
            return PackingOutcome::Impossible;
        };
        for berth in self.placements_at(corner, lengths().rev(), &free) {
            let (mut free, mut waiting) = (free, waiting);
            free.toggle(Footprint::new(berth, self.spacing));
            waiting[usize::from(berth.length())] -= 1;
            self.placed.push(berth);
            let verdict = self.backtrack(free, waiting);
            self.placed.pop();
            if !matches!(verdict, PackingOutcome::Impossible) {
                return verdict;
            }
        }
        free.toggle(Footprint::new(corner.into(), ShipSpacing::Touching));
        let verdict = self.backtrack(free, waiting);
        if matches!(verdict, PackingOutcome::Impossible) {
            self.dead_ends.insert(key);
        }
        verdict
    }

    fn placements_at(&mut self, corner: Square, lengths: impl Iterator<Item = u8>, free: &SquareSet) -> Vec<Placement> {
        let taken = SquareSet(free.0.map(|row| !row));
        let lies = [self.preferred_orientation, self.preferred_orientation.rotated()];
        let mut berths: Vec<Placement> = lengths
            .flat_map(|length| lies.map(|lie| Placement::new(corner, length, lie)))
            .filter(|&berth| self.size.contains(berth.last()) && !taken.intersects(Footprint::new(berth, self.spacing)))
            .collect();
        berths.dedup();
        if self.rng.random_bool(self.shuffle_probability) {
            berths.shuffle(self.rng);
        }
        berths
    }

    /// The ships of each length and above need no more squares than such ships can reach.
    fn has_room(&self, free: &SquareSet, waiting: &UnplacedCounts) -> bool {
        let overhang = usize::from(self.spacing.padding());
        let mut needed = 0;
        (1..waiting.len())
            .rev()
            .filter(|&length| waiting[length] > 0)
            .all(|length| {
                needed += usize::from(waiting[length]) * (length + overhang) * (1 + overhang);
                needed <= self.usable_squares(free, length as u8).count()
            })
    }

    /// The free squares that some footprint of this length could cover.
    fn usable_squares(&self, free: &SquareSet, length: u8) -> SquareSet {
        let (long, short) = (length + self.spacing.padding(), 1 + self.spacing.padding());
        let [across, down] = [(long, short), (short, long)].map(|(width, height)| {
            let corners = erode_or_dilate(free.0, width, height, MorphologyOp::Erode);
            erode_or_dilate(corners, width, height, MorphologyOp::Dilate)
        });
        SquareSet(std::array::from_fn(|row| across[row] | down[row]))
    }
}

#[derive(Clone, Copy)]
enum MorphologyOp {
    /// From free squares to the top left corners of rectangles that fit in them.
    Erode,
    /// From corners to the squares that their rectangles cover.
    Dilate,
}

fn erode_or_dilate<const N: usize>(mut rows: [u32; N], width: u8, height: u8, smear: MorphologyOp) -> [u32; N] {
    for shift in doubling_shifts(width) {
        rows = rows.map(|row| match smear {
            MorphologyOp::Erode => row & row >> shift,
            MorphologyOp::Dilate => row | row << shift,
        });
    }
    for shift in doubling_shifts(height) {
        let at = |row: usize| rows.get(row).copied().unwrap_or(0);
        rows = std::array::from_fn(|row| match smear {
            MorphologyOp::Erode => rows[row] & at(row + shift),
            MorphologyOp::Dilate => rows[row] | at(row.wrapping_sub(shift)),
        });
    }
    rows
}

/// Shifts that stretch a span of 1 to `span`, doubling it while they can.
fn doubling_shifts(span: u8) -> impl Iterator<Item = usize> {
    let span = usize::from(span);
    (0..)
        .map(|power| 1 << power)
        .take_while(move |&done| done < span)
        .map(move |done| done.min(span - done))
}
