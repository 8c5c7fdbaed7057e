//! Applies a heading, an undo or a restart to the rules, and sets the boat moving.

use super::{
    command::Command,
    notices::Status,
    playback::{Playback, finish_early},
    setup::CurrentGame,
    states::{Step, in_game},
    turns::{Move, NextMove},
};
use crate::{play::Game, rules::sail::Order};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sail_ship.after(finish_early).in_set(Step::Resolve).run_if(in_game));
}

fn sail_ship(
    mut game: ResMut<CurrentGame>,
    mut next: ResMut<NextMove>,
    mut playback: ResMut<Playback>,
    mut status: ResMut<Status>,
    mut commands: MessageWriter<Command>,
) {
    let Game::Sail(game) = &mut game.0 else { return };
    let Some(Move::Sail(order)) = next.take() else { return };
    let before = game.state().sail.ship();
    *status = Status::Quiet;
    match game.obey(order) {
        Ok(events) => playback.queue_order(order, before, events, game.state()),
        // A win stays on record, so starting over is a new game.
        Err(_) if before.is_safe() && order == Order::Restart => _ = commands.write(Command::Again),
        Err(_) if before.is_safe() => {}
        Err(reason) => status.refuse(reason),
    }
}
