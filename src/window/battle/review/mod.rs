//! The review's room: one side's shots, one at a time, with the odds as they stood.

mod graph;
mod panels;

use super::coach::lay_odds;
use super::debrief::{Debrief, Origin};
use super::display::{afloat, lay_marks, wrecks};
use crate::window::board::cell::{Board, Focus, Hinted, Labels, MainBoard, Outline, Pieces, spawn_board};
use crate::window::shell::jobs::{Fetched, Jobs};
use crate::window::shell::launch::Arrival;
use crate::window::shell::states::{Room, Screen, Step};
use crate::window::ui::art::centre_of;
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::analysis::review::ReviewedShot;
use dead_reckoning::play::Opening;
use dead_reckoning::play::errands::AdmiralsShots;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(panels::plugin).add_systems(OnEnter(Room::Review), (take_arrival, set_up_review).chain());
    app.add_systems(Update, (poll_admiral, show_shot).in_set(Step::Show).run_if(resource_exists::<Debrief>));
}

/// The shots that the Admiral needs against the same fleet.
#[derive(Component)]
struct Yardstick(Fetched<usize>);

impl Debrief {
    fn current(&self) -> Option<&ReviewedShot> {
        self.shots(self.seat).get(self.cursor)
    }

    /// The first after the cursor, wrapping round.
    fn next_mistake(&self) -> Option<usize> {
        let shots = self.shots(self.seat);
        (1..=shots.len()).map(|step| (self.cursor + step) % shots.len()).find(|&place| shots[place].mistake.is_some())
    }
}

/// A review that is opened from an ending has its [`Debrief`] already.
fn take_arrival(
    mut commands: Commands,
    mut arrival: ResMut<Arrival>,
    mut screens: MessageReader<StateTransitionEvent<Screen>>,
) {
    let is_from_records = screens.read().last().is_some_and(|change| change.exited == Some(Screen::Records));
    if let Some(Opening::Review(battle, seat)) = arrival.take() {
        commands.insert_resource(Debrief::new(
            *battle,
            if is_from_records { Origin::Records } else { Origin::CommandLine },
            seat,
        ));
    }
}

fn set_up_review(mut commands: Commands, mut debrief: ResMut<Debrief>, jobs: Res<Jobs>) {
    let seat = debrief.seat;
    debrief.study(seat, &jobs);
    spawn_board(&mut commands, Room::Review, debrief.battle.state.battle.rules().waters.size, Labels::Letters)
        .insert(MainBoard);
    let yardstick = Yardstick(Fetched::by(jobs.send(AdmiralsShots(debrief.battle.subject(seat)))));
    commands.spawn((DespawnOnExit(Room::Review), yardstick));
}

fn poll_admiral(mut yardstick: Single<&mut Yardstick>) {
    yardstick.0.poll();
}

fn show_shot(mut commands: Commands, debrief: Res<Debrief>, board: Single<(&Board, &mut Pieces, &mut Focus)>) {
    let Some(reviewed) = debrief.current().filter(|_| debrief.is_changed()) else { return };
    let (board, mut pieces, mut focus) = board.into_inner();
    let (outlook, fired_at) = (&reviewed.outlook, reviewed.shot.square);
    let (state, owner) = (&debrief.battle.state, debrief.seat.other());
    lay_marks(&mut commands, board, &outlook.intel);
    lay_odds(&mut commands, board, &outlook.intel, &outlook.chance);
    board.set(&mut commands, |square| (square == reviewed.likelier.unwrap_or(fired_at)).then_some(Hinted));
    let colour = if reviewed.mistake.is_some() { theme::FIRE } else { Color32::WHITE };
    board.set(&mut commands, |square| (square == fired_at).then_some(Outline(colour)));
    let hidden = afloat(state, owner, &outlook.intel)
        .into_iter()
        .filter(|_| debrief.shows_ships)
        .map(|ship| ship.tinted(theme::GHOST));
    pieces.set_if_neq(Pieces(wrecks(state, owner, &outlook.intel).into_iter().chain(hidden).collect()));
    *focus = Focus { lit: Some(fired_at), followed: Some(centre_of(fired_at)) };
}
