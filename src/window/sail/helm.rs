//! The input system: keys, a swipe, or a click on a square next to the ship become orders.

use super::CurrentSail;
use super::movement::GiveOrder;
use crate::window::board::cell::{Board, Cell, Hovered, Pressed};
use crate::window::board::frame::OnScreen;
use crate::window::board::pointing::{CellClicked, Click};
use crate::window::input::{Action, Actions, Device, board_has_the_keys};
use crate::window::shell::notices::Status;
use crate::window::shell::states::{Pause, Step};
use bevy::prelude::*;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::sail::{Order, Sail};

pub(super) fn plugin(app: &mut App) {
    let steering = (steer_by_keys, steer_by_swipe).run_if(board_has_the_keys);
    app.add_observer(steer_by_compass)
        .add_systems(Update, (steering, take_back.run_if(in_state(Pause::Off))).in_set(Step::Input));
}

#[derive(Event)]
pub struct CompassPressed(pub Heading);

/// The heading on the compass that is under the mouse, or has been tapped once.
#[derive(Component, PartialEq)]
pub struct PointedHeading(pub Option<Heading>);

/// A held key sails on, but stops short of a wreck.
fn steer_by_keys(actions: Res<Actions>, game: Single<&CurrentSail>, mut commands: Commands) {
    let is_safe = |sail: &Sail, heading| {
        sail.ship().ending.is_none() && !sail.ship().move_ship(sail.chart(), heading).0.is_wrecked()
    };
    for heading in Heading::ALL.into_iter().filter(|&heading| actions.has(Action::Steer(heading))) {
        if !actions.is_repeat || is_safe(&game.state().sail, heading) {
            commands.trigger(GiveOrder(Order::Steer(heading)));
        }
    }
}

/// A mouse has shown the course by hovering. For a finger, where that is more than one safe square, the first tap does.
fn steer_by_compass(
    pressed: On<CompassPressed>,
    game: Single<(&CurrentSail, &mut PointedHeading)>,
    (board, device): (Single<&Board>, Res<Device>),
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let ((game, mut pointed), heading) = (game.into_inner(), pressed.0);
    let sail = &game.state().sail;
    let (ship, passage) = sail.ship().move_ship(sail.chart(), heading);
    if *device == Device::Touch && pointed.0 != Some(heading) && (passage.len() > 1 || ship.is_wrecked()) {
        (pointed.0, *status) = (Some(heading), foretell(sail, heading));
        board.clear::<Hovered>(&mut commands);
    } else {
        commands.trigger(GiveOrder(Order::Steer(heading)));
    }
}

fn foretell(sail: &Sail, heading: Heading) -> Status {
    match sail.ship().move_ship(sail.chart(), heading).0.is_wrecked() {
        true => Status::Refusal(say!("tap-again-to-wreck")),
        false => Status::Advice(say!("tap-again-to-sail")),
    }
}

/// A first tap only shows the course.
pub fn steer_by_click(
    click: On<CellClicked>,
    cells: Query<&Cell>,
    (game, mut pointed): (Single<&CurrentSail>, Single<&mut PointedHeading>),
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    pointed.0 = None;
    let (Ok(&Cell { square }), sail) = (cells.get(click.cell), &game.state().sail) else { return };
    match sail.heading_to(square) {
        _ if square == sail.ship().square => {}
        Some(heading) if click.kind == Click::FirstTap => *status = foretell(sail, heading),
        Some(heading) => commands.trigger(GiveOrder(Order::Steer(heading))),
        None => status.refuse(say!("one-square-at-a-time")),
    }
}

/// On a zoomed chart it must be a flick, since a slower drag pans.
fn steer_by_swipe(
    (actions, device): (Res<Actions>, Res<Device>),
    board: Single<&OnScreen>,
    _began_on_the_sea: Single<(), With<Pressed>>,
    mut commands: Commands,
) {
    let is_zoomed = board.0.is_some_and(|frame| frame.is_zoomed());
    let stroke = actions.pointing().filter(|stroke| *device == Device::Touch && (stroke.is_quick || !is_zoomed));
    if let Some(heading) = stroke.and_then(|stroke| stroke.swipe()) {
        commands.trigger(GiveOrder(Order::Steer(heading)));
    }
}

/// These work at game over too. Held down, undo goes back to the start but not through a restart.
fn take_back(actions: Res<Actions>, game: Single<&CurrentSail>, mut commands: Commands) {
    if actions.has_fresh(Action::Undo) || actions.has(Action::Undo) && !game.state().sail.course().is_empty() {
        commands.trigger(GiveOrder(Order::Undo));
    } else if actions.has_fresh(Action::Redo) || actions.has(Action::Redo) && game.state().sail.can_redo() {
        commands.trigger(GiveOrder(Order::Redo));
    } else if actions.has_fresh(Action::Restart) {
        commands.trigger(GiveOrder(Order::Restart));
    }
}
