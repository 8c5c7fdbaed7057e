//! Benchmarks of the game's thinking, other than its strength.

pub mod chances;
pub mod limits;
pub mod odds;

use std::time::{Duration, Instant};

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}
