//! The command `arena`, which measures how many shots and how much time each computer opponent needs to sink a fleet.
//!
//! The games are grouped into matches. Within a match, one simulated player places all the fleets.

mod report;

use super::ExitReason;
use super::console::Console;
use crate::rules::fleet::Fleet;
use crate::rules::options::FleetRules;
use crate::rules::rng::{RngStream, Seed};
use crate::strategy::history::OpponentHistory;
use crate::strategy::placement_style::PlacementStyle;
use crate::strategy::{ComputerShooter, OpponentLevel};
use indicatif::{ProgressBar, ProgressStyle};
use report::{ArenaGameResult, ArenaReport};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// The settings of one run of `arena`.
pub struct Arena {
    pub fleet_rules: FleetRules,
    /// The computer opponents to measure.
    pub levels: Vec<OpponentLevel>,
    /// The number of counted games for each level.
    pub game_count: usize,
    pub shots_per_turn: usize,
    /// Each game's fleet and shots are drawn from this seed and the game's number, whichever thread plays it.
    pub seed: Seed,
    /// How the simulated player places its fleets.
    pub placement_style: PlacementStyle,
    /// Whether the shooter is given the earlier fleets of its match.
    pub is_learning: bool,
    /// The number of counted games in each match.
    pub games_per_match: usize,
    /// The number of games at the start of each match that are not counted.
    pub warm_up_games: usize,
}

impl Arena {
    /// Measures each level, and prints its summary and histogram as soon as it is done.
    pub fn print_tables(&self, console: &mut Console) -> Result<(), ExitReason> {
        for &level in &self.levels {
            let report = self.measure_level(level)?;
            console.print_lines(report.lines())?;
        }
        Ok(())
    }

    /// Measures every level, and then prints the settings and the results as one JSON object.
    pub fn print_json(&self, console: &mut Console) -> Result<(), ExitReason> {
        let mut reports = Vec::new();
        for &level in &self.levels {
            reports.push(self.measure_level(level)?);
        }

        let json = serde_json::json!({
            "rules": self.fleet_rules,
            "salvo": self.shots_per_turn,
            "seed": self.seed,
            "levels": reports,
            "fleets": self.placement_style,
            "learn": self.is_learning,
            "match": self.games_per_match,
            "warm_up": self.warm_up_games,
        });
        console.print_line(format_args!("{json:#}"))
    }

    /// Plays all the games of one level, and shows a progress bar meanwhile.
    fn measure_level(&self, level: OpponentLevel) -> Result<ArenaReport, ExitReason> {
        let style = ProgressStyle::with_template("{msg:10} {wide_bar} {pos}/{len} {eta}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let progress = ProgressBar::new(self.game_count as u64)
            .with_style(style)
            .with_message(level.name());
        let results = self.play_on_all_cores(level, &progress);
        progress.finish_and_clear();

        match results {
            Some(results) => Ok(ArenaReport::new(level, results)),
            None => Err(ExitReason::failed("no fleet of that kind was found for this board")),
        }
    }

    /// Shares the games among one thread for each core. `None` if a fleet could not be placed.
    fn play_on_all_cores(&self, level: OpponentLevel, progress: &ProgressBar) -> Option<Vec<ArenaGameResult>> {
        let thread_count = thread::available_parallelism().map_or(1, usize::from);
        let games_claimed = AtomicUsize::new(0);

        // These are plain threads, because a rayon worker would start another game in the middle of a timed move.
        thread::scope(|scope| {
            let mut workers = Vec::new();
            for _ in 0..thread_count {
                workers.push(scope.spawn(|| self.play_unclaimed_games(level, &games_claimed, progress)));
            }

            let mut results = Vec::new();
            for worker in workers {
                let worker_results = worker.join().ok()?;
                results.extend(worker_results?);
            }
            Some(results)
        })
    }

    /// Claims and plays batches of games until none are left. `None` if a fleet could not be placed.
    ///
    /// `games_claimed` is the number of counted games that all the threads have claimed so far.
    fn play_unclaimed_games(
        &self,
        level: OpponentLevel,
        games_claimed: &AtomicUsize,
        progress: &ProgressBar,
    ) -> Option<Vec<ArenaGameResult>> {
        // A match must be played in order by one thread, unless its games do not affect each other.
        let are_games_independent =
            !self.is_learning && self.warm_up_games == 0 && !self.placement_style.depends_on_history();
        let batch_size = if are_games_independent { 1 } else { self.games_per_match };

        let mut results = Vec::new();
        loop {
            let earlier_counted_games = games_claimed.fetch_add(batch_size, Ordering::Relaxed);
            if earlier_counted_games >= self.game_count {
                return Some(results);
            }

            let earlier_matches = earlier_counted_games / self.games_per_match;
            let first_game = earlier_counted_games + earlier_matches * self.warm_up_games;
            let counted_games = batch_size.min(self.game_count - earlier_counted_games);
            results.extend(self.play_match(level, first_game, counted_games, progress)?);
        }
    }

    /// Plays the warm-up games and then the counted ones, and returns the results of the latter. `None` if a fleet
    /// could not be placed.
    ///
    /// `first_game` is the number of the match's first game among all of this level's, warm-up games included.
    fn play_match(
        &self,
        level: OpponentLevel,
        first_game: usize,
        counted_games: usize,
        progress: &ProgressBar,
    ) -> Option<Vec<ArenaGameResult>> {
        let first_counted_game = first_game + self.warm_up_games;
        let mut history = OpponentHistory::default();
        let mut results = Vec::new();
        for game in first_game..first_counted_game + counted_games {
            let mut rng = self.seed.rng(RngStream::FirstFleet, game);
            let fleet = self
                .placement_style
                .place_fleet(&self.fleet_rules, &history, &mut rng)?;

            let known_fleets = if self.is_learning { history.fleets() } else { &[] };
            let shooter_seed = self.seed.nth_in_series(game);
            let shooter = ComputerShooter::with_history(level, shooter_seed, &self.fleet_rules, known_fleets);

            let result = self.play_one_game(shooter, fleet, &mut history);
            if game >= first_counted_game {
                results.push(result);
                progress.inc(1);
            }
        }
        Some(results)
    }

    /// Has the shooter sink the fleet, times its moves, and adds the game to `history`.
    fn play_one_game(&self, shooter: ComputerShooter, fleet: Fleet, history: &mut OpponentHistory) -> ArenaGameResult {
        // The closure is called just before each move, so a move lasts from one of these instants to the next.
        let mut move_boundaries = Vec::new();
        let volleys = shooter.simulate_volleys(&self.fleet_rules, fleet.clone(), |_turn| {
            move_boundaries.push(Instant::now());
            self.shots_per_turn
        });
        let shots: Vec<_> = volleys.flatten().collect();
        move_boundaries.push(Instant::now());

        let mut result = ArenaGameResult {
            shots: shots.len(),
            moves: move_boundaries.len() - 1,
            total_time: Duration::ZERO,
            slowest_move: Duration::ZERO,
        };
        for pair in move_boundaries.windows(2) {
            let move_time = pair[1] - pair[0];
            result.total_time += move_time;
            result.slowest_move = result.slowest_move.max(move_time);
        }

        history.record_fleet(fleet);
        history.record_search(shots);
        result
    }
}
