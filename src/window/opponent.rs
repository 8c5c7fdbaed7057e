//! The computer's turn, thought about off the frame's thread.

use super::{
    jobs::{Job, Waker, finished},
    notices::Warnings,
    playback::Playback,
    setup::CurrentGame,
    states::{Screen, Step},
};
use crate::{
    play::{Game, battle},
    rules::grid::Square,
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thinking>();
    app.add_systems(
        Update,
        (fire.in_set(Step::Computer), start_thinking.in_set(Step::Playback)).run_if(in_state(Screen::Playing)),
    );
}

#[derive(Resource, Default)]
pub struct Thinking(Option<Job<Vec<Square>>>);

fn start_thinking(game: Res<CurrentGame>, mut thinking: ResMut<Thinking>, waker: Res<Waker>) {
    if let (Game::Battle(game), None) = (&game.0, &thinking.0)
        && let battle::Step::Computer(thought) = game.play_game()
    {
        thinking.0 = Some(waker.run(move || thought.think()));
    }
}

fn fire(
    mut game: ResMut<CurrentGame>,
    mut thinking: ResMut<Thinking>,
    mut playback: ResMut<Playback>,
    mut warnings: ResMut<Warnings>,
) {
    let (Game::Battle(game), Some(squares)) = (&mut game.0, finished(&mut thinking.0)) else { return };
    match game.computer_move(&squares) {
        Ok(events) => playback.queue_volley(events, game.state()),
        Err(refusal) => warnings.raise(format!("The computer's move was refused: {refusal}")),
    }
}
