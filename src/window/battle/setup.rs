//! The setup systems of Battle. One spawns the board for placing a fleet, while a job hides the computer's fleet.
//! The other spawns the two boards that the game is played on.
//!
//! Each also spawns one entity for the game itself, with the components that Battle's other systems look for.

use super::aiming::{self, PendingAim};
use super::computer_turn::ComputerMoveJob;
use super::curtain::Curtain;
use super::hints::{self, BattleHints};
use super::placing::{self, PlacementCursor};
use super::remarks::OpponentRemarks;
use super::{CurrentBattle, CurrentPlacing, OwnBoard, pencil};
use crate::window::app::jobs::{Job, JobRunner};
use crate::window::app::launch::{Launch, PendingScene};
use crate::window::app::notices::Warnings;
use crate::window::app::states::{FrameSet, Mode, Navigate, Screen};
use crate::window::board::animation::AnimationQueue;
use crate::window::board::cell::{AxisLabels, MainBoard, spawn_board};
use crate::window::board::dialogs::{CustomPauseDialog, RestartGame};
use crate::window::board::pointing::AcceptsPencilMarks;
use crate::window::board::targeting::Targeting;
use crate::window::input::block_input;
use bevy::prelude::*;
use dead_reckoning::play::{ActiveGame, StartScene, StartedGame};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::packing::FleetFitError;
use dead_reckoning::state::Opponent;

/// Adds the two setup systems, and blocks input until the computer's fleet has been hidden.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Placing), set_up_placing);
    app.add_systems(OnEnter(Mode::Battle), set_up_battle);
    app.add_systems(
        Update,
        (
            poll_computer_fleet,
            block_input.run_if(any_with_component::<ComputerFleetJob>),
        )
            .chain()
            .in_set(FrameSet::Prepare),
    );
}

/// The job that checks that the fleet fits the board, and hides the computer's fleet.
///
/// It gives no fleet if the opponent is a person. The component is removed when the job ends.
#[derive(Component)]
struct ComputerFleetJob(Job<Result<Option<Fleet>, FleetFitError>>);

/// On entering [`Mode::Placing`], spawns the board and the game that the pending scene describes.
fn set_up_placing(mut commands: Commands, mut pending_scene: ResMut<PendingScene>, jobs: Res<JobRunner>) {
    let Some(StartScene::Game(StartedGame::Placing(phase), _)) = pending_scene.take() else {
        return;
    };

    let size = phase.rules().fleet_rules.size;
    spawn_board(&mut commands, Mode::Placing, size, AxisLabels::Letters)
        // Here the crosshair does not follow what is typed.
        .insert((MainBoard, Targeting::new(|_| None)))
        .insert_if(CustomPauseDialog, || matches!(phase.opponent(), Opponent::Friend(_)))
        .observe(placing::on_cell_clicked)
        .observe(placing::on_target_submitted)
        .observe(on_restart_placing);

    let computer_fleet_job = ComputerFleetJob(jobs.spawn_worker_task(phase.hide_fleet_task()));
    // Either of two players may be the one who resumes a game, so a half-placed fleet starts behind the curtain.
    let is_half_placed = phase.fleet_builder.placed_ships().next().is_some();
    let seat_at_screen = if phase.opponent() == Opponent::Human && is_half_placed {
        None
    } else {
        Some(Seat::First)
    };
    commands.spawn((
        DespawnOnExit(Mode::Placing),
        CurrentPlacing(*phase),
        PlacementCursor::default(),
        Curtain::raised(seat_at_screen),
        computer_fleet_job,
    ));
}

/// When the [`ComputerFleetJob`] ends, gives its fleet to the game. If the fleet does not fit, returns to the menu.
fn poll_computer_fleet(
    mut commands: Commands,
    game: Single<(Entity, &ComputerFleetJob, &mut CurrentPlacing)>,
    mut warnings: ResMut<Warnings>,
) {
    let (entity, ComputerFleetJob(job), mut placing) = game.into_inner();
    let Some(result) = job.poll() else { return };

    match result {
        Ok(fleet) => placing.set_computer_fleet(fleet),
        Err(error) => {
            warnings.report(&error);
            commands.trigger(Navigate::To(Screen::MainMenu));
        }
    }
    commands.entity(entity).remove::<ComputerFleetJob>();
}

/// On entering [`Mode::Battle`], spawns both boards and the game that the pending scene describes.
fn set_up_battle(mut commands: Commands, mut pending_scene: ResMut<PendingScene>) {
    let Some(StartScene::Game(StartedGame::Playing(ActiveGame::Battle(game)), _)) = pending_scene.take() else {
        return;
    };

    let size = game.battle().rules().fleet_rules.size;
    spawn_board(&mut commands, Mode::Battle, size, AxisLabels::Letters).insert(OwnBoard);
    spawn_board(&mut commands, Mode::Battle, size, AxisLabels::Letters)
        .insert((
            MainBoard,
            CustomPauseDialog,
            AcceptsPencilMarks,
            Targeting::new(aiming::parse_last_square),
        ))
        .observe(aiming::on_cell_clicked)
        .observe(aiming::on_target_submitted)
        .observe(hints::on_use_help)
        .observe(pencil::on_pencil_used)
        .observe(on_restart_battle);

    // Either of two players may be looking, so their game starts behind the curtain.
    let seat_at_screen = if game.state().opponent == Opponent::Human {
        None
    } else {
        Some(Seat::First)
    };
    commands.spawn((
        DespawnOnExit(Mode::Battle),
        AnimationQueue::bundle(game.state().clone()),
        CurrentBattle(*game),
        PendingAim::default(),
        ComputerMoveJob::default(),
        Curtain::raised(seat_at_screen),
        BattleHints::default(),
        OpponentRemarks::default(),
    ));
}

/// When Restart is chosen during placing, launches a new game with the same options.
fn on_restart_placing(_: On<RestartGame>, mut placing: Single<&mut CurrentPlacing>, mut commands: Commands) {
    commands.trigger(Launch::New(placing.restart()));
}

/// When Restart or Play again is chosen in a Battle, launches the game that follows it.
fn on_restart_battle(_: On<RestartGame>, mut game: Single<&mut CurrentBattle>, mut commands: Commands) {
    commands.trigger(Launch::New(game.play_again()));
}
