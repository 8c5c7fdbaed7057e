//! How long it takes to make a Logic board, and to give a hint or a review in Sonar.

use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::{HUNT_BOARD_SIZE, Hunt, HuntVariant};
use dead_reckoning::rules::rng::{RngStream, Seed};
use dead_reckoning::teaching::logic::{LogicDifficulty, generate};
use dead_reckoning::teaching::sonar::{SonarClues, SonarHint, review};
use rand::RngExt;
use std::hint::black_box;
use std::time::{Duration, Instant};

const BOARDS: u64 = 10_000;
const GAMES: u64 = 1000;

fn main() {
    for difficulty in LogicDifficulty::ALL {
        let mut times = Timings::default();
        for seed in 0..BOARDS {
            times.measure(|| generate(Seed(seed), difficulty));
        }
        times.print(&format!("{} Logic boards", difficulty.name()));
    }
    measure_sonar();
}

/// Plays games in which half of the shots are hints, and the others are at random.
fn measure_sonar() {
    let mut hint_times = Timings::default();
    let mut review_times = Timings::default();
    let mut certain_count = 0;
    let mut proved_count = 0;
    for seed in 0..GAMES {
        let mut rng = Seed(seed).rng(RngStream::Sampling, 0);
        let ships = Hunt::setup_board(HuntVariant::Sonar, &mut rng).ships();
        let mut shots = Vec::new();
        while let Some(hint) = hint_times.measure(|| SonarHint::new(&SonarClues::new(ships, &[], &shots))) {
            certain_count += usize::from(hint.percent() == 100);
            proved_count += usize::from(hint.idea().is_some());
            let col = rng.random_range(0..HUNT_BOARD_SIZE.cols);
            let row = rng.random_range(0..HUNT_BOARD_SIZE.rows);
            shots.push(if rng.random() {
                hint.square()
            } else {
                Square::new(col, row)
            });
        }
        review_times.measure(|| review(ships, &[], &shots));
    }
    hint_times.print("Sonar hints");
    review_times.print("Sonar reviews");
    println!("The named ideas proved a ship in {proved_count} of {certain_count} positions that had a certain square");
}

/// How long each run of some work took.
#[derive(Default)]
struct Timings(Vec<Duration>);

impl Timings {
    fn measure<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = black_box(work());
        self.0.push(start.elapsed());
        result
    }

    fn print(&self, name: &str) {
        let count = self.0.len();
        let mean = self.0.iter().sum::<Duration>() / count as u32;
        let worst = self.0.iter().max().copied().unwrap_or_default();
        println!("{name} ({count}): {mean:.2?} on average, {worst:.2?} at worst");
    }
}
