//! Reads the simulated games, measures each position, and divides the games between the fit and the check.

use crate::simulate::{Batch, Game, PAIRINGS};
use dead_reckoning::analysis::review::Grade;
use dead_reckoning::analysis::winning::model::Contender;
use dead_reckoning::analysis::winning::progress::Progress;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::rules::options::{BattleRules, TurnRule};
use dead_reckoning::strategy::Level;
use std::error::Error;
use std::fs;

/// The games are dealt into this many folds, which share no shots. The first few are fitted to, and the rest held out.
const FOLDS: usize = 15;
const FOLDS_FITTED: usize = 5;

/// The games under one set of rules.
pub struct Trial {
    pub rules: BattleRules,
    folds: Vec<Fold>,
    /// For each level, its grade in every game that was reviewed.
    pub grades: [Vec<Grade>; 3],
}

/// Games as pairs of runs, with the run of the seat that began first.
pub type Fold = Vec<[Run; 2]>;

/// One shooter's shots at one fleet, until it is sunk.
pub struct Run {
    pub level: Level,
    /// The place of its game among the [`PAIRINGS`], and its seat there.
    role: (usize, Seat),
    accuracy: f64,
    /// The position before each volley.
    pub steps: Vec<Step>,
}

/// A position in a [`Run`].
pub struct Step {
    pub progress: Progress,
    pub misses_to_come: usize,
    /// With an extra shot, a turn would begin here.
    follows_no_hit: bool,
}

/// A position at the start of a round. The first side is to move.
pub struct Round<'a> {
    pub sides: [Contender<'a>; 2],
    pub first_wins: bool,
}

pub fn read_trials(path: &str) -> Result<Vec<Trial>, Box<dyn Error>> {
    fs::read_to_string(path)?.lines().map(|line| Ok(Trial::of(serde_json::from_str(line)?))).collect()
}

impl Trial {
    fn of(Batch { rules, games }: Batch) -> Self {
        let mut grades: [Vec<Grade>; 3] = Default::default();
        for game in &games {
            for (level, grade) in game.levels.into_iter().zip(game.grades.into_iter().flatten()) {
                grades[level as usize].push(grade);
            }
        }
        let mut folds: Vec<Fold> = (0..FOLDS).map(|_| Vec::new()).collect();
        for (number, game) in games.iter().enumerate() {
            let runs = [game.first, game.first.other()].map(|seat| {
                // A game that was not reviewed borrows the Accuracy that this level had in one that was.
                let others = &grades[game.levels[seat as usize] as usize];
                let borrowed = others[(2 * (number / PAIRINGS) + number % PAIRINGS + seat as usize) % others.len()];
                let grade = game.grades.map_or(borrowed, |own| own[seat as usize]);
                Run {
                    level: game.levels[seat as usize],
                    role: (number % PAIRINGS, seat),
                    accuracy: grade.accuracy(),
                    steps: steps(&rules, game, seat),
                }
            });
            folds[number / PAIRINGS % FOLDS].push(runs);
        }
        Self { rules, folds, grades }
    }

    pub fn fitted(&self) -> &[Fold] {
        &self.folds[..FOLDS_FITTED]
    }

    pub fn held_out(&self) -> &[Fold] {
        &self.folds[FOLDS_FITTED..]
    }

    /// The rules that its games can be scored under.
    pub fn turn_rules(&self) -> &'static [TurnRule] {
        if self.rules.turn == TurnRule::Salvo { &[TurnRule::Salvo] } else { &[TurnRule::Single, TurnRule::Extra] }
    }
}

fn steps(rules: &BattleRules, game: &Game, seat: Seat) -> Vec<Step> {
    let (volleys, target) = (&game.volleys[seat as usize], &game.fleets[seat.other() as usize]);
    let is_well_hidden = seat == Seat::First && game.levels[1] == Level::Admiral;
    let mut intel = Intel::new(&rules.waters);
    let mut misses_to_come = volleys.iter().flatten().filter(|&&square| target.ship_at(square).is_none()).count();
    let mut follows_no_hit = true;
    let mut steps = Vec::new();
    for volley in volleys {
        steps.push(Step { progress: Progress::of(&intel, target, is_well_hidden), misses_to_come, follows_no_hit });
        for &square in volley {
            follows_no_hit = !target.take_shot(square, &mut intel).is_hit();
            misses_to_come -= usize::from(follows_no_hit);
        }
    }
    steps
}

/// Every round of every Battle that the fold holds.
///
/// Without salvos neither side's shots depend on the other's. So a run is also raced against the other seat's run in each
/// game between the same levels, which gives more Battles for nothing.
pub fn rounds(fold: &Fold, turn: TurnRule) -> Vec<Round<'_>> {
    let mut rounds = Vec::new();
    for [first, own_rival] in fold {
        if turn == TurnRule::Salvo {
            rounds.extend(race([first, own_rival], turn));
        } else {
            for rival in fold.iter().flatten().filter(|run| run.role == own_rival.role) {
                rounds.extend(race([first, rival], turn));
            }
        }
    }
    rounds
}

fn race(runs: [&Run; 2], turn: TurnRule) -> impl Iterator<Item = Round<'_>> {
    let [first, second] = runs.map(|run| {
        let turns = run.steps.iter().filter(|step| turn != TurnRule::Extra || step.follows_no_hit);
        turns.map(|step| Contender { progress: &step.progress, accuracy: run.accuracy }).collect::<Vec<_>>()
    });
    let first_wins = first.len() <= second.len();
    first.into_iter().zip(second).map(move |(first, second)| Round { sides: [first, second], first_wins })
}
