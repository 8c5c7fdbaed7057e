//! The setup systems: one hides the computer's fleet at random while the grid for placing is spawned, and one spawns the
//! two grids of the battle.

use super::coach::{self, Coach};
use super::curtain::Curtain;
use super::opponent::Thinking;
use super::placing::{self, CurrentPlacing, Hand};
use super::voice::Voice;
use super::{CurrentBattle, OwnBoard, aiming, pencil};
use crate::window::board::cell::{Labels, MainBoard, spawn_board};
use crate::window::board::dialogs::{OwnPause, Restart};
use crate::window::board::playback::Playback;
use crate::window::board::pointing::TakesPencil;
use crate::window::board::targeting::Targeting;
use crate::window::input::hold_input;
use crate::window::shell::jobs::{Job, Jobs};
use crate::window::shell::launch::{Arrival, Launch};
use crate::window::shell::notices::Warnings;
use crate::window::shell::states::{Go, Room, Screen, Step};
use bevy::prelude::*;
use dead_reckoning::play::{Game, Opening, Start};
use dead_reckoning::position::Opponent;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::packing::NoFit;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Room::Placing), set_up_placing).add_systems(OnEnter(Room::Battle), set_up_battle);
    app.add_systems(
        Update,
        (take_hidden_fleet, hold_input.run_if(any_with_component::<Hiding>)).chain().in_set(Step::Hold),
    );
}

/// The computer is hiding its fleet.
#[derive(Component)]
struct Hiding(Job<Result<Option<Fleet>, NoFit>>);

fn set_up_placing(mut commands: Commands, mut arrival: ResMut<Arrival>, jobs: Res<Jobs>) {
    let Some(Opening::Game(Start::Placing(placing), _)) = arrival.take() else { return };
    spawn_board(&mut commands, Room::Placing, placing.rules().waters.size, Labels::Letters)
        .insert((MainBoard, Targeting::new(|_| None)))
        .insert_if(OwnPause, || matches!(placing.opponent(), Opponent::Friend(_)))
        .observe(placing::click_cell)
        .observe(placing::place_or_start)
        .observe(place_again);

    let hiding = Hiding(jobs.send(placing.hiding()));
    // Either of two players may be the one who continues a fleet that is half placed.
    let is_secret = placing.opponent() == Opponent::Human && placing.dock.placed().next().is_some();
    commands.spawn((
        DespawnOnExit(Room::Placing),
        CurrentPlacing(*placing),
        Hand::default(),
        Curtain::with((!is_secret).then_some(Seat::First)),
        hiding,
    ));
}

fn take_hidden_fleet(
    mut commands: Commands,
    game: Single<(Entity, &Hiding, &mut CurrentPlacing)>,
    mut warnings: ResMut<Warnings>,
) {
    let (entity, hiding, mut placing) = game.into_inner();
    match hiding.0.poll() {
        None => return,
        Some(Ok(fleet)) => placing.take_hidden(fleet),
        Some(Err(reason)) => {
            warnings.raise(&reason);
            commands.trigger(Go::To(Screen::Menu));
        }
    }
    commands.entity(entity).remove::<Hiding>();
}

fn set_up_battle(mut commands: Commands, mut arrival: ResMut<Arrival>) {
    let Some(Opening::Game(Start::Playing(Game::Battle(game)), _)) = arrival.take() else { return };
    let size = game.battle().rules().waters.size;
    spawn_board(&mut commands, Room::Battle, size, Labels::Letters).insert(OwnBoard);
    spawn_board(&mut commands, Room::Battle, size, Labels::Letters)
        .insert((MainBoard, OwnPause, TakesPencil, Targeting::new(aiming::last_square)))
        .observe(aiming::aim_at_clicked_cell)
        .observe(aiming::aim_at_entered_squares)
        .observe(coach::take_help)
        .observe(pencil::use_pencil)
        .observe(play_again);

    let curtain = Curtain::with((game.state().opponent != Opponent::Human).then_some(Seat::First));
    let turns = (aiming::NextAim(None), Thinking(None), curtain, Coach::default(), Voice::default());
    commands.spawn((DespawnOnExit(Room::Battle), Playback::of(game.state().clone()), CurrentBattle(*game), turns));
}

fn place_again(_: On<Restart>, mut placing: Single<&mut CurrentPlacing>, mut commands: Commands) {
    commands.trigger(Launch::New(placing.again()));
}

fn play_again(_: On<Restart>, mut game: Single<&mut CurrentBattle>, mut commands: Commands) {
    commands.trigger(Launch::New(game.again()));
}
