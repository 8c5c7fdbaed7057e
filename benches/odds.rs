//! Measures the error of estimated odds on boards of many kinds. Each estimate is compared with an exact count or,
//! where that is too costly, with a second estimate from another seed.
//!
//! `cargo bench --no-default-features --bench odds` runs it, and takes a few minutes and 1 GB of memory.

use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::{GridSize, Square};
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::rules::options::{FleetRules, ShipLengths, ShipSpacing};
use dead_reckoning::rules::rng::{RngStream, Seed};
use dead_reckoning::strategy::odds::{Odds, OddsPrecision, SamplePool};
use dead_reckoning::strategy::{ComputerShooter, OpponentLevel};
use rand::seq::SliceRandom;
use std::time::{Duration, Instant};

/// The boards that are measured. Each has one row of the table.
const BOARDS: [Board; 16] = [
    Board::new(10, 10, ShipSpacing::Touching, &[0, 1, 2, 1, 1]),
    Board::new(14, 14, ShipSpacing::Touching, &[0, 1, 2, 1, 1]),
    Board::new(10, 10, ShipSpacing::Apart, &[4, 3, 2, 1]),
    Board::new(8, 8, ShipSpacing::Apart, &[4, 3, 2, 1]),
    Board::new(10, 10, ShipSpacing::Apart, &[0, 16]),
    Board::new(10, 10, ShipSpacing::Apart, &[0, 0, 11]),
    Board::new(10, 10, ShipSpacing::Apart, &[20]),
    Board::new(10, 10, ShipSpacing::Touching, &[0, 30]),
    Board::new(10, 10, ShipSpacing::Touching, &[0, 0, 0, 18]),
    Board::new(8, 8, ShipSpacing::Touching, &[0, 3, 4, 2, 1]),
    Board::new(26, 5, ShipSpacing::Apart, &[0, 5, 4, 3]),
    Board::new(12, 12, ShipSpacing::Apart, &[3, 6, 5, 3]),
    Board::new(15, 15, ShipSpacing::Touching, &[0, 2, 3, 2, 2, 1]),
    Board::new(20, 20, ShipSpacing::Touching, &[0, 6, 5, 4, 3, 2]),
    Board::new(26, 26, ShipSpacing::Touching, &[30]),
    Board::new(26, 26, ShipSpacing::Apart, &[0, 8, 8, 6, 5, 3]),
];
/// A position is taken from a game when each of these percentages of the squares has been fired at.
const STAGE_PERCENTS: [usize; 4] = [2, 6, 12, 25];
/// The most steps that an exact count for comparison may take. It is ten times what the game allows itself.
const MAX_COUNTING_STEPS: usize = 30_000_000;

/// A board and a fleet to measure the odds on.
struct Board {
    size: GridSize,
    spacing: ShipSpacing,
    /// How many ships there are of each length, from a length of 1 upwards.
    ship_counts: &'static [usize],
}

impl Board {
    const fn new(cols: u8, rows: u8, spacing: ShipSpacing, ship_counts: &'static [usize]) -> Self {
        Self {
            size: GridSize::new(cols, rows),
            spacing,
            ship_counts,
        }
    }

    /// The length of each ship, longest first.
    fn ship_lengths(&self) -> Vec<u8> {
        let mut lengths = Vec::new();
        for (index, &count) in self.ship_counts.iter().enumerate().rev() {
            let length = index as u8 + 1;
            lengths.extend(std::iter::repeat_n(length, count));
        }
        lengths
    }

    /// The board's name in the table, such as `10x10 1×4 2×3 apart` for one ship of 4 and two of 3.
    fn label(&self) -> String {
        let mut words = vec![self.size.to_string()];
        for equal_lengths in self.ship_lengths().chunk_by(PartialEq::eq) {
            words.push(format!("{}×{}", equal_lengths.len(), equal_lengths[0]));
        }
        if self.spacing == ShipSpacing::Apart {
            words.push("apart".into());
        }
        words.join(" ")
    }
}

/// The results for the positions of one board. A *gap* is the largest difference between two sets of odds on any
/// square.
#[derive(Default)]
struct Measurements {
    /// How many positions had exact odds.
    exact_count: usize,
    /// How many positions had only rough odds.
    rough_count: usize,
    /// The gap for each estimate that could be compared with an exact count.
    gaps_from_count: Vec<f64>,
    /// The gap for each of the other estimates, when compared with one from another seed.
    gaps_between_seeds: Vec<f64>,
    /// The longest time that one position's odds took.
    slowest: Duration,
}

impl Measurements {
    /// Computes the odds of one position, and adds what is found about them.
    fn measure(&mut self, intel: &Intel) {
        let start = Instant::now();
        let Ok(odds) = Odds::compute(intel) else {
            return;
        };
        self.slowest = self.slowest.max(start.elapsed());

        match odds.precision() {
            OddsPrecision::Exact => self.exact_count += 1,
            OddsPrecision::Rough => self.rough_count += 1,
            OddsPrecision::Estimated => self.check_estimate(intel, &odds),
        }
    }

    /// Records the gap between an estimate and an exact count, or failing that a second estimate.
    fn check_estimate(&mut self, intel: &Intel, estimate: &Odds) {
        if let Some(counted) = Odds::count_exactly(intel, MAX_COUNTING_STEPS) {
            self.gaps_from_count.push(largest_gap(intel, estimate, &counted));
            return;
        }

        let mut independent_samples = SamplePool::with_seed(1);
        if let Ok(second_estimate) = Odds::compute_reusing_samples(intel, &mut independent_samples) {
            let gap = largest_gap(intel, estimate, &second_estimate);
            self.gaps_between_seeds.push(gap);
        }
    }
}

fn main() {
    println!("The largest gap on any square, and in how many positions it was looked for. Rough ones are left out.");
    print_row(["Board", "Exact", "Rough", "From a count", "Between seeds", "Slowest"]);

    for board in BOARDS {
        let Ok(lengths) = ShipLengths::new(board.ship_lengths()) else {
            continue;
        };
        let fleet_rules = FleetRules {
            size: board.size,
            lengths,
            spacing: board.spacing,
        };

        let mut measurements = Measurements::default();
        for intel in positions_to_measure(&fleet_rules) {
            measurements.measure(&intel);
        }
        print_row([
            &board.label(),
            &measurements.exact_count.to_string(),
            &measurements.rough_count.to_string(),
            &format_gaps(&measurements.gaps_from_count),
            &format_gaps(&measurements.gaps_between_seeds),
            &format!("{} ms", measurements.slowest.as_millis()),
        ]);
    }
}

fn print_row(cells: [&str; 6]) {
    let [board, exact, rough, from_count, between_seeds, slowest] = cells;
    println!("{board:40}{exact:>6}{rough:>6}{from_count:>16}{between_seeds:>16}{slowest:>10}");
}

/// The largest of the gaps and how many there are, such as `0.013 in 4`.
fn format_gaps(gaps: &[f64]) -> String {
    match gaps.iter().copied().reduce(f64::max) {
        Some(largest) => format!("{largest:.3} in {}", gaps.len()),
        None => "-".into(),
    }
}

/// The largest difference between two sets of odds on any square that may be fired at.
fn largest_gap(intel: &Intel, one: &Odds, other: &Odds) -> f64 {
    intel
        .legal_targets()
        .map(|square| (one.chance[square] - other.chance[square]).abs())
        .fold(0.0, f64::max)
}

/// The empty board, then stages of a Lieutenant's game, and then stages of a game of random shots, which leaves many
/// ships wounded.
fn positions_to_measure(fleet_rules: &FleetRules) -> Vec<Intel> {
    let seed = Seed(1);
    let mut positions = vec![Intel::new(fleet_rules)];
    let Ok(fleet) = Fleet::random(fleet_rules, &mut seed.rng(RngStream::FirstFleet, 0)) else {
        return positions;
    };

    let lieutenant = ComputerShooter::new(OpponentLevel::Lieutenant, seed);
    let lieutenant_target = |intel: &Intel| lieutenant.choose_volley(intel, 1).pop();
    positions.extend(stages_of_game(fleet_rules, &fleet, lieutenant_target));

    let mut shuffled: Vec<Square> = fleet_rules.size.squares().collect();
    shuffled.shuffle(&mut seed.rng(RngStream::Aiming, 0));
    let random_target = |intel: &Intel| shuffled.iter().copied().find(|&square| intel.check_aim(square).is_ok());
    positions.extend(stages_of_game(fleet_rules, &fleet, random_target));

    positions
}

/// Fires at the fleet until `choose_target` gives no square, and returns the position at each of [`STAGE_PERCENTS`].
fn stages_of_game(
    fleet_rules: &FleetRules,
    fleet: &Fleet,
    choose_target: impl Fn(&Intel) -> Option<Square>,
) -> Vec<Intel> {
    let area = fleet_rules.size.area();
    let stage_shot_counts = STAGE_PERCENTS.map(|percent| (percent * area).div_ceil(100));

    let mut stages = Vec::new();
    let mut intel = Intel::new(fleet_rules);
    for shot_count in 1..=area {
        let Some(square) = choose_target(&intel) else {
            break;
        };
        fleet.receive_shot(square, &mut intel);
        if stage_shot_counts.contains(&shot_count) {
            stages.push(intel.clone());
        }
    }
    stages
}
