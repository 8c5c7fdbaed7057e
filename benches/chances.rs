//! Checks the calibration of the chance of winning: of the positions that are given 80%, about 80% should be won. It
//! also measures the Accuracy of each level of the computer.
//!
//! `cargo bench --no-default-features --bench chances` runs it, and takes ten minutes.

use dead_reckoning::analysis::review::AccuracyGrade;
use dead_reckoning::analysis::self_play::{grade_seat, simulate_battle};
use dead_reckoning::analysis::win_chance::WinChanceModel;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::{BattleRules, FleetPreset, TurnRule};
use dead_reckoning::rules::rng::Seed;
use dead_reckoning::strategy::OpponentLevel;
use rayon::prelude::*;

/// The preset, turn rule and number of games of each row of the table. The games cycle through the nine ways to give
/// each seat a level.
const CASES: [(FleetPreset, TurnRule, usize); 5] = [
    (FleetPreset::Classic, TurnRule::Single, 3600),
    (FleetPreset::Classic, TurnRule::Extra, 900),
    (FleetPreset::Classic, TurnRule::Salvo, 900),
    (FleetPreset::Russian, TurnRule::Extra, 180),
    (FleetPreset::Armada, TurnRule::Single, 90),
];
/// The chances of winning that are checked, in per cent.
const CHECKED_PERCENTS: [f64; 4] = [60.0, 70.0, 80.0, 90.0];
/// A position counts towards a checked chance if its own is within this many percentage points of it.
const BIN_HALF_WIDTH: f64 = 5.0;

/// The measurements from one simulated game. Each array is by seat.
struct MeasuredGame {
    levels: [OpponentLevel; 2],
    grades: [AccuracyGrade; 2],
    /// The chance that the model gave to the side that won, before each round and at the end.
    winner_chances: Vec<f64>,
}

fn main() {
    let mut headings = Vec::new();
    for percent in CHECKED_PERCENTS {
        headings.push(format!("Won of {percent}%"));
    }
    for level in OpponentLevel::ALL {
        headings.push(level.name().to_owned());
    }
    println!("The share of positions won at each chance, and each level's Accuracy, in per cent.");
    print_row("Rules", "Games", &headings);

    for (preset, turn, game_count) in CASES {
        let rules = BattleRules {
            fleet_rules: preset.fleet_rules(),
            turn,
        };
        let games: Vec<MeasuredGame> = (0..game_count)
            .into_par_iter()
            .filter_map(|game_index| measure_game(&rules, game_index))
            .collect();

        let mut cells = Vec::new();
        for percent in CHECKED_PERCENTS {
            cells.push(format!("{:.1}", 100.0 * win_rate_when_given(&games, percent)));
        }
        for level in OpponentLevel::ALL {
            cells.push(format!("{:.1}", 100.0 * pooled_accuracy(&games, level)));
        }
        let name = format!("{}, {}", preset.name(), turn.name().to_lowercase());
        print_row(&name, &games.len().to_string(), &cells);
    }
}

fn print_row(name: &str, game_count: &str, cells: &[String]) {
    print!("{name:20}{game_count:>6}");
    for cell in cells {
        print!("{cell:>12}");
    }
    println!();
}

/// Plays and reviews the game with this index. `None` if a fleet could not be placed.
///
/// The model is given each side's Accuracy in this one game, as it is for a player.
fn measure_game(rules: &BattleRules, game_index: usize) -> Option<MeasuredGame> {
    let level_count = OpponentLevel::ALL.len();
    let first_level = OpponentLevel::ALL[game_index % level_count];
    let second_level = OpponentLevel::ALL[game_index / level_count % level_count];
    let levels = [first_level, second_level];

    let seed = Seed(game_index as u64);
    let (battle, fleets) = simulate_battle(rules, levels, seed)?;
    let grades = Seat::BOTH.map(|seat| grade_seat(&battle, seat, seed));
    let winner = battle.check_for_win()?;

    let model = WinChanceModel {
        battle,
        fleets,
        accuracy: grades.map(AccuracyGrade::accuracy),
        is_well_hidden: second_level == OpponentLevel::Admiral,
    };
    let mut winner_chances = Vec::new();
    for first_seat_chance in model.chances_by_round() {
        winner_chances.push(match winner {
            Seat::First => first_seat_chance,
            Seat::Second => 1.0 - first_seat_chance,
        });
    }
    Some(MeasuredGame {
        levels,
        grades,
        winner_chances,
    })
}

/// Of the positions in which a side was given about this chance, the fraction that it went on to win.
fn win_rate_when_given(games: &[MeasuredGame], percent: f64) -> f64 {
    let wins = count_positions_with_winner_given(games, percent);
    // If the loser was given this chance, the winner was given the rest.
    let losses = count_positions_with_winner_given(games, 100.0 - percent);
    wins as f64 / (wins + losses) as f64
}

/// The number of positions in which the side that went on to win was given about this chance.
fn count_positions_with_winner_given(games: &[MeasuredGame], percent: f64) -> usize {
    games
        .iter()
        .flat_map(|game| &game.winner_chances)
        .filter(|&chance| (100.0 * chance - percent).abs() < BIN_HALF_WIDTH)
        .count()
}

/// The Accuracy of all this level's shots in the games, from 0 to 1.
fn pooled_accuracy(games: &[MeasuredGame], level: OpponentLevel) -> f64 {
    let mut pooled = AccuracyGrade::default();
    for game in games {
        for (seat_level, grade) in game.levels.into_iter().zip(game.grades) {
            if seat_level == level {
                pooled = pooled + grade;
            }
        }
    }
    pooled.accuracy()
}
