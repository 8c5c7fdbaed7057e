//! The help that a player can ask for in a Battle: a hint of where to fire, and the odds of a hit on each square.
//!
//! Background jobs work both out. Using either marks the game as helped.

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
use dead_reckoning::play::battle::BattleTurn;
use dead_reckoning::play::worker_tasks::{BattleHintTask, OddsTask};
use dead_reckoning::rules::grid::Grid;
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::state::{BattleState, HelpKind};
use dead_reckoning::strategy::odds::{Odds, OddsPrecision};

/// Adds the systems that start the hint and odds jobs and show their results. `setup.rs` attaches [`on_use_help`].
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (start_hint_and_odds_jobs, show_hint, show_odds)
            .chain()
            .in_set(FrameSet::UpdateDisplay),
    );
}

/// The help that the player has asked for in this Battle, and the jobs that are working it out.
#[derive(Component, Default)]
pub struct BattleHints {
    /// Whether the odds are switched on. They are then worked out again for each turn.
    pub shows_odds: bool,
    /// The odds for this turn. The job's result is `None` if it could find none.
    odds: AsyncValue<Option<Odds>>,
    /// Whether a hint has been asked for whose job has not started yet.
    wants_hint: bool,
    /// The job that is working out a hint. Its result is `None` if it has no shot to suggest.
    hint_job: Option<Job<Option<ShotHint>>>,
}

impl BattleHints {
    /// How exact the odds on the board are, or `None` if there are none.
    pub fn odds_precision(&self) -> Option<OddsPrecision> {
        match &self.odds.value {
            Some(Some(odds)) => Some(odds.precision()),
            _ => None,
        }
    }

    pub fn is_working_on_odds(&self) -> bool {
        self.odds.value.is_none() && self.odds.job.is_some()
    }

    /// Stops both jobs, and takes the hint and the odds off the board. A shot by the player puts them out of date.
    pub fn clear_results(&mut self, board: &Board, commands: &mut Commands) {
        self.odds = AsyncValue::default();
        self.hint_job = None;
        board.remove_from_cells::<HintMark>(commands);
        board.remove_from_cells::<CellOdds>(commands);
    }
}

/// When a help button is pressed, asks for a hint, or switches the odds on or off.
pub fn on_use_help(
    request: On<UseHelp>,
    mut hints: Single<&mut BattleHints>,
    board: Single<&Board, With<MainBoard>>,
    mut commands: Commands,
) {
    if request.help == HelpKind::Hint {
        hints.wants_hint = true;
    } else {
        hints.shows_odds = !hints.shows_odds;
        hints.odds = AsyncValue::default();
        board.remove_from_cells::<CellOdds>(&mut commands);
    }
}

/// Starts a job for each kind of help that is wanted. It waits for the player's turn and for the animations to end,
/// so that the help is always about the position on screen.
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
    let (mut game, mut hints, animations, curtain) = game.into_inner();
    if !animations.is_idle() || curtain.is_down() || !matches!(game.play_game(), BattleTurn::Player(_)) {
        return;
    }

    if hints.wants_hint {
        hints.wants_hint = false;
        let shooter_view = game.use_help(HelpKind::Hint);
        hints.hint_job = Some(jobs.spawn_worker_task(BattleHintTask(shooter_view)));
        *status = StatusLine::Advice(say!("working-on-hint"));
    }
    if hints.shows_odds && hints.odds.value.is_none() && hints.odds.job.is_none() {
        let shooter_view = game.use_help(HelpKind::Odds);
        hints.odds = AsyncValue::from_job(jobs.spawn_worker_task(OddsTask(shooter_view)));
    }
}

/// When the hint's job ends, marks the hinted squares and gives the reason in the status line.
fn show_hint(
    mut commands: Commands,
    mut hints: Single<&mut BattleHints>,
    board: Single<&Board, With<MainBoard>>,
    salvo_marks: Query<(), With<TargetMark>>,
    mut status: ResMut<StatusLine>,
) {
    let Some(hint) = take_result(&mut hints.hint_job).flatten() else {
        return;
    };
    board.set_on_cells(&mut commands, |square| {
        let is_hinted = hint.squares.iter().any(|&(hinted, _chance)| hinted == square);
        is_hinted.then_some(HintMark)
    });

    // The crosshair goes to the first hinted square that is not marked yet. That brings the square into a zoomed
    // view, and lets Enter fire at it or mark it.
    for &(square, _chance) in &hint.squares {
        if !salvo_marks.contains(board.cells[square]) {
            board.move_crosshair(square, &mut commands);
            break;
        }
    }
    *status = StatusLine::Advice(hint.to_phrase());
}

/// When the odds' job ends, puts the odds on the enemy's board.
fn show_odds(
    mut commands: Commands,
    game: Single<(&CurrentBattle, &mut BattleHints)>,
    board: Single<&Board, With<MainBoard>>,
) {
    let (game, mut hints) = game.into_inner();
    let Some(result) = take_result(&mut hints.odds.job) else {
        return;
    };
    if let Some(odds) = &result {
        let intel = game.battle().hit_miss(game.battle().seat_to_move());
        set_cell_odds(&mut commands, &board, intel, &odds.chance);
    }
    hints.odds.value = Some(result);
}

/// Gives each cell that can still be fired at its chance of a hit, and takes the odds off all other cells.
pub fn set_cell_odds(commands: &mut Commands, board: &Board, intel: &Intel, chances: &Grid<f64>) {
    // It starts above zero, because it is divided by.
    let best_chance = intel
        .legal_targets()
        .map(|square| chances[square])
        .fold(f64::MIN_POSITIVE, f64::max);

    board.set_on_cells(commands, |square| {
        if intel.check_aim(square).is_err() {
            return None;
        }
        Some(CellOdds {
            percent: rounded_percent(chances[square]),
            heat: (chances[square] / best_chance) as f32,
        })
    });
}
