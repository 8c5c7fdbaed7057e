//! Firing a shot in a Hunt.
//!
//! A click and a typed square both become a [`SquareChosen`] event, and most often that becomes [`FireAtSquare`]. Its
//! observer applies the shot and saves the game at once, and then queues the animation that shows the outcome.

use super::CurrentHunt;
use super::hints::HuntHintJob;
use super::review::{OpenHuntLesson, TryHuntSquare};
use crate::window::app::announcements::Announce;
use crate::window::app::notices::StatusLine;
use crate::window::app::sound::SoundCue;
use crate::window::board::animation::{AnimationQueue, AnimationStep, Displayed};
use crate::window::board::cell::{Board, Cell, Crosshair};
use crate::window::board::pointing::{CellClicked, ClickKind, PencilUsed};
use crate::window::board::stepped_hint::SteppedHint;
use crate::window::board::targeting::TargetSubmitted;
use bevy::prelude::*;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::{Hunt, parse_target};

/// How long a shell flies, when the animation speed is 100%.
const SHELL_FLIGHT_SECONDS: f32 = 0.3;

/// Adds the observers that fire a shot. The other two here are attached to the board by `setup.rs`.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_square_chosen).add_observer(on_fire_at_square);
}

/// The event that the player has clicked, typed or confirmed a square.
#[derive(Event)]
struct SquareChosen(Square);

/// A request to fire at a square.
#[derive(Event)]
struct FireAtSquare(Square);

/// Fires at a cell when it is clicked. A finger's first tap only aims, and its second tap fires.
pub fn on_cell_clicked(click: On<CellClicked>, cells: Query<&Cell>, mut commands: Commands) {
    if matches!(click.kind, ClickKind::Confirmed)
        && let Ok(cell) = cells.get(click.cell)
    {
        commands.trigger(SquareChosen(cell.square));
    }
}

/// When Enter or the Fire button is pressed, fires at the typed square, or at the crosshair if nothing was typed.
pub fn on_target_submitted(
    submitted: On<TargetSubmitted>,
    crosshair_cell: Single<&Cell, With<Crosshair>>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let target = match &submitted.typed_text {
        Some(text) => parse_target(text),
        None => Ok(crosshair_cell.square),
    };

    match target {
        Ok(square) => commands.trigger(SquareChosen(square)),
        Err(error) => {
            status.show_error(error);
            commands.trigger(Announce(GameEvent::InvalidTarget(error)));
        }
    }
}

/// Fires at the chosen square, unless it is a try in a lesson, or a buoy in Logic, whose ring is then pinned.
fn on_square_chosen(
    chosen: On<SquareChosen>,
    game: Single<(&CurrentHunt, &Displayed<Hunt>, Has<OpenHuntLesson>)>,
    board: Single<Entity, With<Board>>,
    mut commands: Commands,
) {
    let SquareChosen(square) = *chosen;
    let (game, displayed, is_in_lesson) = *game;

    if is_in_lesson {
        commands.trigger(TryHuntSquare(square));
    } else if game.hunt().variant().is_logic() && displayed.buoy_distance(square).is_some() {
        commands.trigger(PencilUsed { entity: *board, square });
    } else {
        commands.trigger(FireAtSquare(square));
    }
}

/// Applies a shot to the game, and queues its animation, when [`FireAtSquare`] is triggered.
fn on_fire_at_square(
    fire: On<FireAtSquare>,
    game: Single<(&mut CurrentHunt, &mut AnimationQueue<Hunt>, &mut HuntHintJob)>,
    board: Single<(Entity, &Board)>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let FireAtSquare(square) = *fire;
    let (mut game, mut animations, mut hint_job) = game.into_inner();
    let (board_entity, board) = *board;

    // Clear away what is left of the previous shot, so that a quick player never waits for an animation.
    commands.entity(board_entity).remove::<SteppedHint>();
    hint_job.0 = None;
    *status = StatusLine::Empty;
    animations.fast_forward();

    // `call_square` applies the rules and saves the game. It returns no events if the game is already over.
    let is_repeat = game.hunt().is_tried(square);
    let events = game.call_square(square);
    if events.is_empty() {
        return;
    }

    let state_after = game.hunt().clone();
    if is_repeat {
        // No shell flies. The events are still queued, so that the transcript repeats the answer as the terminal does.
        *status = StatusLine::Advice(say!("already-fired", square = square.numeric_label()));
        animations.push(AnimationStep {
            events,
            ..AnimationStep::instant(state_after)
        });
    } else {
        animations.push(AnimationStep {
            events,
            state_after,
            target_cell: Some(board.cells[square]),
            delay_seconds: 0.0,
            duration_seconds: SHELL_FLIGHT_SECONDS,
            sound: Some(SoundCue::Fire),
        });
    }
}
