//! Measures each level against the same fleets, on all cores.

mod report;

use super::console::{Console, Stop};
use crate::rules::dice::{Purpose, Seed};
use crate::rules::fleet::Fleet;
use crate::rules::options::Waters;
use crate::strategy::memory::Memory;
use crate::strategy::placer::Placer;
use crate::strategy::{Gunner, Level};
use indicatif::{ProgressBar, ProgressStyle};
use report::{Played, Report};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

pub struct Arena {
    pub waters: Waters,
    pub levels: Vec<Level>,
    /// Those that count.
    pub games: usize,
    pub salvo: usize,
    pub seed: Seed,
    pub placer: Placer,
    pub learns: bool,
    /// The games that count in each match against one opponent, and those that are played before them.
    pub games_a_match: usize,
    pub warm_up: usize,
}

impl Arena {
    pub fn print_tables(&self, console: &mut Console) -> Result<(), Stop> {
        self.levels.iter().try_for_each(|&level| console.say_all(self.measure(level)?.lines()))
    }

    pub fn print_json(&self, console: &mut Console) -> Result<(), Stop> {
        let levels: Vec<Report> = self.levels.iter().map(|&level| self.measure(level)).collect::<Result<_, _>>()?;
        let all = serde_json::json!({
            "rules": self.waters, "salvo": self.salvo, "seed": self.seed, "levels": levels,
            "fleets": self.placer, "learn": self.learns, "match": self.games_a_match, "warm_up": self.warm_up,
        });
        console.say(format_args!("{all:#}"))
    }

    fn measure(&self, level: Level) -> Result<Report, Stop> {
        let style = ProgressStyle::with_template("{msg:10} {wide_bar} {pos}/{len} {eta}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let progress = ProgressBar::new(self.games as u64).with_style(style).with_message(level.name());
        // Games that owe nothing to each other are shared out one by one.
        let stands_alone = !self.learns && self.warm_up == 0 && !self.placer.looks_back();
        let (next, step) = (AtomicUsize::new(0), if stands_alone { 1 } else { self.games_a_match });
        let work = || {
            let firsts = std::iter::repeat_with(|| next.fetch_add(step, Ordering::Relaxed));
            let matches = firsts.take_while(|&first| first < self.games).map(|first| {
                let first_played = first + first / self.games_a_match * self.warm_up;
                self.play_match(level, first_played, step.min(self.games - first), &progress)
            });
            matches.collect::<Option<Vec<_>>>()
        };
        // Plain threads, since a rayon worker would start another game in the middle of a timed move.
        let played: Option<Vec<_>> = thread::scope(|scope| {
            let workers: Vec<_> =
                (0..thread::available_parallelism().map_or(1, usize::from)).map(|_| scope.spawn(work)).collect();
            workers.into_iter().map(|worker| worker.join().ok()?).collect()
        });
        progress.finish_and_clear();
        let played = played.ok_or_else(|| Stop::Failed("no fleet of that kind was found for this board".into()))?;
        Ok(Report::new(level, played.into_iter().flatten().flatten().collect()))
    }

    /// The games that count. `None` if the opponent cannot place its fleet.
    fn play_match(&self, level: Level, first: usize, counted: usize, progress: &ProgressBar) -> Option<Vec<Played>> {
        let (mut memory, mut played) = (Memory::default(), Vec::new());
        for game in first..first + self.warm_up + counted {
            let fleet = self.placer.place(&self.waters, &memory, &mut self.seed.dice(Purpose::FirstFleet, game))?;
            let known = if self.learns { memory.fleets() } else { &[] };
            let gunner = Gunner::remembering(level, self.seed.series(game), &self.waters, known);
            let result = self.play(gunner, fleet, &mut memory);
            if game >= first + self.warm_up {
                played.push(result);
                progress.inc(1);
            }
        }
        Some(played)
    }

    fn play(&self, gunner: Gunner, fleet: Fleet, memory: &mut Memory) -> Played {
        let mut starts = Vec::new();
        let volleys = gunner.volleys(&self.waters, fleet.clone(), |_| {
            starts.push(Instant::now());
            self.salvo
        });
        let shots: Vec<_> = volleys.flatten().collect();
        starts.push(Instant::now());
        let times = starts.windows(2).map(|pair| pair[1] - pair[0]);
        let (time, slowest) = (times.clone().sum(), times.clone().max().unwrap_or_default());
        let played = Played { shots: shots.len(), moves: times.len(), time, slowest };
        memory.note_fleet(fleet);
        memory.note_search(shots);
        played
    }
}
