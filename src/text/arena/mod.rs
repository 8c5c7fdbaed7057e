//! Measures each level against the same fleets, on all cores.

mod report;

use super::console::{Console, ExitReason};
use crate::rules::fleet::Fleet;
use crate::rules::options::FleetRules;
use crate::rules::rng::{RngStream, Seed};
use crate::strategy::memory::OpponentHistory;
use crate::strategy::placement_style::PlacementStyle;
use crate::strategy::{ComputerShooter, OpponentLevel};
use indicatif::{ProgressBar, ProgressStyle};
use report::{ArenaGameResult, ArenaReport};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

pub struct Arena {
    pub fleet_rules: FleetRules,
    pub levels: Vec<OpponentLevel>,
    /// Those that count.
    pub game_count: usize,
    pub shots_per_turn: usize,
    pub seed: Seed,
    pub placer: PlacementStyle,
    pub is_learning: bool,
    /// The games that count in each match against one opponent, and those that are played before them.
    pub games_per_match: usize,
    pub warm_up_games: usize,
}

impl Arena {
    pub fn print_tables(&self, console: &mut Console) -> Result<(), ExitReason> {
        self.levels
            .iter()
            .try_for_each(|&level| console.print_lines(self.measure_level(level)?.lines()))
    }

    pub fn print_json(&self, console: &mut Console) -> Result<(), ExitReason> {
        let levels: Vec<ArenaReport> = self
            .levels
            .iter()
            .map(|&level| self.measure_level(level))
            .collect::<Result<_, _>>()?;
        let all = serde_json::json!({
            "rules": self.fleet_rules, "salvo": self.shots_per_turn, "seed": self.seed, "levels": levels,
            "fleets": self.placer, "learn": self.is_learning, "match": self.games_per_match, "warm_up": self.warm_up_games,
        });
        console.print_line(format_args!("{all:#}"))
    }

    fn measure_level(&self, level: OpponentLevel) -> Result<ArenaReport, ExitReason> {
        let style = ProgressStyle::with_template("{msg:10} {wide_bar} {pos}/{len} {eta}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let progress = ProgressBar::new(self.game_count as u64)
            .with_style(style)
            .with_message(level.name());
        // Games that owe nothing to each other are shared out one by one.
        let stands_alone = !self.is_learning && self.warm_up_games == 0 && !self.placer.depends_on_history();
        let (next, step) = (AtomicUsize::new(0), if stands_alone { 1 } else { self.games_per_match });
        let work = || {
            let firsts = std::iter::repeat_with(|| next.fetch_add(step, Ordering::Relaxed));
            let matches = firsts.take_while(|&first| first < self.game_count).map(|first| {
                let first_played = first + first / self.games_per_match * self.warm_up_games;
                self.play_match(level, first_played, step.min(self.game_count - first), &progress)
            });
            matches.collect::<Option<Vec<_>>>()
        };
        // Plain threads, since a rayon worker would start another game in the middle of a timed move.
        let played: Option<Vec<_>> = thread::scope(|scope| {
            let workers: Vec<_> = (0..thread::available_parallelism().map_or(1, usize::from))
                .map(|_| scope.spawn(work))
                .collect();
            workers.into_iter().map(|worker| worker.join().ok()?).collect()
        });
        progress.finish_and_clear();
        let played =
            played.ok_or_else(|| ExitReason::Failed("no fleet of that kind was found for this board".into()))?;
        Ok(ArenaReport::new(
            level,
            played.into_iter().flatten().flatten().collect(),
        ))
    }

    /// The games that count. `None` if the opponent cannot place its fleet.
    fn play_match(
        &self,
        level: OpponentLevel,
        first: usize,
        counted: usize,
        progress: &ProgressBar,
    ) -> Option<Vec<ArenaGameResult>> {
        let (mut memory, mut played) = (OpponentHistory::default(), Vec::new());
        for game in first..first + self.warm_up_games + counted {
            let fleet = self.placer.place_fleet(
                &self.fleet_rules,
                &memory,
                &mut self.seed.rng(RngStream::FirstFleet, game),
            )?;
            let known = if self.is_learning { memory.fleets() } else { &[] };
            let gunner = ComputerShooter::with_history(level, self.seed.nth_in_series(game), &self.fleet_rules, known);
            let result = self.play_one_game(gunner, fleet, &mut memory);
            if game >= first + self.warm_up_games {
                played.push(result);
                progress.inc(1);
            }
        }
        Some(played)
    }

    fn play_one_game(&self, gunner: ComputerShooter, fleet: Fleet, memory: &mut OpponentHistory) -> ArenaGameResult {
        let mut starts = Vec::new();
        let volleys = gunner.simulate_volleys(&self.fleet_rules, fleet.clone(), |_| {
            starts.push(Instant::now());
            self.shots_per_turn
        });
        let shots: Vec<_> = volleys.flatten().collect();
        starts.push(Instant::now());
        let times = starts.windows(2).map(|pair| pair[1] - pair[0]);
        let (time, slowest) = (times.clone().sum(), times.clone().max().unwrap_or_default());
        let played = ArenaGameResult {
            shots: shots.len(),
            moves: times.len(),
            total_time: time,
            slowest_move: slowest,
        };
        memory.record_fleet(fleet);
        memory.record_search(shots);
        played
    }
}
