//! Sail's input. It turns keys, the compass buttons, a swipe, or a click on a square next to the ship into orders.

use super::movement::GiveSailOrder;
use super::review::OpenSailLesson;
use super::{CurrentSail, PointedHeading};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::{ActiveDialog, FrameSet};
use crate::window::board::cell::{Board, Cell, CellHovered, CellPressed};
use crate::window::board::geometry::ScreenGeometry;
use crate::window::board::pointing::{CellClicked, ClickKind};
use crate::window::input::{Action, Actions, InputDevice, board_has_keyboard_focus};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::sail::{MoveResult, Sail, SailOrder};

/// Adds the systems that read keys and swipes, and the observer of the compass buttons.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_compass_pressed);
    app.add_systems(
        Update,
        (
            (steer_by_keys, steer_by_swipe).run_if(board_has_keyboard_focus),
            undo_redo_restart_by_keys.run_if(in_state(ActiveDialog::None)),
        )
            .in_set(FrameSet::HandleInput),
    );
}

/// The event for a press of the compass button that has this heading.
#[derive(Event)]
pub struct CompassPressed(pub Heading);

/// The system parameter for the position that steering acts on.
#[derive(SystemParam)]
pub struct SteeredPosition<'w, 's> {
    game: Single<'w, 's, (&'static CurrentSail, Option<&'static OpenSailLesson>)>,
}

impl SteeredPosition<'_, '_> {
    /// The position of the open lesson, or else of the game. `None` if the lesson has been answered.
    fn sail(&self) -> Option<&Sail> {
        let (game, open_lesson) = *self.game;
        match open_lesson {
            Some(lesson) => lesson.position_to_try(),
            None => Some(&game.state().sail),
        }
    }
}

/// Steers when a steering key is pressed. A key that is held down keeps steering, but stops short of a wreck.
fn steer_by_keys(actions: Res<Actions>, position: SteeredPosition, mut commands: Commands) {
    let Some(sail) = position.sail() else { return };
    for heading in Heading::ALL {
        if !actions.pressed_or_repeated(Action::Steer(heading)) {
            continue;
        }
        let has_ended = sail.ship().outcome.is_some();
        if actions.is_repeat && (has_ended || would_wreck(sail, heading)) {
            continue;
        }
        commands.trigger(GiveSailOrder(SailOrder::Steer(heading)));
    }
}

/// Whether a move with this heading would end on land or off the chart.
fn would_wreck(sail: &Sail, heading: Heading) -> bool {
    let ship_after = sail.ship().move_ship(sail.chart(), heading).ship;
    ship_after.is_wrecked()
}

/// Steers when a compass button is pressed.
///
/// A mouse previews a move by hovering, which a finger cannot do. So unless the move is one safe square, a first tap
/// only previews it.
fn on_compass_pressed(
    press: On<CompassPressed>,
    position: SteeredPosition,
    mut pointed_heading: Single<&mut PointedHeading>,
    board: Single<&Board>,
    device: Res<InputDevice>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let heading = press.0;
    let Some(sail) = position.sail() else { return };

    let MoveResult { ship: ship_after, path } = sail.ship().move_ship(sail.chart(), heading);
    let needs_preview = path.len() > 1 || ship_after.is_wrecked();
    let is_first_tap = *device == InputDevice::Touch && pointed_heading.0 != Some(heading);
    if is_first_tap && needs_preview {
        pointed_heading.0 = Some(heading);
        *status = tap_again_status(sail, heading);
        board.remove_from_cells::<CellHovered>(&mut commands);
    } else {
        commands.trigger(GiveSailOrder(SailOrder::Steer(heading)));
    }
}

/// The status line after a first tap, which says what a second tap would do.
fn tap_again_status(sail: &Sail, heading: Heading) -> StatusLine {
    if would_wreck(sail, heading) {
        StatusLine::Error(say!("tap-again-to-wreck"))
    } else {
        StatusLine::Advice(say!("tap-again-to-sail"))
    }
}

/// Steers towards a square next to the ship when it is clicked. A first tap only previews the move.
pub fn on_cell_clicked(
    click: On<CellClicked>,
    cells: Query<&Cell>,
    position: SteeredPosition,
    mut pointed_heading: Single<&mut PointedHeading>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    pointed_heading.0 = None;

    let Ok(cell) = cells.get(click.cell) else {
        return;
    };
    let Some(sail) = position.sail() else { return };
    if cell.square == sail.ship().square {
        return;
    }
    let Some(heading) = sail.heading_to(cell.square) else {
        status.show_error(say!("one-square-at-a-time"));
        return;
    };

    if click.kind == ClickKind::FirstTap {
        *status = tap_again_status(sail, heading);
    } else {
        commands.trigger(GiveSailOrder(SailOrder::Steer(heading)));
    }
}

/// Steers when a finger swipes.
/// The `Single` of a pressed cell makes this run only for a gesture that began on the chart.
fn steer_by_swipe(
    actions: Res<Actions>,
    device: Res<InputDevice>,
    screen_geometry: Single<&ScreenGeometry>,
    _pressed_cell: Single<(), With<CellPressed>>,
    mut commands: Commands,
) {
    if *device != InputDevice::Touch {
        return;
    }
    let Some(gesture) = actions.primary_gesture() else {
        return;
    };

    // On a zoomed chart a slow drag pans, so only a flick steers.
    let is_zoomed = screen_geometry.0.is_some_and(|geometry| geometry.is_zoomed());
    if is_zoomed && !gesture.is_quick {
        return;
    }
    if let Some(heading) = gesture.swipe_direction() {
        commands.trigger(GiveSailOrder(SailOrder::Steer(heading)));
    }
}

/// Undoes, redoes or restarts when that key is pressed and no dialog is open. It works after the game is over too.
fn undo_redo_restart_by_keys(actions: Res<Actions>, game: Single<&CurrentSail>, mut commands: Commands) {
    let sail = &game.state().sail;
    let is_requested =
        |action, may_repeat: bool| actions.just_pressed(action) || (may_repeat && actions.pressed_or_repeated(action));

    // Held down, undo goes back to the start but not through a restart.
    let has_moves = !sail.current_moves().is_empty();
    if is_requested(Action::Undo, has_moves) {
        commands.trigger(GiveSailOrder(SailOrder::Undo));
    } else if is_requested(Action::Redo, sail.can_redo()) {
        commands.trigger(GiveSailOrder(SailOrder::Redo));
    } else if actions.just_pressed(Action::Restart) {
        commands.trigger(GiveSailOrder(SailOrder::Restart));
    }
}
