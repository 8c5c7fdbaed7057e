//! The computer's turn, thought about by a job.

use super::CurrentBattle;
use super::hit_resolution::FireVolley;
use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::app::states::{FrameSet, Screen};
use bevy::prelude::*;
use dead_reckoning::play::battle::BattleTurn as Turn;
use dead_reckoning::rules::grid::Square;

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

#[derive(Component)]
pub struct ComputerMoveJob(pub Option<Job<Vec<Square>>>);

fn start_computer_move_job(game: Single<(&CurrentBattle, &mut ComputerMoveJob)>, jobs: Res<JobRunner>) {
    let (game, mut thinking) = game.into_inner();
    if thinking.0.is_none()
        && let Turn::Computer(thought) = game.play_game()
    {
        thinking.0 = Some(jobs.spawn_worker_task(thought));
    }
}

fn fire_computer_move(mut thinking: Single<&mut ComputerMoveJob>, mut commands: Commands) {
    if let Some(squares) = take_result(&mut thinking.0) {
        commands.trigger(FireVolley(squares));
    }
}
