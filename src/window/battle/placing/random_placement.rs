//! Placing at random, by a job. Input waits until the ships are down.

use super::{CurrentPlacing, PlacementCursor};
use crate::window::app::jobs::{Job, JobRunner};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::FrameSet;
use crate::window::input::{block_input, block_input_until_drawn};
use bevy::prelude::*;
use dead_reckoning::rules::fleet::FleetBuilder;
use dead_reckoning::rules::packing::FleetFitError;

pub(super) fn plugin(app: &mut App) {
    let hold = block_input.run_if(any_with_component::<RandomPlacementJob>);
    // Start must be drawn as enabled before a click that is waiting can press it.
    let show = block_input_until_drawn.run_if(any_component_removed::<RandomPlacementJob>);
    app.add_observer(on_place_randomly).add_systems(
        Update,
        (poll_random_placement, hold, show).chain().in_set(FrameSet::Prepare),
    );
}

#[derive(Event)]
pub struct PlaceRandomly;

#[derive(Component)]
struct RandomPlacementJob(Job<Result<FleetBuilder, FleetFitError>>);

fn on_place_randomly(
    _: On<PlaceRandomly>,
    game: Single<(Entity, &CurrentPlacing, &PlacementCursor)>,
    jobs: Res<JobRunner>,
    mut commands: Commands,
) {
    let (entity, placing, hand) = *game;
    let (mut dock, kept) = (placing.fleet_builder.clone(), hand.ships_to_keep(placing));
    (0..placing.rules().fleet_rules.lengths.len())
        .filter(|ship| !kept.contains(ship))
        .for_each(|ship| dock.remove(ship));
    commands.entity(entity).insert(RandomPlacementJob(
        jobs.spawn_worker_task(placing.random_placement_task(dock)),
    ));
}

fn poll_random_placement(
    game: Single<(Entity, &RandomPlacementJob, &mut CurrentPlacing, &mut PlacementCursor)>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (entity, scattering, mut placing, mut hand) = game.into_inner();
    let Some(result) = scattering.0.poll() else { return };
    status.show_result(result.map(|dock| {
        let kept = hand.ships_to_keep(&placing);
        hand.reset_keeping(kept);
        placing.apply_random_placement(dock);
    }));
    commands.entity(entity).remove::<RandomPlacementJob>();
}
