//! The figures of one level's games.

use crate::strategy::OpponentLevel;
use serde::Serialize;
use std::collections::BTreeMap;
use std::time::Duration;

#[derive(Serialize)]
pub struct ArenaReport {
    level: OpponentLevel,
    games: usize,
    mean: f64,
    /// The standard error of the mean.
    error: f64,
    median: f64,
    /// How many games took each number of shots.
    histogram: BTreeMap<usize, usize>,
    ms_per_move: f64,
    slowest_move_ms: f64,
}

pub struct ArenaGameResult {
    pub shots: usize,
    pub moves: usize,
    pub total_time: Duration,
    pub slowest_move: Duration,
}

impl ArenaReport {
    pub fn new(level: OpponentLevel, mut played: Vec<ArenaGameResult>) -> Self {
        played.sort_by_key(|game| game.shots);
        let games = played.len();
        let shots = |place: usize| played.get(place).map_or(0.0, |game| game.shots as f64);
        let mean = (0..games).map(shots).sum::<f64>() / games as f64;
        let variance = (0..games).map(|place| (shots(place) - mean).powi(2)).sum::<f64>() / (games.max(2) - 1) as f64;
        let mut histogram = BTreeMap::new();
        played
            .iter()
            .for_each(|game| *histogram.entry(game.shots).or_default() += 1);
        let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;
        Self {
            level,
            games,
            mean,
            error: (variance / games as f64).sqrt(),
            median: (shots(games / 2) + shots(games.saturating_sub(1) / 2)) / 2.0,
            histogram,
            ms_per_move: milliseconds(played.iter().map(|game| game.total_time).sum())
                / played.iter().map(|game| game.moves).sum::<usize>() as f64,
            slowest_move_ms: milliseconds(played.iter().map(|game| game.slowest_move).max().unwrap_or_default()),
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let Self {
            level,
            games,
            mean,
            error,
            median,
            histogram,
            ms_per_move,
            slowest_move_ms,
        } = self;
        let range = histogram
            .keys()
            .last()
            .zip(histogram.keys().next())
            .map_or(0, |(most, least)| most - least);
        let step = (range / 100 + 1) * 5;
        let mut bins: BTreeMap<usize, usize> = BTreeMap::new();
        histogram
            .iter()
            .for_each(|(shots, count)| *bins.entry(shots / step * step).or_default() += count);
        let tallest = bins.values().copied().max().unwrap_or(1);
        let bar = |(from, count): (usize, usize)| {
            format!(
                "  {from:3}-{:<3} {count:7} {}",
                from + step - 1,
                "#".repeat((count * 40).div_ceil(tallest))
            )
        };
        let summary = format!(
            "{}: mean {mean:.2} ± {error:.2} shots, median {median}, {games} games, {ms_per_move:.3} ms a move (slowest {slowest_move_ms:.1})",
            level.name()
        );
        std::iter::once(summary).chain(bins.into_iter().map(bar)).collect()
    }
}
