//! The statistics of one level's games in the arena, and their form as text.

use crate::strategy::OpponentLevel;
use serde::Serialize;
use std::collections::BTreeMap;
use std::time::Duration;

/// The printed histogram groups numbers of shots into bins, whose width is a multiple of this.
const BIN_WIDTH_STEP: usize = 5;
/// The bins are one step wider for each time that this goes into the gap between the best and the worst game.
const SHOT_RANGE_PER_STEP: usize = 100;
/// The number of characters in the longest bar of the printed histogram.
const MAX_BAR_LENGTH: usize = 40;

/// The measurements of one game in the arena.
pub struct ArenaGameResult {
    pub shots: usize,
    /// The number of volleys.
    pub moves: usize,
    /// The time that all the moves took.
    pub total_time: Duration,
    pub slowest_move: Duration,
}

/// The statistics of one level's games. The fields' names are those that `arena --json` prints.
#[derive(Serialize)]
pub struct ArenaReport {
    level: OpponentLevel,
    /// The number of counted games.
    games: usize,
    /// The mean number of shots in a game.
    mean: f64,
    /// The standard error of the mean.
    error: f64,
    /// The median number of shots in a game.
    median: f64,
    /// How many games took each number of shots.
    histogram: BTreeMap<usize, usize>,
    /// The mean time of a move, in milliseconds.
    ms_per_move: f64,
    slowest_move_ms: f64,
}

impl ArenaReport {
    pub fn new(level: OpponentLevel, mut results: Vec<ArenaGameResult>) -> Self {
        // The median needs this order. It also makes the sums below the same, whichever thread played which game.
        results.sort_by_key(|result| result.shots);
        let games = results.len();

        let sorted_shots: Vec<f64> = results.iter().map(|result| result.shots as f64).collect();
        let mean = sorted_shots.iter().sum::<f64>() / games as f64;
        let squared_deviations: f64 = sorted_shots.iter().map(|shots| (shots - mean).powi(2)).sum();
        let degrees_of_freedom = games.max(2) - 1;
        let variance = squared_deviations / degrees_of_freedom as f64;

        let mut histogram = BTreeMap::new();
        let mut total_moves = 0;
        let mut total_time = Duration::ZERO;
        let mut slowest_move = Duration::ZERO;
        for result in &results {
            *histogram.entry(result.shots).or_default() += 1;
            total_moves += result.moves;
            total_time += result.total_time;
            slowest_move = slowest_move.max(result.slowest_move);
        }

        Self {
            level,
            games,
            mean,
            error: (variance / games as f64).sqrt(),
            median: median(&sorted_shots),
            histogram,
            ms_per_move: milliseconds(total_time) / total_moves as f64,
            slowest_move_ms: milliseconds(slowest_move),
        }
    }

    /// The report as text: a summary, and then a bar for each bin of the histogram that has a game in it.
    pub fn lines(&self) -> Vec<String> {
        let bin_width = self.bin_width();
        let mut games_by_bin_start: BTreeMap<usize, usize> = BTreeMap::new();
        for (shots, games) in &self.histogram {
            let bin_start = shots / bin_width * bin_width;
            *games_by_bin_start.entry(bin_start).or_default() += games;
        }
        let games_in_fullest_bin = games_by_bin_start.values().copied().max().unwrap_or(1);

        let mut lines = vec![self.summary_line()];
        for (bin_start, games) in games_by_bin_start {
            let bin_end = bin_start + bin_width - 1;
            let bar = "#".repeat((games * MAX_BAR_LENGTH).div_ceil(games_in_fullest_bin));
            lines.push(format!("  {bin_start:3}-{bin_end:<3} {games:7} {bar}"));
        }
        lines
    }

    fn summary_line(&self) -> String {
        format!(
            "{}: mean {:.2} ± {:.2} shots, median {}, {} games, {:.3} ms a move (slowest {:.1})",
            self.level.name(),
            self.mean,
            self.error,
            self.median,
            self.games,
            self.ms_per_move,
            self.slowest_move_ms
        )
    }

    /// How many numbers of shots share one bar. It grows with their range, so that there are about 20 bars at most.
    fn bin_width(&self) -> usize {
        let fewest_shots = self.histogram.keys().min().unwrap_or(&0);
        let most_shots = self.histogram.keys().max().unwrap_or(&0);
        ((most_shots - fewest_shots) / SHOT_RANGE_PER_STEP + 1) * BIN_WIDTH_STEP
    }
}

/// The middle value, or the mean of the two middle values. It is 0 if there are none.
fn median(sorted_values: &[f64]) -> f64 {
    let count = sorted_values.len();
    if count == 0 {
        return 0.0;
    }
    (sorted_values[count / 2] + sorted_values[(count - 1) / 2]) / 2.0
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
