//! Hints and odds, worked out by jobs. Each marks the game as helped.

use super::CurrentBattle;
use super::curtain::Curtain;
use crate::window::app::jobs::{AsyncValue, Job, JobRunner, take_result};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::AnimationQueue;
use crate::window::board::cell::{Board, CellOdds, HintMark, MainBoard, TargetMark};
use crate::window::board::dialogs::UseHelp;
use crate::window::i18n::Localize;
use bevy::prelude::*;
use dead_reckoning::analysis::hints::{ShotHint, rounded_percent};
use dead_reckoning::play::battle::BattleTurn as Turn;
use dead_reckoning::play::worker_tasks::{BattleHintTask, OddsTask};
use dead_reckoning::rules::grid::Grid;
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::state::{BattleState, HelpKind};
use dead_reckoning::strategy::odds;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (start_hint_and_odds_jobs, show_hint, show_odds)
            .chain()
            .in_set(FrameSet::UpdateDisplay),
    );
}

#[derive(Component, Default)]
pub struct BattleHints {
    pub shows_odds: bool,
    pub odds: AsyncValue<Option<odds::Odds>>,
    wants_hint: bool,
    hint_job: Option<Job<Option<ShotHint>>>,
}

impl BattleHints {
    /// What it worked out no longer holds once the player has fired.
    pub fn clear_results(&mut self, board: &Board, commands: &mut Commands) {
        (self.odds, self.hint_job) = default();
        board.remove_from_cells::<HintMark>(commands);
        board.remove_from_cells::<CellOdds>(commands);
    }
}

pub fn on_use_help(
    taken: On<UseHelp>,
    mut coach: Single<&mut BattleHints>,
    board: Single<&Board, With<MainBoard>>,
    mut commands: Commands,
) {
    if taken.help == HelpKind::Hint {
        coach.wants_hint = true;
    } else {
        (coach.shows_odds, coach.odds) = (!coach.shows_odds, default());
        board.remove_from_cells::<CellOdds>(&mut commands);
    }
}

/// Waits for the player's turn, so that help is always about the position on screen.
fn start_hint_and_odds_jobs(
    game: Single<(
        &mut CurrentBattle,
        &mut BattleHints,
        &AnimationQueue<BattleState>,
        &Curtain,
    )>,
    jobs: Res<JobRunner>,
    mut status: ResMut<StatusLine>,
) {
    let (mut game, mut coach, playback, curtain) = game.into_inner();
    if !playback.is_idle() || curtain.waiting_for.is_some() || !matches!(game.play_game(), Turn::Player(_)) {
        return;
    }
    if std::mem::take(&mut coach.wants_hint) {
        let view = game.use_help(HelpKind::Hint);
        coach.hint_job = Some(jobs.spawn_worker_task(BattleHintTask(view)));
        *status = StatusLine::Advice(say!("working-on-hint"));
    }
    if coach.shows_odds && coach.odds.value.is_none() && coach.odds.job.is_none() {
        let view = game.use_help(HelpKind::Odds);
        coach.odds = AsyncValue::from_job(jobs.spawn_worker_task(OddsTask(view)));
    }
}

fn show_hint(
    mut commands: Commands,
    mut coach: Single<&mut BattleHints>,
    board: Single<&Board, With<MainBoard>>,
    marks: Query<(), With<TargetMark>>,
    mut status: ResMut<StatusLine>,
) {
    let Some(hint) = take_result(&mut coach.hint_job).flatten() else {
        return;
    };
    board.set_on_cells(&mut commands, |square| {
        hint.squares
            .iter()
            .any(|&(hinted, _)| hinted == square)
            .then_some(HintMark)
    });
    // That brings it into a zoomed view, and lets Enter fire at it or mark it.
    if let Some(&(next, _)) = hint
        .squares
        .iter()
        .find(|&&(square, _)| !marks.contains(board.cells[square]))
    {
        board.move_crosshair(next, &mut commands);
    }
    *status = StatusLine::Advice(hint.to_phrase());
}

fn show_odds(
    mut commands: Commands,
    game: Single<(&CurrentBattle, &mut BattleHints)>,
    board: Single<&Board, With<MainBoard>>,
) {
    let (game, mut coach) = game.into_inner();
    let Some(found) = take_result(&mut coach.odds.job) else {
        return;
    };
    found.iter().for_each(|odds| {
        set_cell_odds(
            &mut commands,
            &board,
            game.battle().hit_miss(game.battle().seat_to_move()),
            &odds.chance,
        )
    });
    coach.odds.value = Some(found);
}

pub fn set_cell_odds(commands: &mut Commands, board: &Board, intel: &Intel, chance: &Grid<f64>) {
    let best = intel
        .legal_targets()
        .map(|square| chance[square])
        .fold(f64::MIN_POSITIVE, f64::max);
    board.set_on_cells(commands, |square| {
        intel.check_aim(square).is_ok().then(|| CellOdds {
            percent: rounded_percent(chance[square]),
            heat: (chance[square] / best) as f32,
        })
    });
}
