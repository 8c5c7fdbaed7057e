//! Reads the simulated games, measures each position in them, and splits them into training data and held-out data.

use crate::simulate::{GameBatch, PAIRING_COUNT, SimulatedGame};
use dead_reckoning::analysis::review::AccuracyGrade;
use dead_reckoning::analysis::win_chance::remaining_work::RemainingWork;
use dead_reckoning::analysis::win_chance::weights::SideFeatures;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::rules::options::{BattleRules, TurnRule};
use dead_reckoning::strategy::OpponentLevel;
use std::error::Error;
use std::fs;

/// How many folds each dataset's games are split into.
const FOLD_COUNT: usize = 15;
/// How many of the folds the weights are fitted to. The rest are held out, to check the fit.
const TRAINING_FOLD_COUNT: usize = 5;

/// The measured games under one set of rules.
pub struct Dataset {
    pub rules: BattleRules,
    folds: Vec<Fold>,
    /// For each of [`OpponentLevel::ALL`], its grade in every game that was reviewed.
    pub grades_by_level: [Vec<AccuracyGrade>; 3],
}

/// A group of games that shares no shots with any other group, and so is independent of them.
///
/// Each game is a pair of runs. The first is that of the seat that fired first.
pub type Fold = Vec<[ShooterRun; 2]>;

/// A *run*: one shooter's shots at one fleet, from the first until the fleet is sunk.
pub struct ShooterRun {
    pub level: OpponentLevel,
    /// Which pairing of levels its game had, below [`PAIRING_COUNT`].
    pairing: usize,
    seat: Seat,
    /// The Accuracy that the model is told the shooter has.
    accuracy: f64,
    /// The position before each volley.
    pub positions: Vec<RunPosition>,
}

/// A position in a [`ShooterRun`].
pub struct RunPosition {
    pub remaining_work: RemainingWork,
    /// How many misses the shooter really went on to make.
    pub remaining_misses: usize,
    /// Whether the shot before was a hit. With extra shots, the position would then be in the middle of a turn.
    follows_hit: bool,
}

/// A position at the start of a round, and how its game ended.
pub struct RoundSample<'a> {
    /// The two sides. The first is to move.
    pub sides: [SideFeatures<'a>; 2],
    /// Whether the first of the sides went on to win.
    pub first_wins: bool,
}

/// Reads the file that [`crate::simulate::write_games`] wrote.
pub fn read_datasets(path: &str) -> Result<Vec<Dataset>, Box<dyn Error>> {
    let mut datasets = Vec::new();
    for line in fs::read_to_string(path)?.lines() {
        let batch = serde_json::from_str(line)?;
        datasets.push(Dataset::from_batch(batch));
    }
    Ok(datasets)
}

impl Dataset {
    fn from_batch(batch: GameBatch) -> Self {
        let GameBatch { rules, games } = batch;
        let grades_by_level = collect_grades_by_level(&games);

        let mut folds: Vec<Fold> = (0..FOLD_COUNT).map(|_| Vec::new()).collect();
        for (game_index, game) in games.iter().enumerate() {
            // A cycle is one game of each pairing. Whole cycles go to a fold, so each fold has every pairing.
            let cycle = game_index / PAIRING_COUNT;
            let pairing = game_index % PAIRING_COUNT;

            let runs = [game.first, game.first.other()].map(|seat| {
                let level = game.levels[seat as usize];
                let grade = match game.grades {
                    Some(grades) => grades[seat as usize],
                    None => {
                        // A game that was not reviewed borrows a grade that this level had in one that was. The index
                        // only has to vary from run to run.
                        let level_grades = &grades_by_level[level as usize];
                        level_grades[(2 * cycle + pairing + seat as usize) % level_grades.len()]
                    }
                };
                ShooterRun {
                    level,
                    pairing,
                    seat,
                    accuracy: grade.accuracy(),
                    positions: run_positions(&rules, game, seat),
                }
            });
            folds[cycle % FOLD_COUNT].push(runs);
        }
        Self {
            rules,
            folds,
            grades_by_level,
        }
    }

    /// The folds that the weights are fitted to.
    pub fn training_folds(&self) -> &[Fold] {
        &self.folds[..TRAINING_FOLD_COUNT]
    }

    /// The folds that the weights are checked on.
    pub fn held_out_folds(&self) -> &[Fold] {
        &self.folds[TRAINING_FOLD_COUNT..]
    }

    /// The turn rules that these games give samples for. Games with one shot a turn serve for extra shots too, since
    /// the shots are the same and only their grouping into turns differs.
    pub fn turn_rules(&self) -> &'static [TurnRule] {
        match self.rules.turn {
            TurnRule::Single | TurnRule::Extra => &[TurnRule::Single, TurnRule::Extra],
            TurnRule::Salvo => &[TurnRule::Salvo],
        }
    }
}

/// For each of [`OpponentLevel::ALL`], its grade in every game that was reviewed.
fn collect_grades_by_level(games: &[SimulatedGame]) -> [Vec<AccuracyGrade>; 3] {
    let mut grades_by_level: [Vec<AccuracyGrade>; 3] = Default::default();
    for game in games {
        if let Some(grades) = game.grades {
            for (level, grade) in game.levels.into_iter().zip(grades) {
                grades_by_level[level as usize].push(grade);
            }
        }
    }
    grades_by_level
}

/// Replays one seat's volleys, and measures the position before each.
fn run_positions(rules: &BattleRules, game: &SimulatedGame, seat: Seat) -> Vec<RunPosition> {
    let volleys = &game.volleys[seat as usize];
    let target = &game.fleets[seat.other() as usize];
    // In a simulated game the first seat's fleet is always random, and only the second seat's can be hidden.
    let is_well_hidden = seat == Seat::First && game.levels[Seat::Second as usize] == OpponentLevel::Admiral;

    let all_shots = volleys.iter().flatten();
    let mut remaining_misses = all_shots.filter(|&&square| target.ship_at(square).is_none()).count();
    let mut intel = Intel::new(&rules.fleet_rules);
    let mut last_shot_hit = false;
    let mut positions = Vec::new();
    for volley in volleys {
        positions.push(RunPosition {
            remaining_work: RemainingWork::measure(&intel, target, is_well_hidden),
            remaining_misses,
            follows_hit: last_shot_hit,
        });
        for &square in volley {
            last_shot_hit = target.receive_shot(square, &mut intel).is_hit();
            if !last_shot_hit {
                remaining_misses -= 1;
            }
        }
    }
    positions
}

/// A sample for every round of every game that can be made from the fold's runs.
///
/// Without salvos, neither side's shots depend on the other's. So a run is matched not only with its real opponent, but
/// with that seat's run in every game of the same pairing. That gives many more games at no cost.
pub fn round_samples(fold: &Fold, turn_rule: TurnRule) -> Vec<RoundSample<'_>> {
    let mut samples = Vec::new();
    for [first_run, real_opponent] in fold {
        if turn_rule == TurnRule::Salvo {
            samples.extend(match_runs(first_run, real_opponent, turn_rule));
            continue;
        }
        for opponent in fold.iter().flatten() {
            if opponent.pairing == real_opponent.pairing && opponent.seat == real_opponent.seat {
                samples.extend(match_runs(first_run, opponent, turn_rule));
            }
        }
    }
    samples
}

/// A sample for each round of the game in which these two runs take turns. The one that needs fewer turns wins, and
/// `first_run` wins a tie, since it fires first.
fn match_runs<'a>(
    first_run: &'a ShooterRun,
    second_run: &'a ShooterRun,
    turn_rule: TurnRule,
) -> impl Iterator<Item = RoundSample<'a>> {
    let first_turns = first_run.features_by_turn(turn_rule);
    let second_turns = second_run.features_by_turn(turn_rule);
    let first_wins = first_turns.len() <= second_turns.len();

    let rounds = first_turns.into_iter().zip(second_turns);
    rounds.map(move |(first, second)| RoundSample {
        sides: [first, second],
        first_wins,
    })
}

impl ShooterRun {
    /// The shooter's features at the start of each of its turns.
    fn features_by_turn(&self, turn_rule: TurnRule) -> Vec<SideFeatures<'_>> {
        let mut features = Vec::new();
        for position in &self.positions {
            let is_extra_shot = turn_rule == TurnRule::Extra && position.follows_hit;
            if !is_extra_shot {
                features.push(SideFeatures {
                    remaining_work: &position.remaining_work,
                    accuracy: self.accuracy,
                });
            }
        }
        features
    }
}
