//! Hints and odds, worked out by jobs. Each marks the game as helped.

use super::CurrentBattle;
use super::curtain::Curtain;
use crate::window::board::cell::{Board, Hinted, MainBoard, Marked, Odds};
use crate::window::board::dialogs::TakeHelp;
use crate::window::board::playback::Playback;
use crate::window::shell::jobs::{Fetched, Job, Jobs, finished};
use crate::window::shell::notices::Status;
use crate::window::shell::states::Step;
use crate::window::words::Worded;
use bevy::prelude::*;
use dead_reckoning::analysis::coach::{Hint, percent};
use dead_reckoning::play::battle::Step as Turn;
use dead_reckoning::play::errands::{HintFor, OddsFor};
use dead_reckoning::position::{BattleState, Help};
use dead_reckoning::rules::grid::Grid;
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::strategy::odds;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start_jobs, show_hint, show_odds).chain().in_set(Step::Show));
}

#[derive(Component, Default)]
pub struct Coach {
    pub shows_odds: bool,
    pub odds: Fetched<Option<odds::Odds>>,
    wants_hint: bool,
    hint: Option<Job<Option<Hint>>>,
}

impl Coach {
    /// What it worked out no longer holds once the player has fired.
    pub fn forget(&mut self, board: &Board, commands: &mut Commands) {
        (self.odds, self.hint) = default();
        board.clear::<Hinted>(commands);
        board.clear::<Odds>(commands);
    }
}

pub fn take_help(
    taken: On<TakeHelp>,
    mut coach: Single<&mut Coach>,
    board: Single<&Board, With<MainBoard>>,
    mut commands: Commands,
) {
    if taken.help == Help::Hint {
        coach.wants_hint = true;
    } else {
        (coach.shows_odds, coach.odds) = (!coach.shows_odds, default());
        board.clear::<Odds>(&mut commands);
    }
}

/// Waits for the player's turn, so that help is always about the position on screen.
fn start_jobs(
    game: Single<(&mut CurrentBattle, &mut Coach, &Playback<BattleState>, &Curtain)>,
    jobs: Res<Jobs>,
    mut status: ResMut<Status>,
) {
    let (mut game, mut coach, playback, curtain) = game.into_inner();
    if !playback.is_idle() || curtain.down_for.is_some() || !matches!(game.play_game(), Turn::Player(_)) {
        return;
    }
    if std::mem::take(&mut coach.wants_hint) {
        let view = game.use_help(Help::Hint);
        coach.hint = Some(jobs.send(HintFor(view)));
        *status = Status::Advice(say!("working-on-hint"));
    }
    if coach.shows_odds && coach.odds.value.is_none() && coach.odds.job.is_none() {
        let view = game.use_help(Help::Odds);
        coach.odds = Fetched::by(jobs.send(OddsFor(view)));
    }
}

fn show_hint(
    mut commands: Commands,
    mut coach: Single<&mut Coach>,
    board: Single<&Board, With<MainBoard>>,
    marks: Query<(), With<Marked>>,
    mut status: ResMut<Status>,
) {
    let Some(hint) = finished(&mut coach.hint).flatten() else { return };
    board.set(&mut commands, |square| hint.squares.iter().any(|&(hinted, _)| hinted == square).then_some(Hinted));
    // That brings it into a zoomed view, and lets Enter fire at it or mark it.
    if let Some(&(next, _)) = hint.squares.iter().find(|&&(square, _)| !marks.contains(board.cells[square])) {
        board.aim_at(next, &mut commands);
    }
    *status = Status::Advice(hint.words());
}

fn show_odds(
    mut commands: Commands,
    game: Single<(&CurrentBattle, &mut Coach)>,
    board: Single<&Board, With<MainBoard>>,
) {
    let (game, mut coach) = game.into_inner();
    let Some(found) = finished(&mut coach.odds.job) else { return };
    found
        .iter()
        .for_each(|odds| lay_odds(&mut commands, &board, game.battle().hit_miss(game.battle().turn()), &odds.chance));
    coach.odds.value = Some(found);
}

pub fn lay_odds(commands: &mut Commands, board: &Board, intel: &Intel, chance: &Grid<f64>) {
    let best = intel.targets().map(|square| chance[square]).fold(f64::MIN_POSITIVE, f64::max);
    board.set(commands, |square| {
        intel
            .check_aim(square)
            .is_ok()
            .then(|| Odds { percent: percent(chance[square]), warmth: (chance[square] / best) as f32 })
    });
}
