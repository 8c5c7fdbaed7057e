//! The help that a player can ask for in a Battle: a hint in three steps, and the odds of a hit on each square.
//!
//! Background jobs work both out. Using either marks the game as helped.

use super::CurrentBattle;
use super::curtain::Curtain;
use crate::window::app::jobs::{AsyncValue, Job, JobRunner, take_result};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::{AnimatedState, AnimationQueue};
use crate::window::board::cell::{Board, CellOdds, MainBoard, TargetMark};
use crate::window::board::dialogs::UseHelp;
use crate::window::board::stepped_hint::{HintStepContent, SteppedHint};
use crate::window::i18n::battle_hint_phrase;
use bevy::prelude::*;
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::play::battle::BattleTurn;
use dead_reckoning::play::worker_tasks::{BattleHintTask, OddsTask};
use dead_reckoning::rules::grid::{Grid, Square};
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::state::{BattleState, HelpKind};
use dead_reckoning::strategy::odds::{Odds, OddsPrecision};
use dead_reckoning::teaching::battle::BattleHint;
use dead_reckoning::teaching::{Diagram, HintStep, MarkRole};

/// Adds the systems that start the hint and odds jobs and show their results. `setup.rs` attaches [`on_use_help`].
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            start_hint_and_odds_jobs,
            show_hint,
            aim_at_next_hinted_square,
            hide_hint_when_over,
            show_odds,
        )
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
    /// Whether the cells have those odds on them. They do not while a hint draws its ships and numbers there.
    are_odds_on_cells: bool,
    /// Whether a hint has been asked for whose job has not started yet.
    wants_hint: bool,
    /// The job that is working out a hint. Its result is `None` if it has no shot to suggest.
    hint_job: Option<Job<Option<BattleHint>>>,
    /// The squares that the latest hint recommends.
    hinted_squares: Vec<Square>,
}

impl BattleHints {
    /// How exact the odds on the board are, or `None` if there are none.
    pub fn odds_precision(&self) -> Option<OddsPrecision> {
        match &self.odds.value {
            Some(Some(odds)) if self.are_odds_on_cells => Some(odds.precision()),
            _ => None,
        }
    }

    pub fn is_working_on_odds(&self) -> bool {
        self.odds.value.is_none() && self.odds.job.is_some()
    }

    /// Stops both jobs, and takes the hint and the odds off the board. A shot by the player puts them out of date.
    pub fn clear_results(&mut self, board_entity: Entity, board: &Board, commands: &mut Commands) {
        self.hint_job = None;
        commands.entity(board_entity).remove::<SteppedHint>();
        self.clear_odds(board, commands);
    }

    fn clear_odds(&mut self, board: &Board, commands: &mut Commands) {
        self.odds = AsyncValue::default();
        self.are_odds_on_cells = false;
        board.remove_from_cells::<CellOdds>(commands);
    }
}

/// Whether a hint has reached a step that draws ships and numbers, among which the odds could not be read.
fn hides_odds(hint: Option<&SteppedHint>) -> bool {
    hint.is_some_and(|hint| hint.step() > HintStep::Look)
}

/// When a help button is pressed, asks for a hint, or switches the odds on or off.
pub fn on_use_help(
    request: On<UseHelp>,
    mut hints: Single<&mut BattleHints>,
    board: Single<(&Board, Option<&SteppedHint>), With<MainBoard>>,
    mut commands: Commands,
) {
    if request.help == HelpKind::Hint {
        // A second press must not start the same work again.
        hints.wants_hint = hints.hint_job.is_none();
        return;
    }

    let (board, hint) = *board;
    hints.shows_odds = !hints.shows_odds;
    hints.clear_odds(board, &mut commands);
    if hints.shows_odds && hides_odds(hint) {
        commands.entity(request.entity).remove::<SteppedHint>();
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

/// When the hint's job ends, shows the hint's first step.
fn show_hint(
    mut commands: Commands,
    mut hints: Single<&mut BattleHints>,
    board: Single<Entity, With<MainBoard>>,
    mut status: ResMut<StatusLine>,
) {
    let Some(result) = take_result(&mut hints.hint_job) else {
        return;
    };
    *status = StatusLine::Empty;
    let Some(hint) = result else { return };

    hints.hinted_squares = hint.squares();
    let steps = SteppedHint::new(hint.idea(), |step| HintStepContent {
        text: battle_hint_phrase(&hint, step),
        diagram: hint_diagram(&hint, step),
    });
    commands.entity(*board).insert(steps.aiming_at(hint.squares()));
}

/// What a step of a hint draws. A salvo's squares have only their hint marks, so that the player's own marks show.
fn hint_diagram(hint: &BattleHint, step: HintStep) -> Diagram {
    let diagram = hint.diagram(step);
    if hint.shots.len() > 1 {
        diagram.without_role(MarkRole::Better)
    } else {
        diagram
    }
}

/// At the last step of a salvo's hint, moves the crosshair on to the first hinted square that is not marked yet. So
/// pressing Enter again and again marks the whole salvo, and then fires it.
fn aim_at_next_hinted_square(
    mut commands: Commands,
    hints: Single<&BattleHints>,
    board: Single<(&Board, Ref<SteppedHint>)>,
    salvo_marks: Query<Ref<TargetMark>>,
) {
    let (board, hint) = board.into_inner();
    let mut hinted_marks = salvo_marks.iter_many(hints.hinted_squares.iter().map(|&square| board.cells[square]));
    let is_due = hinted_marks.any(|mark| mark.is_added() || hint.is_changed());
    if hint.step() != HintStep::Move || !is_due {
        return;
    }

    for &square in &hints.hinted_squares {
        if !salvo_marks.contains(board.cells[square]) {
            board.move_crosshair(square, &mut commands);
            break;
        }
    }
}

/// Takes the hint away when the game ends without a shot, as it does when the player resigns.
fn hide_hint_when_over(mut commands: Commands, game: Single<&CurrentBattle>, board: Single<Entity, With<SteppedHint>>) {
    if game.state().is_over() {
        commands.entity(*board).remove::<SteppedHint>();
    }
}

/// Keeps the odds on the enemy's board from when their job ends, except while a hint hides them.
fn show_odds(
    mut commands: Commands,
    game: Single<(&CurrentBattle, &mut BattleHints)>,
    board: Single<(&Board, Option<&SteppedHint>), With<MainBoard>>,
) {
    let (game, mut hints) = game.into_inner();
    let (board, hint) = *board;
    hints.odds.poll();
    let Some(Some(odds)) = &hints.odds.value else { return };

    let should_show = !hides_odds(hint);
    if should_show == hints.are_odds_on_cells {
        return;
    }
    if should_show {
        let intel = game.battle().hit_miss(game.battle().seat_to_move());
        set_cell_odds(&mut commands, board, intel, &odds.chance);
    } else {
        board.remove_from_cells::<CellOdds>(&mut commands);
    }
    hints.are_odds_on_cells = should_show;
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
