//! The setup system: spawns the chart's grid, and the boat on it.

use super::movement::{Boat, GiveSailOrder, resting_boat_piece};
use super::steering::{self, PointedHeading};
use super::{CurrentSail, ending, hints};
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

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Sail), set_up_sail);
}

fn set_up_sail(mut commands: Commands, mut arrival: ResMut<PendingScene>) {
    let Some(StartScene::Game(StartedGame::Playing(ActiveGame::Sail(game)), _)) = arrival.take() else {
        return;
    };
    spawn_board(
        &mut commands,
        Mode::Sail,
        game.state().sail.chart().size(),
        AxisLabels::Numbers,
    )
    .insert((MainBoard, BoardZoom::for_chart()))
    .with_child((Boat, resting_boat_piece(game.state().sail.ship())))
    .insert_if(HasPuzzleCode, || game.state().par.is_some())
    .observe(ending::on_copy_code_requested)
    .observe(steering::on_cell_clicked)
    .observe(hints::on_hint_requested)
    .observe(ending::on_par_route_requested)
    .observe(on_restart_game);
    let playback = AnimationQueue::bundle(game.state().clone());
    commands.spawn((
        DespawnOnExit(Mode::Sail),
        playback,
        CurrentSail(*game),
        PointedHeading(None),
        hints::SailHintJob(None),
    ));
}

/// Under way, a restart is a move, which undo takes back. At the start or the end it is a new game.
fn on_restart_game(_: On<RestartGame>, mut game: Single<&mut CurrentSail>, mut commands: Commands) {
    if game.state().sail.current_moves().is_empty() || game.state().is_over() {
        commands.trigger(Launch::New(game.play_again()));
    } else {
        commands.trigger(GiveSailOrder(SailOrder::Restart));
        commands.trigger(Navigate::Dialog(ActiveDialog::None));
    }
}
