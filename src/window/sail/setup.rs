//! The setup system: spawns the chart's grid, and the boat on it.

use super::helm::{self, PointedHeading};
use super::movement::{Boat, GiveOrder, boat_at_rest};
use super::{CurrentSail, ending, hints};
use crate::window::board::cell::{Labels, MainBoard, spawn_board};
use crate::window::board::dialogs::Restart;
use crate::window::board::playback::{Playback, Story};
use crate::window::board::sharing::HasCode;
use crate::window::board::zoom::Zoom;
use crate::window::shell::launch::{Arrival, Launch};
use crate::window::shell::states::{Go, Pause, Room};
use bevy::prelude::*;
use dead_reckoning::play::{Game, Opening, Start};
use dead_reckoning::rules::sail::Order;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Room::Sail), set_up_sail);
}

fn set_up_sail(mut commands: Commands, mut arrival: ResMut<Arrival>) {
    let Some(Opening::Game(Start::Playing(Game::Sail(game)), _)) = arrival.take() else { return };
    spawn_board(&mut commands, Room::Sail, game.state().sail.chart().size(), Labels::Numbers)
        .insert((MainBoard, Zoom::for_chart()))
        .with_child((Boat, boat_at_rest(game.state().sail.ship())))
        .insert_if(HasCode, || game.state().par.is_some())
        .observe(ending::copy_code)
        .observe(helm::steer_by_click)
        .observe(hints::ask_for_hint)
        .observe(ending::show_route)
        .observe(restart);
    let playback = Playback::of(game.state().clone());
    commands.spawn((DespawnOnExit(Room::Sail), playback, CurrentSail(*game), PointedHeading(None), hints::Hint(None)));
}

/// Under way, a restart is a move, which undo takes back. At the start or the end it is a new game.
fn restart(_: On<Restart>, mut game: Single<&mut CurrentSail>, mut commands: Commands) {
    if game.state().sail.course().is_empty() || game.state().is_over() {
        commands.trigger(Launch::New(game.again()));
    } else {
        commands.trigger(GiveOrder(Order::Restart));
        commands.trigger(Go::Pause(Pause::Off));
    }
}
