//! The setup systems: one hides the computer's fleet at random while the grid for placing is spawned, and one spawns the
//! two grids of the battle.

use super::computer_turn::ComputerMoveJob;
use super::curtain::Curtain;
use super::hints::{self, BattleHints};
use super::placing::{self, CurrentPlacing, PlacementCursor};
use super::remarks::OpponentRemarks;
use super::{CurrentBattle, OwnBoard, aiming, pencil};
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

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Placing), set_up_placing)
        .add_systems(OnEnter(Mode::Battle), set_up_battle);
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

/// The computer is hiding its fleet.
#[derive(Component)]
struct ComputerFleetJob(Job<Result<Option<Fleet>, FleetFitError>>);

fn set_up_placing(mut commands: Commands, mut arrival: ResMut<PendingScene>, jobs: Res<JobRunner>) {
    let Some(StartScene::Game(StartedGame::Placing(placing), _)) = arrival.take() else {
        return;
    };
    spawn_board(
        &mut commands,
        Mode::Placing,
        placing.rules().fleet_rules.size,
        AxisLabels::Letters,
    )
    .insert((MainBoard, Targeting::new(|_| None)))
    .insert_if(CustomPauseDialog, || matches!(placing.opponent(), Opponent::Friend(_)))
    .observe(placing::on_cell_clicked)
    .observe(placing::on_target_submitted)
    .observe(on_restart_placing);

    let hiding = ComputerFleetJob(jobs.spawn_worker_task(placing.hide_fleet_task()));
    // Either of two players may be the one who continues a fleet that is half placed.
    let is_secret = placing.opponent() == Opponent::Human && placing.fleet_builder.placed_ships().next().is_some();
    commands.spawn((
        DespawnOnExit(Mode::Placing),
        CurrentPlacing(*placing),
        PlacementCursor::default(),
        Curtain::raised((!is_secret).then_some(Seat::First)),
        hiding,
    ));
}

fn poll_computer_fleet(
    mut commands: Commands,
    game: Single<(Entity, &ComputerFleetJob, &mut CurrentPlacing)>,
    mut warnings: ResMut<Warnings>,
) {
    let (entity, hiding, mut placing) = game.into_inner();
    match hiding.0.poll() {
        None => return,
        Some(Ok(fleet)) => placing.set_computer_fleet(fleet),
        Some(Err(reason)) => {
            warnings.report(&reason);
            commands.trigger(Navigate::To(Screen::MainMenu));
        }
    }
    commands.entity(entity).remove::<ComputerFleetJob>();
}

fn set_up_battle(mut commands: Commands, mut arrival: ResMut<PendingScene>) {
    let Some(StartScene::Game(StartedGame::Playing(ActiveGame::Battle(game)), _)) = arrival.take() else {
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

    let curtain = Curtain::raised((game.state().opponent != Opponent::Human).then_some(Seat::First));
    let turns = (
        aiming::PendingAim(None),
        ComputerMoveJob(None),
        curtain,
        BattleHints::default(),
        OpponentRemarks::default(),
    );
    commands.spawn((
        DespawnOnExit(Mode::Battle),
        AnimationQueue::bundle(game.state().clone()),
        CurrentBattle(*game),
        turns,
    ));
}

fn on_restart_placing(_: On<RestartGame>, mut placing: Single<&mut CurrentPlacing>, mut commands: Commands) {
    commands.trigger(Launch::New(placing.restart()));
}

fn on_restart_battle(_: On<RestartGame>, mut game: Single<&mut CurrentBattle>, mut commands: Commands) {
    commands.trigger(Launch::New(game.play_again()));
}
