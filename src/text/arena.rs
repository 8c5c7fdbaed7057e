//! The benchmark: each level against the same uniform fleets, on all cores.

use super::console::{Console, Stop};
use crate::{
    rules::{
        dice::{Purpose, Seed},
        fleet::Fleet,
        options::Waters,
    },
    strategy::{Gunner, Level},
};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::{Duration, Instant},
};

pub struct Arena {
    pub waters: Waters,
    pub levels: Vec<Level>,
    pub games: usize,
    pub salvo: usize,
    pub seed: Seed,
}

#[derive(Serialize)]
struct Report {
    level: Level,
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

struct Played {
    shots: usize,
    moves: usize,
    time: Duration,
    slowest: Duration,
}

impl Arena {
    pub fn print_tables(&self, console: &mut Console) -> Result<(), Stop> {
        self.levels.iter().try_for_each(|&level| console.say_all(self.measure(level).lines()))
    }

    pub fn print_json(&self, console: &mut Console) -> Result<(), Stop> {
        let levels: Vec<Report> = self.levels.iter().map(|&level| self.measure(level)).collect();
        let all = serde_json::json!({ "rules": self.waters, "salvo": self.salvo, "seed": self.seed, "levels": levels });
        console.say(format_args!("{all:#}"))
    }

    fn measure(&self, level: Level) -> Report {
        let style = ProgressStyle::with_template("{msg:10} {wide_bar} {pos}/{len} {eta}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let progress = ProgressBar::new(self.games as u64).with_style(style).with_message(level.name());
        let next = AtomicUsize::new(0);
        let work = || {
            let games =
                std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&game| game < self.games);
            games.filter_map(|game| self.play(level, game)).inspect(|_| progress.inc(1)).collect::<Vec<_>>()
        };
        // Plain threads, since a rayon worker would start another game in the middle of a timed move.
        let played = thread::scope(|scope| {
            let workers: Vec<_> =
                (0..thread::available_parallelism().map_or(1, usize::from)).map(|_| scope.spawn(work)).collect();
            workers.into_iter().flat_map(|worker| worker.join().unwrap_or_default()).collect()
        });
        progress.finish_and_clear();
        Report::new(level, played)
    }

    fn play(&self, level: Level, game: usize) -> Option<Played> {
        let fleet = Fleet::random(&self.waters, &mut self.seed.dice(Purpose::FirstFleet, game)).ok()?;
        let mut starts = Vec::new();
        let volleys = Gunner::new(level, self.seed.series(game)).sink(&self.waters, fleet, |_| {
            starts.push(Instant::now());
            self.salvo
        });
        let shots = volleys.sum();
        starts.push(Instant::now());
        let times = starts.windows(2).map(|pair| pair[1] - pair[0]);
        Some(Played { shots, moves: times.len(), time: times.clone().sum(), slowest: times.max()? })
    }
}

impl Report {
    fn new(level: Level, mut played: Vec<Played>) -> Self {
        played.sort_by_key(|game| game.shots);
        let games = played.len();
        let shots = |place: usize| played.get(place).map_or(0.0, |game| game.shots as f64);
        let mean = (0..games).map(shots).sum::<f64>() / games as f64;
        let variance = (0..games).map(|place| (shots(place) - mean).powi(2)).sum::<f64>() / (games.max(2) - 1) as f64;
        let mut histogram = BTreeMap::new();
        played.iter().for_each(|game| *histogram.entry(game.shots).or_default() += 1);
        let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;
        Self {
            level,
            games,
            mean,
            error: (variance / games as f64).sqrt(),
            median: (shots(games / 2) + shots(games.saturating_sub(1) / 2)) / 2.0,
            histogram,
            ms_per_move: milliseconds(played.iter().map(|game| game.time).sum())
                / played.iter().map(|game| game.moves).sum::<usize>() as f64,
            slowest_move_ms: milliseconds(played.iter().map(|game| game.slowest).max().unwrap_or_default()),
        }
    }

    fn lines(&self) -> Vec<String> {
        let Self { level, games, mean, error, median, histogram, ms_per_move, slowest_move_ms } = self;
        let range = histogram.keys().last().zip(histogram.keys().next()).map_or(0, |(most, least)| most - least);
        let step = (range / 100 + 1) * 5;
        let mut bins: BTreeMap<usize, usize> = BTreeMap::new();
        histogram.iter().for_each(|(shots, count)| *bins.entry(shots / step * step).or_default() += count);
        let tallest = bins.values().copied().max().unwrap_or(1);
        let bar = |(from, count): (usize, usize)| {
            format!("  {from:3}-{:<3} {count:7} {}", from + step - 1, "#".repeat((count * 40).div_ceil(tallest)))
        };
        let summary = format!(
            "{}: mean {mean:.2} ± {error:.2} shots, median {median}, {games} games, {ms_per_move:.3} ms a move (slowest {slowest_move_ms:.1})",
            level.name()
        );
        std::iter::once(summary).chain(bins.into_iter().map(bar)).collect()
    }
}
