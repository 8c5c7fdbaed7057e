//! A backtracking search that packs ships' footprints onto a board.
//!
//! Each step takes the first free square in reading order, and either starts a ship there or leaves it empty.
//!
//! An unlucky early choice can hide every packing, so the search is made in several runs, with different preferences
//! and with step limits that grow. Dead ends are remembered from run to run, so the runs also add up to a proof when
//! nothing fits.

use crate::rules::grid::{GridSize, Square};
use crate::rules::options::{BOARD_SIDE_RANGE, FleetRules, ShipSpacing};
use crate::rules::placement::{Orientation, Placement};
use crate::rules::rng::SeededRng;
use crate::rules::square_set::{Footprint, SquareSet};
use rand::RngExt;
use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;
use std::array;
use std::cmp::Reverse;

/// The step limit of a first try. Limits are in steps, never in time, so that an outcome is the same on every machine.
pub const QUICK_STEP_LIMIT: usize = 20_000;
/// The step limit of the search that has the last word on whether a fleet fits.
pub const THOROUGH_STEP_LIMIT: usize = 120_000;

/// The step limit of the shortest runs. Successive runs get 1, 2, 1, 4, 1, 2, 1, 8, … times as many.
const SHORTEST_RUN_STEPS: usize = 200;
/// The values of [`PackingSearch::shuffle_probability`] that the runs cycle through.
const SHUFFLE_PROBABILITIES: [f64; 5] = [0.3, 0.0, 0.05, 1.0, 0.15];

const MAX_SHIP_LENGTH: u8 = *BOARD_SIDE_RANGE.end();

/// How a search ended.
pub enum PackingOutcome {
    /// It found these placements, which are listed longest first.
    Packed(Vec<Placement>),
    /// It proved that there is no packing.
    Impossible,
    /// It reached its step limit first.
    OutOfSteps,
}

/// How many ships of each length are still to be placed. The index is the length.
type UnplacedCounts = [u8; MAX_SHIP_LENGTH as usize + 1];

/// What is left to do at one point in the search.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Subproblem {
    /// The squares that footprints may still take.
    free: SquareSet,
    unplaced: UnplacedCounts,
}

/// The state of a search, through all its runs.
struct PackingSearch<'a> {
    size: GridSize,
    spacing: ShipSpacing,
    rng: &'a mut SeededRng,
    /// The subproblems that have been proved impossible, in this run or an earlier one.
    dead_ends: FxHashSet<Subproblem>,
    /// The ships that are placed on the way to the current subproblem.
    placed: Vec<Placement>,
    /// How many more steps the current run may take.
    steps_left: usize,
    /// The orientation that the current run tries first.
    preferred_orientation: Orientation,
    /// The chance that a step tries its placements in random order, and not longest first.
    shuffle_probability: f64,
}

/// Searches for a placement for each of `lengths` whose footprint is clear of the others and of the `occupied` squares.
pub fn pack(
    fleet_rules: &FleetRules,
    occupied: &SquareSet,
    lengths: &[u8],
    step_limit: usize,
    rng: &mut SeededRng,
) -> PackingOutcome {
    let FleetRules { size, spacing, .. } = *fleet_rules;
    let padded_squares = spacing.padded_size(size).squares();
    let mut whole_problem = Subproblem {
        free: padded_squares.filter(|&square| !occupied.contains(square)).collect(),
        unplaced: UnplacedCounts::default(),
    };
    for &length in lengths {
        whole_problem.unplaced[usize::from(length)] += 1;
    }

    let preferred_orientation = if rng.random() {
        Orientation::Horizontal
    } else {
        Orientation::Vertical
    };
    let mut search = PackingSearch {
        size,
        spacing,
        rng,
        dead_ends: FxHashSet::default(),
        placed: Vec::new(),
        steps_left: 0,
        preferred_orientation,
        shuffle_probability: 0.0,
    };

    let mut run_number = 0_usize;
    let mut unspent_steps = step_limit;
    while unspent_steps > 0 {
        run_number += 1;
        let run_steps = (SHORTEST_RUN_STEPS << run_number.trailing_zeros()).min(unspent_steps);
        unspent_steps -= run_steps;

        // The orientation changes with every run and the probability with every second, to try every pairing.
        search.steps_left = run_steps;
        search.preferred_orientation = search.preferred_orientation.rotated();
        search.shuffle_probability = SHUFFLE_PROBABILITIES[(run_number / 2) % SHUFFLE_PROBABILITIES.len()];

        let outcome = search.backtrack(whole_problem);
        if !matches!(outcome, PackingOutcome::OutOfSteps) {
            return outcome;
        }
    }
    PackingOutcome::OutOfSteps
}

impl Subproblem {
    /// Each length of which some ship is still to be placed, shortest first.
    fn unplaced_lengths(&self) -> impl DoubleEndedIterator<Item = u8> {
        (1..self.unplaced.len() as u8).filter(|&length| self.unplaced[usize::from(length)] > 0)
    }
}

impl PackingSearch<'_> {
    /// Takes one step, and searches on from each choice that it offers.
    fn backtrack(&mut self, mut problem: Subproblem) -> PackingOutcome {
        let Some(shortest_length) = problem.unplaced_lengths().next() else {
            let mut placements = std::mem::take(&mut self.placed);
            placements.sort_by_key(|placement| Reverse(placement.length()));
            return PackingOutcome::Packed(placements);
        };
        if self.steps_left == 0 {
            return PackingOutcome::OutOfSteps;
        }
        self.steps_left -= 1;

        // A square that even the shortest ship cannot cover is as good as occupied.
        problem.free = self.usable_squares(&problem.free, shortest_length);
        let Some(first_free) = problem.free.first() else {
            return PackingOutcome::Impossible;
        };
        if !self.has_room(&problem) || self.dead_ends.contains(&problem) {
            return PackingOutcome::Impossible;
        }

        // Try each ship that can start at the first free square.
        let placements = self.placements_to_try(first_free, &problem);
        for placement in placements {
            let mut with_ship_placed = problem;
            with_ship_placed.free.toggle(Footprint::new(placement, self.spacing));
            with_ship_placed.unplaced[usize::from(placement.length())] -= 1;

            self.placed.push(placement);
            let outcome = self.backtrack(with_ship_placed);
            self.placed.pop();
            if !matches!(outcome, PackingOutcome::Impossible) {
                return outcome;
            }
        }

        // None led to a packing, so leave that square empty.
        let single_square = Footprint::new(first_free.into(), ShipSpacing::Touching);
        let mut with_square_empty = problem;
        with_square_empty.free.toggle(single_square);
        let outcome = self.backtrack(with_square_empty);
        if matches!(outcome, PackingOutcome::Impossible) {
            self.dead_ends.insert(problem);
        }
        outcome
    }

    /// The placements of unplaced ships that start at `first` and fit in the free squares. They are listed longest
    /// first, unless this step is drawn to shuffle them.
    fn placements_to_try(&mut self, first: Square, problem: &Subproblem) -> Vec<Placement> {
        let occupied = SquareSet(problem.free.0.map(|row_bits| !row_bits));
        let mut placements = Vec::new();
        for length in problem.unplaced_lengths().rev() {
            for orientation in [self.preferred_orientation, self.preferred_orientation.rotated()] {
                let placement = Placement::new(first, length, orientation);
                if self.size.contains(placement.last()) && !occupied.intersects(Footprint::new(placement, self.spacing))
                {
                    placements.push(placement);
                }
            }
        }
        // A ship of one square is the same in both orientations.
        placements.dedup();

        if self.rng.random_bool(self.shuffle_probability) {
            placements.shuffle(self.rng);
        }
        placements
    }

    /// Whether, for each length, the footprints of the unplaced ships of that length or more need no more squares than
    /// such ships can reach.
    fn has_room(&self, problem: &Subproblem) -> bool {
        let padding = usize::from(self.spacing.padding());
        let mut squares_needed = 0;
        for length in problem.unplaced_lengths().rev() {
            let ship_count = usize::from(problem.unplaced[usize::from(length)]);
            let footprint_area = (usize::from(length) + padding) * (1 + padding);
            squares_needed += ship_count * footprint_area;
            if squares_needed > self.usable_squares(&problem.free, length).count() {
                return false;
            }
        }
        true
    }

    /// The free squares that the footprint of some ship of this length could cover.
    fn usable_squares(&self, free: &SquareSet, length: u8) -> SquareSet {
        let long_side = length + self.spacing.padding();
        let short_side = 1 + self.spacing.padding();
        let horizontal = squares_in_rectangles(free, long_side, short_side);
        let vertical = squares_in_rectangles(free, short_side, long_side);
        SquareSet(array::from_fn(|row| horizontal.0[row] | vertical.0[row]))
    }
}

/// The squares that belong to some rectangle of this size which lies wholly in `set`.
fn squares_in_rectangles(set: &SquareSet, width: u8, height: u8) -> SquareSet {
    let corners = erode(set, width, height);
    dilate(&corners, width, height)
}

/// The top left corners of the rectangles of this size that lie wholly in `set`.
fn erode(set: &SquareSet, width: u8, height: u8) -> SquareSet {
    let mut rows = set.0;
    for shift in doubling_shifts(width) {
        rows = rows.map(|row_bits| row_bits & (row_bits >> shift));
    }
    for shift in doubling_shifts(height) {
        rows = array::from_fn(|row| {
            let bits_below = rows.get(row + shift).copied().unwrap_or(0);
            rows[row] & bits_below
        });
    }
    SquareSet(rows)
}

/// The squares of the rectangles of this size whose top left corners are `corners`.
fn dilate(corners: &SquareSet, width: u8, height: u8) -> SquareSet {
    let mut rows = corners.0;
    for shift in doubling_shifts(width) {
        rows = rows.map(|row_bits| row_bits | (row_bits << shift));
    }
    for shift in doubling_shifts(height) {
        rows = array::from_fn(|row| {
            let bits_above = if row >= shift { rows[row - shift] } else { 0 };
            rows[row] | bits_above
        });
    }
    SquareSet(rows)
}

/// The shifts that stretch a run of one square to a run of `span`, when each combines the run with a shifted copy of
/// itself. Each doubles the run, except that the last adds only what is missing: for a span of 7 they are 1, 2 and 3.
fn doubling_shifts(span: u8) -> impl Iterator<Item = usize> {
    let span = usize::from(span);
    let powers_of_two = (0..).map(|exponent| 1 << exponent);
    powers_of_two
        .take_while(move |&run_length| run_length < span)
        .map(move |run_length| run_length.min(span - run_length))
}
