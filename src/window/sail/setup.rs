//! Spawns the entities of a game of Sail: the board, the boat on it, and the game itself. It also restarts the game.

use super::boat::{Boat, resting_boat_piece};
use super::hints::{self, SailHintJob};
use super::movement::GiveSailOrder;
use super::{CurrentSail, PointedHeading, answers, ending, review, steering};
use crate::window::app::launch::{Launch, PendingScene};
use crate::window::app::states::{ActiveDialog, Mode, Navigate};
use crate::window::board::animation::{AnimatedState, AnimationQueue};
use crate::window::board::cell::{AxisLabels, MainBoard, spawn_board};
use crate::window::board::dialogs::RestartGame;
use crate::window::board::sharing::HasPuzzleCode;
use crate::window::board::zoom::BoardZoom;
use bevy::prelude::*;
use dead_reckoning::play::{ActiveGame, StartScene, StartedGame};
use dead_reckoning::rules::sail::SailOrder;

/// Adds the system that sets up a game of Sail.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Sail), set_up_sail);
}

/// Spawns the board and the game for the pending scene, on entering [`Mode::Sail`].
fn set_up_sail(mut commands: Commands, mut pending_scene: ResMut<PendingScene>) {
    let scene = pending_scene.take();
    let Some(StartScene::Game(StartedGame::Playing(ActiveGame::Sail(game)), _)) = scene else {
        return;
    };
    let state = game.state();

    spawn_board(
        &mut commands,
        Mode::Sail,
        state.sail.chart().size(),
        AxisLabels::Numbers,
    )
    .insert((MainBoard, BoardZoom::for_chart()))
    .with_child((Boat, resting_boat_piece(state.sail.ship())))
    .insert_if(HasPuzzleCode, || state.par.is_some())
    .observe(ending::on_copy_code_requested)
    .observe(steering::on_cell_clicked)
    .observe(hints::on_hint_requested)
    .observe(answers::on_answer_accepted)
    .observe(review::on_lesson_button_pressed)
    .observe(on_restart_game);

    commands.spawn((
        DespawnOnExit(Mode::Sail),
        AnimationQueue::bundle(state.clone()),
        CurrentSail(*game),
        PointedHeading(None),
        SailHintJob(None),
    ));
}

/// Restarts when the player presses Restart in the pause dialog, or Play again.
///
/// In the middle of a voyage that is an order, which undo can take back. At its start or its end it is a new game.
fn on_restart_game(_: On<RestartGame>, mut game: Single<&mut CurrentSail>, mut commands: Commands) {
    let is_at_start = game.state().sail.current_moves().is_empty();
    if is_at_start || game.state().is_over() {
        commands.trigger(Launch::New(game.play_again()));
    } else {
        commands.trigger(GiveSailOrder(SailOrder::Restart));
        commands.trigger(Navigate::Dialog(ActiveDialog::None));
    }
}
