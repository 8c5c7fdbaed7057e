//! How often the positions that are given each chance are won, and the Accuracy of each level.
//!
//! It takes ten minutes.

use dead_reckoning::analysis::rank::AccuracyGrade;
use dead_reckoning::analysis::review::ReviewInput;
use dead_reckoning::analysis::self_play::simulate_battle;
use dead_reckoning::analysis::win_chance::WinChanceModel;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::{BattleRules, FleetPreset, TurnRule};
use dead_reckoning::rules::rng::Seed;
use dead_reckoning::strategy::OpponentLevel;
use rayon::prelude::*;
use std::ops::Add;

/// Each with its number of games, which is shared among the nine pairings of levels.
const TRIALS: [(FleetPreset, TurnRule, usize); 5] = [
    (FleetPreset::Classic, TurnRule::Single, 3600),
    (FleetPreset::Classic, TurnRule::Extra, 900),
    (FleetPreset::Classic, TurnRule::Salvo, 900),
    (FleetPreset::Russian, TurnRule::Extra, 180),
    (FleetPreset::Armada, TurnRule::Single, 90),
];
/// In per cent. Each takes in the positions within five of it.
const CALLS: [f64; 4] = [60.0, 70.0, 80.0, 90.0];

struct Game {
    levels: [OpponentLevel; 2],
    grades: [AccuracyGrade; 2],
    /// The winner's, before each round.
    chances: Vec<f64>,
}

fn main() {
    let heads = CALLS
        .map(|call| format!("Won of {call}%"))
        .into_iter()
        .chain(OpponentLevel::ALL.map(|level| level.name().into()));
    println!("The share of positions won at each chance, and each level's Accuracy, in per cent.");
    println!("{}", row("Rules", "Games", heads));
    for (preset, turn, count) in TRIALS {
        let rules = BattleRules {
            fleet_rules: preset.fleet_rules(),
            turn,
        };
        let games: Vec<Game> = (0..count)
            .into_par_iter()
            .filter_map(|number| play(&rules, number))
            .collect();
        let figures = CALLS
            .map(|call| won_of(&games, call))
            .into_iter()
            .chain(OpponentLevel::ALL.map(|level| accuracy_of(&games, level)));
        let name = format!("{}, {}", preset.name(), turn.name().to_lowercase());
        println!(
            "{}",
            row(
                &name,
                &games.len().to_string(),
                figures.map(|share| format!("{:.1}", 100.0 * share))
            )
        );
    }
}

fn row(name: &str, games: &str, cells: impl Iterator<Item = String>) -> String {
    cells.fold(format!("{name:20}{games:>6}"), |row, cell| format!("{row}{cell:>12}"))
}

/// The chances come from each side's Accuracy in this one game, as they do for a player.
fn play(rules: &BattleRules, number: usize) -> Option<Game> {
    let (levels, seed) = (
        [OpponentLevel::ALL[number % 3], OpponentLevel::ALL[number / 3 % 3]],
        Seed(number as u64),
    );
    let (battle, fleets) = simulate_battle(rules, levels, seed)?;
    let grades = Seat::BOTH.map(|seat| {
        // No mistakes are wanted, and that spares looking for them.
        let subject = ReviewInput {
            battle: battle.clone(),
            seat,
            target: None,
            seed,
            is_admiral: true,
        };
        subject
            .review_shots()
            .map(|shot| AccuracyGrade::from_shot(&shot))
            .fold(AccuracyGrade::default(), Add::add)
    });
    let winner = battle.check_for_win()?;
    let race = WinChanceModel {
        battle,
        fleets,
        accuracy: grades.map(AccuracyGrade::accuracy),
        is_well_hidden: levels[1] == OpponentLevel::Admiral,
    };
    let chances = race
        .chances_by_round()
        .into_iter()
        .map(|first| if winner == Seat::First { first } else { 1.0 - first })
        .collect();
    Some(Game {
        levels,
        grades,
        chances,
    })
}

fn won_of(games: &[Game], call: f64) -> f64 {
    let count = |call: f64| {
        games
            .iter()
            .flat_map(|game| &game.chances)
            .filter(|&chance| (100.0 * chance - call).abs() < 5.0)
            .count() as f64
    };
    count(call) / (count(call) + count(100.0 - call))
}

fn accuracy_of(games: &[Game], level: OpponentLevel) -> f64 {
    let sides = games.iter().flat_map(|game| game.levels.into_iter().zip(game.grades));
    sides
        .filter(|&(own, _)| own == level)
        .map(|(_, grade)| grade)
        .fold(AccuracyGrade::default(), Add::add)
        .accuracy()
}
