//! Reads the simulated games, measures each position, and divides the games between the fit and the check.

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

/// The games are dealt into this many folds, which share no shots. The first few are fitted to, and the rest held out.
const FOLD_COUNT: usize = 15;
const TRAINING_FOLD_COUNT: usize = 5;

/// The games under one set of rules.
pub struct Dataset {
    pub rules: BattleRules,
    folds: Vec<Fold>,
    /// For each level, its grade in every game that was reviewed.
    pub grades: [Vec<AccuracyGrade>; 3],
}

/// Games as pairs of runs, with the run of the seat that began first.
pub type Fold = Vec<[ShooterRun; 2]>;

/// One shooter's shots at one fleet, until it is sunk.
pub struct ShooterRun {
    pub level: OpponentLevel,
    /// The place of its game among the [`PAIRINGS`], and its seat there.
    pairing_and_seat: (usize, Seat),
    accuracy: f64,
    /// The position before each volley.
    pub positions: Vec<RunPosition>,
}

/// A position in a [`ShooterRun`].
pub struct RunPosition {
    pub remaining_work: RemainingWork,
    pub remaining_misses: usize,
    /// With an extra shot, a turn would begin here.
    starts_turn: bool,
}

/// A position at the start of a round. The first side is to move.
pub struct RoundSample<'a> {
    pub sides: [SideFeatures<'a>; 2],
    pub first_wins: bool,
}

pub fn read_datasets(path: &str) -> Result<Vec<Dataset>, Box<dyn Error>> {
    fs::read_to_string(path)?
        .lines()
        .map(|line| Ok(Dataset::from_batch(serde_json::from_str(line)?)))
        .collect()
}

impl Dataset {
    fn from_batch(GameBatch { rules, games }: GameBatch) -> Self {
        let mut grades: [Vec<AccuracyGrade>; 3] = Default::default();
        for game in &games {
            for (level, grade) in game.levels.into_iter().zip(game.grades.into_iter().flatten()) {
                grades[level as usize].push(grade);
            }
        }
        let mut folds: Vec<Fold> = (0..FOLD_COUNT).map(|_| Vec::new()).collect();
        for (number, game) in games.iter().enumerate() {
            let runs = [game.first, game.first.other()].map(|seat| {
                // A game that was not reviewed borrows the Accuracy that this level had in one that was.
                let others = &grades[game.levels[seat as usize] as usize];
                let borrowed =
                    others[(2 * (number / PAIRING_COUNT) + number % PAIRING_COUNT + seat as usize) % others.len()];
                let grade = game.grades.map_or(borrowed, |own| own[seat as usize]);
                ShooterRun {
                    level: game.levels[seat as usize],
                    pairing_and_seat: (number % PAIRING_COUNT, seat),
                    accuracy: grade.accuracy(),
                    positions: run_positions(&rules, game, seat),
                }
            });
            folds[number / PAIRING_COUNT % FOLD_COUNT].push(runs);
        }
        Self { rules, folds, grades }
    }

    pub fn training_folds(&self) -> &[Fold] {
        &self.folds[..TRAINING_FOLD_COUNT]
    }

    pub fn held_out_folds(&self) -> &[Fold] {
        &self.folds[TRAINING_FOLD_COUNT..]
    }

    /// The rules that its games can be scored under.
    pub fn turn_rules(&self) -> &'static [TurnRule] {
        if self.rules.turn == TurnRule::Salvo {
            &[TurnRule::Salvo]
        } else {
            &[TurnRule::Single, TurnRule::Extra]
        }
    }
}

fn run_positions(rules: &BattleRules, game: &SimulatedGame, seat: Seat) -> Vec<RunPosition> {
    let (volleys, target) = (&game.volleys[seat as usize], &game.fleets[seat.other() as usize]);
    let is_well_hidden = seat == Seat::First && game.levels[1] == OpponentLevel::Admiral;
    let mut intel = Intel::new(&rules.fleet_rules);
    let mut misses_to_come = volleys
        .iter()
        .flatten()
        .filter(|&&square| target.ship_at(square).is_none())
        .count();
    let mut follows_no_hit = true;
    let mut steps = Vec::new();
    for volley in volleys {
        steps.push(RunPosition {
            remaining_work: RemainingWork::measure(&intel, target, is_well_hidden),
            remaining_misses: misses_to_come,
            starts_turn: follows_no_hit,
        });
        for &square in volley {
            follows_no_hit = !target.receive_shot(square, &mut intel).is_hit();
            misses_to_come -= usize::from(follows_no_hit);
        }
    }
    steps
}

/// Every round of every Battle that the fold holds.
///
/// Without salvos neither side's shots depend on the other's. So a run is also raced against the other seat's run in each
/// game between the same levels, which gives more Battles for nothing.
pub fn round_samples(fold: &Fold, turn: TurnRule) -> Vec<RoundSample<'_>> {
    let mut rounds = Vec::new();
    for [first, own_rival] in fold {
        if turn == TurnRule::Salvo {
            rounds.extend(pair_runs([first, own_rival], turn));
        } else {
            for rival in fold
                .iter()
                .flatten()
                .filter(|run| run.pairing_and_seat == own_rival.pairing_and_seat)
            {
                rounds.extend(pair_runs([first, rival], turn));
            }
        }
    }
    rounds
}

fn pair_runs(runs: [&ShooterRun; 2], turn: TurnRule) -> impl Iterator<Item = RoundSample<'_>> {
    let [first, second] = runs.map(|run| {
        let turns = run
            .positions
            .iter()
            .filter(|step| turn != TurnRule::Extra || step.starts_turn);
        turns
            .map(|step| SideFeatures {
                remaining_work: &step.remaining_work,
                accuracy: run.accuracy,
            })
            .collect::<Vec<_>>()
    });
    let first_wins = first.len() <= second.len();
    first.into_iter().zip(second).map(move |(first, second)| RoundSample {
        sides: [first, second],
        first_wins,
    })
}
