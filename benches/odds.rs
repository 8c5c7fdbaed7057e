//! How far the odds are from an exact count or, where none can be had, from an estimate with other dice.
//!
//! It takes a few minutes and 1 GB of memory.

use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::{GridSize, Square};
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::rules::options::{FleetRules, ShipLengths, ShipSpacing};
use dead_reckoning::rules::rng::{RngStream, Seed};
use dead_reckoning::strategy::odds::{Odds, OddsPrecision, SamplePool};
use dead_reckoning::strategy::{ComputerShooter, OpponentLevel};
use rand::seq::SliceRandom;
use std::time::{Duration, Instant};

/// Columns, rows, spacing, and the number of ships of each length from 1 upwards.
const BOARDS: [(u8, u8, ShipSpacing, &[usize]); 16] = [
    (10, 10, ShipSpacing::Touching, &[0, 1, 2, 1, 1]),
    (14, 14, ShipSpacing::Touching, &[0, 1, 2, 1, 1]),
    (10, 10, ShipSpacing::Apart, &[4, 3, 2, 1]),
    (8, 8, ShipSpacing::Apart, &[4, 3, 2, 1]),
    (10, 10, ShipSpacing::Apart, &[0, 16]),
    (10, 10, ShipSpacing::Apart, &[0, 0, 11]),
    (10, 10, ShipSpacing::Apart, &[20]),
    (10, 10, ShipSpacing::Touching, &[0, 30]),
    (10, 10, ShipSpacing::Touching, &[0, 0, 0, 18]),
    (8, 8, ShipSpacing::Touching, &[0, 3, 4, 2, 1]),
    (26, 5, ShipSpacing::Apart, &[0, 5, 4, 3]),
    (12, 12, ShipSpacing::Apart, &[3, 6, 5, 3]),
    (15, 15, ShipSpacing::Touching, &[0, 2, 3, 2, 2, 1]),
    (20, 20, ShipSpacing::Touching, &[0, 6, 5, 4, 3, 2]),
    (26, 26, ShipSpacing::Touching, &[30]),
    (26, 26, ShipSpacing::Apart, &[0, 8, 8, 6, 5, 3]),
];
/// Positions are taken when these hundredths of the squares have been fired at.
const STAGES: [usize; 4] = [2, 6, 12, 25];
/// Ten times what the game allows itself.
const STEPS_TO_CHECK: usize = 30_000_000;

#[derive(Default)]
struct Findings {
    exact: usize,
    rough: usize,
    errors: Vec<f64>,
    disagreements: Vec<f64>,
    slowest: Duration,
}

fn main() {
    println!("The largest gap on any square, and in how many positions it was looked for. Rough ones are left out.");
    let row = |[board, exact, rough, error, seeds, slowest]: [&str; 6]| {
        format!("{board:40}{exact:>6}{rough:>6}{error:>16}{seeds:>16}{slowest:>10}")
    };
    println!(
        "{}",
        row(["Board", "Exact", "Rough", "From a count", "Between seeds", "Slowest"])
    );
    for (cols, rows, spacing, ships) in BOARDS {
        let kinds = || {
            (1..=ships.len() as u8)
                .zip(ships)
                .rev()
                .filter(|&(_, &count)| count > 0)
        };
        let Ok(lengths) = ShipLengths::new(kinds().flat_map(|(length, &count)| vec![length; count]).collect()) else {
            continue;
        };
        let waters = FleetRules {
            size: GridSize::new(cols, rows),
            lengths,
            spacing,
        };
        let mut findings = Findings::default();
        positions(&waters).iter().for_each(|intel| findings.check(intel));

        let fleet: Vec<String> = kinds().map(|(length, count)| format!("{count}×{length}")).collect();
        let board = format!(
            "{} {}{}",
            waters.size,
            fleet.join(" "),
            if spacing == ShipSpacing::Apart { " apart" } else { "" }
        );
        let worst = |gaps: &[f64]| match gaps.iter().copied().reduce(f64::max) {
            Some(worst) => format!("{worst:.3} in {}", gaps.len()),
            None => "-".into(),
        };
        let Findings {
            exact,
            rough,
            errors,
            disagreements,
            slowest,
        } = findings;
        let slowest = format!("{} ms", slowest.as_millis());
        println!(
            "{}",
            row([
                &board,
                &exact.to_string(),
                &rough.to_string(),
                &worst(&errors),
                &worst(&disagreements),
                &slowest,
            ])
        );
    }
}

/// The empty board, stages of a Lieutenant's game, and stages of shots at random, which leave many ships wounded.
fn positions(waters: &FleetRules) -> Vec<Intel> {
    let (seed, mut positions) = (Seed(1), vec![Intel::new(waters)]);
    let Ok(fleet) = Fleet::random(waters, &mut seed.rng(RngStream::FirstFleet, 0)) else {
        return positions;
    };
    let mut shuffled: Vec<Square> = waters.size.squares().collect();
    shuffled.shuffle(&mut seed.rng(RngStream::Aiming, 0));
    let in_play = |intel: &Intel| {
        ComputerShooter::new(OpponentLevel::Lieutenant, seed)
            .choose_volley(intel, 1)
            .pop()
    };
    let at_random = |intel: &Intel| shuffled.iter().copied().find(|&square| intel.check_aim(square).is_ok());
    for aim in [&in_play as &dyn Fn(&Intel) -> Option<Square>, &at_random] {
        let mut intel = Intel::new(waters);
        for shots in 1..=waters.size.area() {
            let Some(square) = aim(&intel) else { break };
            fleet.receive_shot(square, &mut intel);
            if STAGES
                .iter()
                .any(|stage| (stage * waters.size.area()).div_ceil(100) == shots)
            {
                positions.push(intel.clone());
            }
        }
    }
    positions
}

impl Findings {
    fn check(&mut self, intel: &Intel) {
        let start = Instant::now();
        let Ok(odds) = Odds::compute(intel) else { return };
        self.slowest = self.slowest.max(start.elapsed());
        let gap = |other: Odds| {
            intel
                .legal_targets()
                .map(|at| (odds.chance[at] - other.chance[at]).abs())
                .fold(0.0, f64::max)
        };
        match odds.precision() {
            OddsPrecision::Exact => self.exact += 1,
            OddsPrecision::Rough => self.rough += 1,
            OddsPrecision::Estimated => match Odds::count_exactly(intel, STEPS_TO_CHECK) {
                Some(counted) => self.errors.push(gap(counted)),
                None => self
                    .disagreements
                    .extend(Odds::compute_reusing_samples(intel, &mut SamplePool::with_seed(1)).map(gap)),
            },
        }
    }
}
