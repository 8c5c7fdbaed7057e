//! The computer's turn, thought about by a job.

use super::CurrentBattle;
use super::hit_resolution::Fire;
use crate::window::shell::jobs::{Job, Jobs, finished};
use crate::window::shell::states::{Screen, Step};
use bevy::prelude::*;
use dead_reckoning::play::battle::Step as Turn;
use dead_reckoning::rules::grid::Square;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fire.in_set(Step::Input), start_thinking.in_set(Step::Playback)).run_if(in_state(Screen::Playing)),
    );
}

#[derive(Component)]
pub struct Thinking(pub Option<Job<Vec<Square>>>);

fn start_thinking(game: Single<(&CurrentBattle, &mut Thinking)>, jobs: Res<Jobs>) {
    let (game, mut thinking) = game.into_inner();
    if thinking.0.is_none()
        && let Turn::Computer(thought) = game.play_game()
    {
        thinking.0 = Some(jobs.send(thought));
    }
}

fn fire(mut thinking: Single<&mut Thinking>, mut commands: Commands) {
    if let Some(squares) = finished(&mut thinking.0) {
        commands.trigger(Fire(squares));
    }
}
