//! Measures how many of the mistakes of the Cadet and the Lieutenant get a named idea, and the time that explaining
//! adds to a hint and to a review.
//!
//! Everything runs on one thread, so the times are processor times.

use dead_reckoning::analysis::review::{ReviewInput, ReviewedShot};
use dead_reckoning::analysis::self_play::simulate_battle;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::rules::options::{BattleRules, FleetPreset, FleetRules, ShipSpacing, TurnRule};
use dead_reckoning::rules::rng::{RngStream, Seed};
use dead_reckoning::strategy::odds::{Odds, OddsPurpose};
use dead_reckoning::strategy::{ComputerShooter, OpponentLevel};
use dead_reckoning::teaching::Idea;
use dead_reckoning::teaching::battle::{BattleHint, ExplainedReview};
use std::collections::BTreeMap;
use std::error::Error;
use std::time::{Duration, Instant};

/// One set of rules, and how many games are played under it by each level.
struct Trial {
    name: &'static str,
    rules: BattleRules,
    games: u64,
}

/// How often each idea was named, and the time that it took.
#[derive(Default)]
struct Tally {
    /// `None` counts the cases in which only the odds were stated.
    counts: BTreeMap<Option<Idea>, usize>,
    /// The time of the review or the hint without its reasons.
    base_time: Duration,
    explaining_time: Duration,
    slowest_explanation: Duration,
}

impl Tally {
    fn add_explaining_time(&mut self, time: Duration) {
        self.explaining_time += time;
        self.slowest_explanation = self.slowest_explanation.max(time);
    }

    fn print(&self, title: &str) {
        let total: usize = self.counts.values().sum();
        let percent = |count: usize| 100.0 * count as f64 / total.max(1) as f64;
        let unnamed = self.counts.get(&None).copied().unwrap_or(0);
        println!(
            "  {title}: {:.1}% of {total} named; explaining adds {:.1?} to {:.1?}, and at most {:.1?} at once",
            percent(total - unnamed),
            self.explaining_time,
            self.base_time,
            self.slowest_explanation
        );

        let mut shares = Vec::new();
        for (idea, &count) in &self.counts {
            if let Some(idea) = idea {
                shares.push(format!("{} {:.1}%", idea.name(), percent(count)));
            }
        }
        println!("    {}", shares.join(", "));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    for trial in trials()? {
        println!("{}, {}", trial.name, trial.rules.turn.name());
        for level in [OpponentLevel::Cadet, OpponentLevel::Lieutenant] {
            tally_mistakes(&trial, level)?.print(&format!("{}'s mistakes", level.name()));
        }
        tally_hints(&trial)?.print("Hints");
    }
    Ok(())
}

fn trials() -> Result<Vec<Trial>, Box<dyn Error>> {
    let classic = FleetPreset::Classic.fleet_rules();
    let apart = FleetRules {
        spacing: ShipSpacing::Apart,
        ..classic.clone()
    };
    let large = FleetRules {
        size: "20x20".parse()?,
        lengths: "6,6,5,5,5,4,4,4,4,3,3,3,3,3,2,2,2,2,2,2".parse()?,
        spacing: ShipSpacing::Touching,
    };
    let trial = |name, fleet_rules, turn, games| Trial {
        name,
        rules: BattleRules { fleet_rules, turn },
        games,
    };
    Ok(vec![
        trial("Classic", classic.clone(), TurnRule::Single, 20),
        trial("Classic", classic.clone(), TurnRule::Extra, 20),
        trial("Classic", classic, TurnRule::Salvo, 20),
        trial("Classic apart", apart, TurnRule::Single, 20),
        trial("Russian", FleetPreset::Russian.fleet_rules(), TurnRule::Extra, 10),
        trial("Armada", FleetPreset::Armada.fleet_rules(), TurnRule::Single, 2),
        trial("20x20 with 20 ships", large.clone(), TurnRule::Single, 1),
        trial("20x20 with 20 ships", large, TurnRule::Salvo, 1),
    ])
}

/// Reviews the games of one level against itself, as if a person had played them.
fn tally_mistakes(trial: &Trial, level: OpponentLevel) -> Result<Tally, Box<dyn Error>> {
    let mut tally = Tally::default();
    for seed in (0..trial.games).map(Seed) {
        let (battle, _) = simulate_battle(&trial.rules, [level; 2], seed).ok_or("the fleet does not fit")?;
        let input = ReviewInput {
            battle,
            seat: Seat::First,
            target_fleet: None,
            seed,
            is_admiral: false,
        };
        let start = Instant::now();
        let shots: Vec<ReviewedShot> = input.review_shots().collect();
        tally.base_time += start.elapsed();

        let start = Instant::now();
        let review = ExplainedReview::new(&shots);
        tally.add_explaining_time(start.elapsed());
        for mistake in review.mistakes {
            *tally.counts.entry(mistake.comparison.idea()).or_default() += 1;
        }
    }
    Ok(tally)
}

/// Sinks random fleets by following every hint.
fn tally_hints(trial: &Trial) -> Result<Tally, Box<dyn Error>> {
    let fleet_rules = &trial.rules.fleet_rules;
    let mut tally = Tally::default();
    for seed in (0..trial.games).map(Seed) {
        let fleet = Fleet::random(fleet_rules, &mut seed.rng(RngStream::FirstFleet, 0))?;
        let admiral = ComputerShooter::new(OpponentLevel::Admiral, seed);
        let mut intel = Intel::new(fleet_rules);
        while !intel.lengths_afloat().is_empty() {
            // The other side is taken to lose ships at the same rate.
            let shot_count = match trial.rules.turn {
                TurnRule::Salvo => intel.lengths_afloat().len(),
                TurnRule::Single | TurnRule::Extra => 1,
            };
            let start = Instant::now();
            let odds = Odds::compute_for(&intel, OddsPurpose::Hint)?;
            let squares = admiral.choose_volley_with_odds(Some(odds.clone()), &intel, shot_count);
            tally.base_time += start.elapsed();

            let start = Instant::now();
            let hint = BattleHint::explain(&intel, &odds, &squares).ok_or("the Admiral chose no square")?;
            tally.add_explaining_time(start.elapsed());
            *tally.counts.entry(hint.idea()).or_default() += 1;

            for square in squares {
                fleet.receive_shot(square, &mut intel);
            }
        }
    }
    Ok(tally)
}
