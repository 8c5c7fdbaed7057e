//! Times the slowest work that the rules allow, apart from the odds: placing a fleet that nearly fills its board, and
//! finding par on the largest chart.
//!
//! `cargo bench --no-default-features --bench limits` runs it.

use dead_reckoning::analysis::route::RouteFinder;
use dead_reckoning::rules::chart::{CHART_SIDE_RANGE, Chart, MAX_CARGO, Terrain};
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::{Grid, GridSize, Square};
use dead_reckoning::rules::options::{BOARD_SIDE_RANGE, FleetRules, MAX_SHIPS, ShipLengths, ShipSpacing};
use dead_reckoning::rules::packing::{FleetFitError, check_fit};
use dead_reckoning::rules::rng::{RngStream, Seed, SeededRng};
use rand::RngExt;
use rand::seq::IteratorRandom;
use std::time::{Duration, Instant};

const FLEET_COUNT: usize = 60;
const CHART_COUNT: usize = 10;
/// One square in this many of a random chart is land.
const SQUARES_PER_LAND_SQUARE: u32 = 6;

fn main() {
    let mut rng = Seed(1).rng(RngStream::Sampling, 0);
    time_placing_fleets(&mut rng);
    time_solving_charts(&mut rng);
}

/// Prints the longest time taken to place, or to refuse, a fleet that nearly fills its board.
fn time_placing_fleets(rng: &mut SeededRng) {
    let mut all_fleet_rules = Vec::new();
    while all_fleet_rules.len() < FLEET_COUNT {
        if let Some(fleet_rules) = draw_nearly_full_board(rng) {
            all_fleet_rules.push(fleet_rules);
        }
    }

    let mut slowest = Duration::ZERO;
    let mut gave_up_count = 0;
    for fleet_rules in &all_fleet_rules {
        let start = Instant::now();
        let result = check_fit(fleet_rules).and_then(|()| Fleet::random(fleet_rules, rng));
        slowest = slowest.max(start.elapsed());
        if matches!(result, Err(FleetFitError::GaveUp)) {
            gave_up_count += 1;
        }
    }
    println!(
        "Placing or refusing {FLEET_COUNT} fleets that nearly fill their boards: {} ms at worst; the search gave up on {}",
        slowest.as_millis(),
        gave_up_count,
    );
}

/// Prints the longest time taken to find par on a chart of the largest size. Charts that cannot be won do not count.
fn time_solving_charts(rng: &mut SeededRng) {
    let mut slowest = Duration::ZERO;
    let mut solved_count = 0;
    while solved_count < CHART_COUNT {
        let Some(chart) = draw_largest_chart(rng) else {
            continue;
        };
        let start = Instant::now();
        let route = RouteFinder::new(&chart).par_route();
        if route.is_ok() {
            slowest = slowest.max(start.elapsed());
            solved_count += 1;
        }
    }
    println!(
        "Solving {CHART_COUNT} charts of the largest size, with the most cargo: {} ms at worst",
        slowest.as_millis()
    );
}

/// Draws random fleet rules. `None` unless their ships take between nine tenths and all of the board.
fn draw_nearly_full_board(rng: &mut SeededRng) -> Option<FleetRules> {
    let cols = rng.random_range(BOARD_SIDE_RANGE);
    let rows = rng.random_range(BOARD_SIDE_RANGE);
    let size = GridSize::new(cols, rows);
    let spacing = ShipSpacing::from_apart(rng.random());
    let max_length = rng.random_range(2..=cols.max(rows));
    let ship_count = rng.random_range(5..=MAX_SHIPS);
    let lengths: Vec<u8> = (0..ship_count).map(|_| rng.random_range(2..=max_length)).collect();

    // Where ships lie apart, each ship and the board are counted with one more row and one more column.
    let padding = usize::from(spacing.padding());
    let padded_ship_area = |&length: &u8| (usize::from(length) + padding) * (1 + padding);
    let fleet_area: usize = lengths.iter().map(padded_ship_area).sum();
    let board_area = spacing.padded_size(size).area();
    if fleet_area < board_area * 9 / 10 || fleet_area > board_area {
        return None;
    }

    Some(FleetRules {
        size,
        lengths: ShipLengths::new(lengths).ok()?,
        spacing,
    })
}

/// Draws a chart of the largest size, with the most cargo and with scattered land. `None` if it is not valid.
fn draw_largest_chart(rng: &mut SeededRng) -> Option<Chart> {
    let side = *CHART_SIDE_RANGE.end() as u8;
    let size = GridSize::new(side, side);
    let mut terrain = Grid::from_fn(size, |_| {
        let is_land = rng.random_ratio(1, SQUARES_PER_LAND_SQUARE);
        if is_land { Terrain::Land } else { Terrain::Ocean }
    });

    let mut landmarks = vec![Terrain::Start, Terrain::Harbour];
    landmarks.extend([Terrain::Cargo; MAX_CARGO]);
    let squares: Vec<Square> = size.squares().sample(rng, landmarks.len());
    for (square, landmark) in squares.into_iter().zip(landmarks) {
        terrain[square] = landmark;
    }
    Chart::new(terrain).ok()
}
