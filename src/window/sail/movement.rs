//! Applies the player's orders. The game is changed and saved at once, and an animation step is queued to show it.

use super::hints::SailHintJob;
use super::review::OpenSailLesson;
use super::{CurrentSail, PointedHeading};
use crate::window::app::launch::Launch;
use crate::window::app::notices::StatusLine;
use crate::window::app::sound::SoundCue;
use crate::window::board::animation::{AnimationQueue, AnimationStep};
use crate::window::board::cell::{Board, CellHovered};
use crate::window::board::stepped_hint::SteppedHint;
use crate::window::input::InputDevice;
use bevy::prelude::*;
use dead_reckoning::rules::sail::{Sail, SailOrder, SailOrderError};
use dead_reckoning::state::SailState;

/// Adds the observer that applies an order.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_give_sail_order);
}

/// How long the animation of a move of one square lasts.
const ONE_SQUARE_SECONDS: f32 = 0.2;
/// A move's duration grows with its length to this power, so the boat goes faster along a long current.
const LENGTH_EXPONENT: f32 = 0.7;
/// The longest that a move lasts, as a multiple of [`ONE_SQUARE_SECONDS`].
const MAX_DURATION_FACTOR: f32 = 8.0;
/// A lost ship sails on a little over the edge, which is timed as this many more squares.
const SQUARES_PAST_EDGE: usize = 2;

/// The event that asks for a move, an undo, a redo or a restart.
/// Every key, button and click that gives one triggers it.
#[derive(Event)]
pub struct GiveSailOrder(pub SailOrder);

/// What [`on_give_sail_order`] queries of the game's entity.
type SailOrderData<'a> = (
    &'a mut CurrentSail,
    &'a mut AnimationQueue<SailState>,
    &'a mut SailHintJob,
    &'a mut PointedHeading,
);

/// Applies an order and queues its animation, or says in the status line why the rules refuse it. While a lesson is
/// open, the review takes the orders instead.
fn on_give_sail_order(
    event: On<GiveSailOrder>,
    game: Single<SailOrderData, Without<OpenSailLesson>>,
    board: Single<(Entity, &Board)>,
    device: Res<InputDevice>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let order = event.0;
    let (mut game, mut animations, mut hint_job, mut pointed_heading) = game.into_inner();
    let (board_entity, board) = *board;

    // The status line, a hint and the preview from a first tap were all about the position before this order.
    *status = StatusLine::Empty;
    hint_job.0 = None;
    commands.entity(board_entity).remove::<SteppedHint>();
    if *device == InputDevice::Touch {
        pointed_heading.0 = None;
        board.remove_from_cells::<CellHovered>(&mut commands);
    }

    animations.fast_forward();
    match game.apply_order(order) {
        Ok(events) => animations.push(AnimationStep {
            events,
            state_after: game.state().clone(),
            target_cell: None,
            delay_seconds: 0.0,
            duration_seconds: animation_seconds(order, &game.state().sail),
            sound: Some(SoundCue::BoatMove),
        }),
        Err(SailOrderError::AlreadyWon) => {
            // A win stays on record, so a restart after one is a new game. Any other order is ignored.
            if order == SailOrder::Restart {
                commands.trigger(Launch::New(game.play_again()));
            }
        }
        Err(error) => status.show_error(error),
    }
}

/// How long it takes to show an order that has just been applied. An undo, a redo and a restart take no time.
fn animation_seconds(order: SailOrder, sail_after: &Sail) -> f32 {
    if !matches!(order, SailOrder::Steer(_)) {
        return 0.0;
    }

    let mut square_count = sail_after.last_move_path().len();
    if sail_after.ship().is_lost() {
        square_count += SQUARES_PAST_EDGE;
    }
    let duration_factor = (square_count as f32).powf(LENGTH_EXPONENT).min(MAX_DURATION_FACTOR);
    ONE_SQUARE_SECONDS * duration_factor
}
