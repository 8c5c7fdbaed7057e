//! Firing a shot in a Hunt.
//!
//! A click and a typed square both become a [`FireAtSquare`] event. Its observer applies the shot and saves the game at
//! once, and then queues the animation that shows the outcome.

use super::CurrentHunt;
use crate::window::app::announcements::Announce;
use crate::window::app::notices::StatusLine;
use crate::window::app::sound::SoundCue;
use crate::window::board::animation::{AnimationQueue, AnimationStep};
use crate::window::board::cell::{Board, Cell, Crosshair, HintMark};
use crate::window::board::pointing::{CellClicked, ClickKind};
use crate::window::board::targeting::TargetSubmitted;
use bevy::prelude::*;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::{Hunt, parse_target};

/// How long a shell flies, when the animation speed is 100%.
const SHELL_FLIGHT_SECONDS: f32 = 0.3;

/// Adds the observer that fires a shot. The other two observers here are attached to the board by `setup.rs`.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_fire_at_square);
}

/// A request to fire at a square.
#[derive(Event)]
struct FireAtSquare(Square);

/// Fires at a cell when it is clicked. A finger's first tap only aims, and its second tap fires.
pub fn on_cell_clicked(click: On<CellClicked>, cells: Query<&Cell>, mut commands: Commands) {
    if matches!(click.kind, ClickKind::Confirmed)
        && let Ok(cell) = cells.get(click.cell)
    {
        commands.trigger(FireAtSquare(cell.square));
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
        Ok(square) => commands.trigger(FireAtSquare(square)),
        Err(error) => {
            status.show_error(error);
            commands.trigger(Announce(GameEvent::InvalidTarget(error)));
        }
    }
}

/// Applies a shot to the game, and queues its animation, when [`FireAtSquare`] is triggered.
fn on_fire_at_square(
    fire: On<FireAtSquare>,
    game: Single<(&mut CurrentHunt, &mut AnimationQueue<Hunt>)>,
    board: Single<&Board>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let FireAtSquare(square) = *fire;
    let (mut game, mut animations) = game.into_inner();

    // Clear away what is left of the previous shot, so that a quick player never waits for an animation.
    board.remove_from_cells::<HintMark>(&mut commands);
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
