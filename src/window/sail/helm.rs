//! The input system: keys, a swipe, or a click on a square next to the ship become orders.

use super::{CurrentSail, movement::GiveOrder};
use crate::{
    rules::{
        grid::Heading,
        sail::{Order, Sail},
    },
    window::board::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    let steering = (steer_by_keys, steer_by_swipe).run_if(board_has_the_keys);
    let is_unpaused = in_state(Pause::Off).or_else(in_state(Screen::GameOver));
    app.add_systems(Update, (steering, take_back.run_if(is_unpaused)).in_set(Step::Input));
}

/// The heading under the pointer, on the compass.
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

/// A first tap only shows the course.
pub fn steer_by_click(
    click: On<CellClicked>,
    cells: Query<&Cell>,
    game: Single<&CurrentSail>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let (Ok(&Cell { square }), sail) = (cells.get(click.cell), &game.state().sail) else { return };
    match sail.heading_to(square) {
        _ if square == sail.ship().square => {}
        Some(_) if click.kind == Click::FirstTap => *status = Status::Advice(say!("tap-again-to-sail")),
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
    } else if actions.has_fresh(Action::Restart) {
        commands.trigger(GiveOrder(Order::Restart));
    }
}
