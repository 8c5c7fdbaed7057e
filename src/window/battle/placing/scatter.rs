//! Placing at random, by a job. Input waits until the ships are down.

use super::{CurrentPlacing, Hand};
use crate::window::input::{hold_input, show_new_view};
use crate::window::shell::jobs::{Job, Jobs};
use crate::window::shell::notices::Status;
use crate::window::shell::states::Step;
use bevy::prelude::*;
use dead_reckoning::rules::fleet::Dock;
use dead_reckoning::rules::packing::NoFit;

pub(super) fn plugin(app: &mut App) {
    let hold = hold_input.run_if(any_with_component::<Scattering>);
    // Start must be drawn as enabled before a click that is waiting can press it.
    let show = show_new_view.run_if(any_component_removed::<Scattering>);
    app.add_observer(start).add_systems(Update, (finish, hold, show).chain().in_set(Step::Hold));
}

#[derive(Event)]
pub struct Scatter;

#[derive(Component)]
struct Scattering(Job<Result<Dock, NoFit>>);

fn start(_: On<Scatter>, game: Single<(Entity, &CurrentPlacing, &Hand)>, jobs: Res<Jobs>, mut commands: Commands) {
    let (entity, placing, hand) = *game;
    let (mut dock, kept) = (placing.dock.clone(), hand.kept(placing));
    (0..placing.rules().waters.lengths.len()).filter(|ship| !kept.contains(ship)).for_each(|ship| dock.lift(ship));
    commands.entity(entity).insert(Scattering(jobs.send(placing.scattering(dock))));
}

fn finish(
    game: Single<(Entity, &Scattering, &mut CurrentPlacing, &mut Hand)>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let (entity, scattering, mut placing, mut hand) = game.into_inner();
    let Some(result) = scattering.0.poll() else { return };
    status.report(result.map(|dock| {
        let kept = hand.kept(&placing);
        hand.let_go_of_all_but(kept);
        placing.take_scattered(dock);
    }));
    commands.entity(entity).remove::<Scattering>();
}
