//! The slowest work that the rules allow, apart from the odds.

use dead_reckoning::analysis::route::RouteFinder;
use dead_reckoning::rules::chart::{self, Chart, Terrain};
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::{Grid, GridSize, Square};
use dead_reckoning::rules::options::{BOARD_SIDE_RANGE, FleetRules, MAX_SHIPS, ShipLengths, ShipSpacing};
use dead_reckoning::rules::packing::{FleetFitError, check_fit};
use dead_reckoning::rules::rng::{RngStream, Seed, SeededRng};
use rand::RngExt;
use rand::seq::IteratorRandom;
use std::iter;
use std::time::{Duration, Instant};

const FLEETS: usize = 60;
const CHARTS: usize = 10;

fn main() {
    let dice = &mut Seed(1).rng(RngStream::Sampling, 0);
    let fleets: Vec<FleetRules> = iter::repeat_with(|| nearly_full(dice)).flatten().take(FLEETS).collect();
    let mut place = |waters| timed(|| check_fit(waters).and_then(|()| Fleet::random(waters, dice)));
    let placed: Vec<_> = fleets.iter().map(&mut place).collect();
    println!(
        "Placing or refusing {FLEETS} fleets that nearly fill their boards: {} ms at worst; the search gave up on {}",
        placed.iter().map(|(_, time)| time.as_millis()).max().unwrap_or(0),
        placed
            .iter()
            .filter(|(fleet, _)| matches!(fleet, Err(FleetFitError::GaveUp)))
            .count(),
    );
    let charts = iter::repeat_with(|| largest_chart(dice)).flatten();
    let solved = charts
        .map(|chart| timed(|| RouteFinder::new(&chart).par_route()))
        .filter(|(route, _)| route.is_ok());
    let slowest = solved.take(CHARTS).map(|(_, time)| time.as_millis()).max().unwrap_or(0);
    println!("Solving {CHARTS} charts of the largest size, with the most cargo: {slowest} ms at worst");
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// Ships that take nine tenths of the room or more.
fn nearly_full(dice: &mut SeededRng) -> Option<FleetRules> {
    let size = GridSize::new(dice.random_range(BOARD_SIDE_RANGE), dice.random_range(BOARD_SIDE_RANGE));
    let (spacing, longest) = (
        ShipSpacing::from_apart(dice.random()),
        dice.random_range(2..=size.cols.max(size.rows)),
    );
    let lengths: Vec<u8> = (0..dice.random_range(5..=MAX_SHIPS))
        .map(|_| dice.random_range(2..=longest))
        .collect();
    let (extra, room) = (usize::from(spacing.padding()), spacing.padded_size(size).area());
    let taken: usize = lengths
        .iter()
        .map(|&length| (usize::from(length) + extra) * (1 + extra))
        .sum();
    (room * 9 / 10..=room).contains(&taken).then_some(FleetRules {
        size,
        lengths: ShipLengths::new(lengths).ok()?,
        spacing,
    })
}

fn largest_chart(dice: &mut SeededRng) -> Option<Chart> {
    let size = GridSize::new(
        *chart::CHART_SIDE_RANGE.end() as u8,
        *chart::CHART_SIDE_RANGE.end() as u8,
    );
    let mut terrain = Grid::from_fn(size, |_| {
        if dice.random_ratio(1, 6) {
            Terrain::Land
        } else {
            Terrain::Ocean
        }
    });
    let marks = [Terrain::Start, Terrain::Harbour]
        .into_iter()
        .chain([Terrain::Cargo; chart::MAX_CARGO]);
    let squares: Vec<Square> = size.squares().sample(dice, 2 + chart::MAX_CARGO);
    squares
        .into_iter()
        .zip(marks)
        .for_each(|(square, mark)| terrain[square] = mark);
    Chart::new(terrain).ok()
}
