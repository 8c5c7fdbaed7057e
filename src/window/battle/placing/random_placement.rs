//! Places ships at random, in a background job. Input is blocked until they are on the board.

use super::cursor::PlacementCursor;
use crate::window::app::jobs::{Job, JobRunner};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::FrameSet;
use crate::window::battle::CurrentPlacing;
use crate::window::input::{block_input, block_input_until_drawn};
use bevy::prelude::*;
use dead_reckoning::rules::fleet::FleetBuilder;
use dead_reckoning::rules::packing::FleetFitError;

/// Adds the observer that starts the job, and the systems that wait for it.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_place_randomly);
    app.add_systems(
        Update,
        (
            poll_random_placement,
            block_input.run_if(any_with_component::<RandomPlacementJob>),
            // Start must be drawn as enabled before a click that is waiting can press it.
            block_input_until_drawn.run_if(any_component_removed::<RandomPlacementJob>),
        )
            .chain()
            .in_set(FrameSet::Prepare),
    );
}

/// Places at random every ship but the [`PlacementCursor::ships_to_keep`].
#[derive(Event)]
pub struct PlaceRandomly;

/// The job that is placing ships at random. It is a component of the game's entity until it ends.
#[derive(Component)]
struct RandomPlacementJob(Job<Result<FleetBuilder, FleetFitError>>);

/// Starts the job, on a copy of the fleet that has only the ships to keep.
fn on_place_randomly(
    _: On<PlaceRandomly>,
    game: Single<(Entity, &CurrentPlacing, &PlacementCursor)>,
    jobs: Res<JobRunner>,
    mut commands: Commands,
) {
    let (entity, placing, cursor) = *game;
    let kept = cursor.ships_to_keep(placing);
    let mut builder = placing.fleet_builder.clone();
    for ship in 0..placing.rules().fleet_rules.lengths.len() {
        if !kept.contains(&ship) {
            builder.remove(ship);
        }
    }

    let job = jobs.spawn_worker_task(placing.random_placement_task(builder));
    commands.entity(entity).insert(RandomPlacementJob(job));
}

/// When the job ends, puts its fleet on the board, or says why the ships did not fit.
fn poll_random_placement(
    game: Single<(Entity, &RandomPlacementJob, &mut CurrentPlacing, &mut PlacementCursor)>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (entity, RandomPlacementJob(job), mut placing, mut cursor) = game.into_inner();
    let Some(result) = job.poll() else { return };

    match result {
        Ok(builder) => {
            let kept = cursor.ships_to_keep(&placing);
            cursor.reset_keeping(kept);
            placing.apply_random_placement(builder);
            *status = StatusLine::Empty;
        }
        Err(error) => status.show_error(error),
    }
    commands.entity(entity).remove::<RandomPlacementJob>();
}
