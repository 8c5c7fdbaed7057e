//! Plays the computer's turns. A background job chooses each volley, so that no frame waits for it.

use super::CurrentBattle;
use super::hit_resolution::FireVolley;
use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::app::states::{FrameSet, Screen};
use bevy::prelude::*;
use dead_reckoning::play::battle::BattleTurn;
use dead_reckoning::rules::grid::Square;

/// Adds the systems that start the computer's job and fire what it chose.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            fire_computer_move.in_set(FrameSet::HandleInput),
            start_computer_move_job.in_set(FrameSet::Animate),
        )
            .run_if(in_state(Screen::Playing)),
    );
}

/// The job that is choosing the computer's next volley, or `None` if no choice is being made.
#[derive(Component, Default)]
pub struct ComputerMoveJob(pub Option<Job<Vec<Square>>>);

/// Starts the job as soon as it is the computer's turn, even if the player's shell is still being animated.
fn start_computer_move_job(game: Single<(&CurrentBattle, &mut ComputerMoveJob)>, jobs: Res<JobRunner>) {
    let (game, mut move_job) = game.into_inner();
    if move_job.0.is_none()
        && let BattleTurn::Computer(task) = game.play_game()
    {
        move_job.0 = Some(jobs.spawn_worker_task(task));
    }
}

/// Fires the computer's volley once the job has chosen it.
fn fire_computer_move(mut move_job: Single<&mut ComputerMoveJob>, mut commands: Commands) {
    let Some(squares) = take_result(&mut move_job.0) else {
        return;
    };
    commands.trigger(FireVolley(squares));
}
