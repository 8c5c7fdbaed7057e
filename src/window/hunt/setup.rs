//! Starting a Hunt: spawning the game and its board, and connecting the board to its observers.

use super::hints::HuntHints;
use super::impact::LastHuntShot;
use super::{CurrentHunt, ending, hints, hit_resolution, pencil, review};
use crate::window::app::launch::{Launch, PendingScene};
use crate::window::app::states::Mode;
use crate::window::board::animation::AnimationQueue;
use crate::window::board::cell::{AxisLabels, MainBoard, spawn_board};
use crate::window::board::dialogs::{RestartGame, RestartsWithNewPuzzle};
use crate::window::board::pointing::AcceptsPencilMarks;
use crate::window::board::sharing::HasPuzzleCode;
use crate::window::board::targeting::Targeting;
use bevy::prelude::*;
use dead_reckoning::play::{ActiveGame, ShipVisibility, StartScene, StartedGame};
use dead_reckoning::rules::hunt::{HUNT_BOARD_SIZE, HuntVariant, parse_target};
use dead_reckoning::state::HelpKind;

/// Adds the system that sets up a Hunt.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Hunt), set_up_hunt);
}

/// On entering [`Mode::Hunt`], spawns the game that `app/launch.rs` has loaded, and a board for it.
fn set_up_hunt(mut commands: Commands, mut pending_scene: ResMut<PendingScene>) {
    let scene = pending_scene.take();
    let Some(StartScene::Game(started_game, ship_visibility)) = scene else {
        return;
    };
    let mut game = match started_game {
        StartedGame::PendingHunt(new_hunt) => new_hunt.hide_ships(),
        StartedGame::Playing(ActiveGame::Hunt(resumed_hunt)) => *resumed_hunt,
        _ => return,
    };
    let variant = game.hunt().variant();

    // Starting with the ships in view counts as help, just as pressing Show ships does.
    let shows_ships = ship_visibility == ShipVisibility::Shown;
    if shows_ships && !game.hunt().is_game_over() {
        game.use_help(HelpKind::Ships);
    }

    commands.spawn((
        DespawnOnExit(Mode::Hunt),
        // This bundle has the `Displayed<Hunt>` too.
        AnimationQueue::bundle(game.hunt().clone()),
        CurrentHunt(game),
        HuntHints {
            shows_ships,
            shows_ruled_out: variant.is_logic(),
        },
        LastHuntShot(None),
    ));
    spawn_hunt_board(&mut commands, variant);
}

/// Spawns the board. The code in `board/` knows no game: it triggers events on the board's entity, and the observers
/// that are attached here give them their meaning in a Hunt.
fn spawn_hunt_board(commands: &mut Commands, variant: HuntVariant) {
    let mut board = spawn_board(commands, Mode::Hunt, HUNT_BOARD_SIZE, AxisLabels::Numbers);
    board.insert((MainBoard, Targeting::new(|text| parse_target(text).ok())));

    // Classic is pure luck, so it has nothing to work out or to share.
    if variant.has_buoys() {
        board.insert((AcceptsPencilMarks, HasPuzzleCode, RestartsWithNewPuzzle));
    }

    board
        .observe(pencil::on_pencil_used)
        .observe(ending::on_copy_code_requested)
        .observe(hit_resolution::on_cell_clicked)
        .observe(hit_resolution::on_target_submitted)
        .observe(hints::on_use_help)
        .observe(review::on_lesson_button_pressed)
        .observe(on_restart_game);
}

/// Launches a new Hunt of the same variant, when the player asks to play again.
fn on_restart_game(_: On<RestartGame>, mut game: Single<&mut CurrentHunt>, mut commands: Commands) {
    commands.trigger(Launch::New(game.play_again()));
}
