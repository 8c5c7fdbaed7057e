//! The setup system: hides the ships at random, and spawns the grid.

use super::panels::LastCall;
use super::{CurrentHunt, aids, ending, hit_resolution};
use crate::window::board::cell::{Labels, MainBoard, spawn_board};
use crate::window::board::dialogs::{DealsAnew, Restart};
use crate::window::board::playback::Playback;
use crate::window::board::pointing::{PencilUsed, TakesPencil};
use crate::window::board::sharing::HasCode;
use crate::window::board::targeting::Targeting;
use crate::window::shell::launch::{Arrival, Launch};
use crate::window::shell::states::Room;
use bevy::prelude::*;
use dead_reckoning::play::{Game, Opening, Ships, Start};
use dead_reckoning::position::Help;
use dead_reckoning::rules::hunt::{SIZE, Variant, parse_target};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Room::Hunt), set_up_hunt);
}

fn set_up_hunt(mut commands: Commands, mut arrival: ResMut<Arrival>) {
    let (mut game, ships) = match arrival.take() {
        Some(Opening::Game(Start::NewHunt(empty_sea), ships)) => (empty_sea.hide_ships(), ships),
        Some(Opening::Game(Start::Playing(Game::Hunt(resumed)), ships)) => (*resumed, ships),
        _ => return,
    };
    if ships == Ships::Shown && !game.hunt().is_game_over() {
        game.use_help(Help::Ships);
    }
    let aids = aids::Aids { shows_ships: ships == Ships::Shown, rules_out: false };
    let is_sonar = game.hunt().variant() == Variant::Sonar;
    commands.spawn((
        DespawnOnExit(Room::Hunt),
        Playback::of(game.hunt().clone()),
        CurrentHunt(game),
        aids,
        LastCall(None),
    ));

    spawn_board(&mut commands, Room::Hunt, SIZE, Labels::Numbers)
        .insert((MainBoard, Targeting::new(|typed| parse_target(typed).ok())))
        .insert_if((TakesPencil, HasCode, DealsAnew), || is_sonar)
        .observe(use_pencil)
        .observe(ending::copy_code)
        .observe(hit_resolution::call_clicked_cell)
        .observe(hit_resolution::call_entered_target)
        .observe(aids::take_help)
        .observe(play_again);
}

fn play_again(_: On<Restart>, mut game: Single<&mut CurrentHunt>, mut commands: Commands) {
    commands.trigger(Launch::New(game.again()));
}

fn use_pencil(used: On<PencilUsed>, mut game: Single<&mut CurrentHunt>) {
    if game.hunt().variant() == Variant::Sonar {
        game.pencil(used.square);
    }
}
