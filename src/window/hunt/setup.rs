//! The setup system: hides the ships at random, and spawns the grid.

use super::panels::LastHuntShot;
use super::{CurrentHunt, ending, hints, hit_resolution};
use crate::window::app::launch::{Launch, PendingScene};
use crate::window::app::states::Mode;
use crate::window::board::animation::AnimationQueue;
use crate::window::board::cell::{AxisLabels, MainBoard, spawn_board};
use crate::window::board::dialogs::{RestartGame, RestartsWithNewPuzzle};
use crate::window::board::pointing::{AcceptsPencilMarks, PencilUsed};
use crate::window::board::sharing::HasPuzzleCode;
use crate::window::board::targeting::Targeting;
use bevy::prelude::*;
use dead_reckoning::play::{ActiveGame, ShipVisibility, StartScene, StartedGame};
use dead_reckoning::rules::hunt::{HUNT_BOARD_SIZE, HuntVariant, parse_target};
use dead_reckoning::state::HelpKind;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Hunt), set_up_hunt);
}

fn set_up_hunt(mut commands: Commands, mut arrival: ResMut<PendingScene>) {
    let (mut game, ships) = match arrival.take() {
        Some(StartScene::Game(StartedGame::PendingHunt(empty_sea), ships)) => (empty_sea.hide_ships(), ships),
        Some(StartScene::Game(StartedGame::Playing(ActiveGame::Hunt(resumed)), ships)) => (*resumed, ships),
        _ => return,
    };
    if ships == ShipVisibility::Shown && !game.hunt().is_game_over() {
        game.use_help(HelpKind::Ships);
    }
    let aids = hints::HuntHints {
        shows_ships: ships == ShipVisibility::Shown,
        shows_ruled_out: false,
    };
    let is_sonar = game.hunt().variant() == HuntVariant::Sonar;
    commands.spawn((
        DespawnOnExit(Mode::Hunt),
        AnimationQueue::bundle(game.hunt().clone()),
        CurrentHunt(game),
        aids,
        LastHuntShot(None),
    ));

    spawn_board(&mut commands, Mode::Hunt, HUNT_BOARD_SIZE, AxisLabels::Numbers)
        .insert((MainBoard, Targeting::new(|typed| parse_target(typed).ok())))
        .insert_if((AcceptsPencilMarks, HasPuzzleCode, RestartsWithNewPuzzle), || is_sonar)
        .observe(on_pencil_used)
        .observe(ending::on_copy_code_requested)
        .observe(hit_resolution::on_cell_clicked)
        .observe(hit_resolution::on_target_submitted)
        .observe(hints::on_use_help)
        .observe(on_restart_game);
}

fn on_restart_game(_: On<RestartGame>, mut game: Single<&mut CurrentHunt>, mut commands: Commands) {
    commands.trigger(Launch::New(game.play_again()));
}

fn on_pencil_used(used: On<PencilUsed>, mut game: Single<&mut CurrentHunt>) {
    if game.hunt().variant() == HuntVariant::Sonar {
        game.cycle_pencil_mark(used.square);
    }
}
