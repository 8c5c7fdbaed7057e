//! The input system: keys, a swipe, or a click on a square next to the ship become orders.

use super::CurrentSail;
use super::movement::GiveSailOrder;
use crate::window::app::notices::StatusLine;
use crate::window::app::states::{ActiveDialog, FrameSet};
use crate::window::board::cell::{Board, Cell, CellHovered, CellPressed};
use crate::window::board::geometry::ScreenGeometry;
use crate::window::board::pointing::{CellClicked, ClickKind};
use crate::window::input::{Action, Actions, InputDevice, board_has_keyboard_focus};
use bevy::prelude::*;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::sail::{Sail, SailOrder};

pub(super) fn plugin(app: &mut App) {
    let steering = (steer_by_keys, steer_by_swipe).run_if(board_has_keyboard_focus);
    app.add_observer(on_compass_pressed).add_systems(
        Update,
        (steering, undo_redo_restart_by_keys.run_if(in_state(ActiveDialog::None))).in_set(FrameSet::HandleInput),
    );
}

#[derive(Event)]
pub struct CompassPressed(pub Heading);

/// The heading on the compass that is under the mouse, or has been tapped once.
#[derive(Component, PartialEq)]
pub struct PointedHeading(pub Option<Heading>);

/// A held key sails on, but stops short of a wreck.
fn steer_by_keys(actions: Res<Actions>, game: Single<&CurrentSail>, mut commands: Commands) {
    let is_safe = |sail: &Sail, heading| {
        sail.ship().outcome.is_none() && !sail.ship().move_ship(sail.chart(), heading).0.is_wrecked()
    };
    for heading in Heading::ALL
        .into_iter()
        .filter(|&heading| actions.pressed_or_repeated(Action::Steer(heading)))
    {
        if !actions.is_repeat || is_safe(&game.state().sail, heading) {
            commands.trigger(GiveSailOrder(SailOrder::Steer(heading)));
        }
    }
}

/// A mouse has shown the course by hovering. For a finger, where that is more than one safe square, the first tap does.
fn on_compass_pressed(
    pressed: On<CompassPressed>,
    game: Single<(&CurrentSail, &mut PointedHeading)>,
    (board, device): (Single<&Board>, Res<InputDevice>),
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let ((game, mut pointed), heading) = (game.into_inner(), pressed.0);
    let sail = &game.state().sail;
    let (ship, passage) = sail.ship().move_ship(sail.chart(), heading);
    if *device == InputDevice::Touch && pointed.0 != Some(heading) && (passage.len() > 1 || ship.is_wrecked()) {
        (pointed.0, *status) = (Some(heading), tap_again_status(sail, heading));
        board.remove_from_cells::<CellHovered>(&mut commands);
    } else {
        commands.trigger(GiveSailOrder(SailOrder::Steer(heading)));
    }
}

fn tap_again_status(sail: &Sail, heading: Heading) -> StatusLine {
    match sail.ship().move_ship(sail.chart(), heading).0.is_wrecked() {
        true => StatusLine::Error(say!("tap-again-to-wreck")),
        false => StatusLine::Advice(say!("tap-again-to-sail")),
    }
}

/// A first tap only shows the course.
pub fn on_cell_clicked(
    click: On<CellClicked>,
    cells: Query<&Cell>,
    (game, mut pointed): (Single<&CurrentSail>, Single<&mut PointedHeading>),
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    pointed.0 = None;
    let (Ok(&Cell { square }), sail) = (cells.get(click.cell), &game.state().sail) else {
        return;
    };
    match sail.heading_to(square) {
        _ if square == sail.ship().square => {}
        Some(heading) if click.kind == ClickKind::FirstTap => *status = tap_again_status(sail, heading),
        Some(heading) => commands.trigger(GiveSailOrder(SailOrder::Steer(heading))),
        None => status.show_error(say!("one-square-at-a-time")),
    }
}

/// On a zoomed chart it must be a flick, since a slower drag pans.
fn steer_by_swipe(
    (actions, device): (Res<Actions>, Res<InputDevice>),
    board: Single<&ScreenGeometry>,
    _began_on_the_sea: Single<(), With<CellPressed>>,
    mut commands: Commands,
) {
    let is_zoomed = board.0.is_some_and(|frame| frame.is_zoomed());
    let stroke = actions
        .primary_gesture()
        .filter(|stroke| *device == InputDevice::Touch && (stroke.is_quick || !is_zoomed));
    if let Some(heading) = stroke.and_then(|stroke| stroke.swipe_direction()) {
        commands.trigger(GiveSailOrder(SailOrder::Steer(heading)));
    }
}

/// These work at game over too. Held down, undo goes back to the start but not through a restart.
fn undo_redo_restart_by_keys(actions: Res<Actions>, game: Single<&CurrentSail>, mut commands: Commands) {
    if actions.just_pressed(Action::Undo)
        || actions.pressed_or_repeated(Action::Undo) && !game.state().sail.current_moves().is_empty()
    {
        commands.trigger(GiveSailOrder(SailOrder::Undo));
    } else if actions.just_pressed(Action::Redo)
        || actions.pressed_or_repeated(Action::Redo) && game.state().sail.can_redo()
    {
        commands.trigger(GiveSailOrder(SailOrder::Redo));
    } else if actions.just_pressed(Action::Restart) {
        commands.trigger(GiveSailOrder(SailOrder::Restart));
    }
}
