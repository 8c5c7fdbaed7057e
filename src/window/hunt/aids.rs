//! Help in a Hunt: a hint, ruling squares out, and showing the ships. Each marks the game as helped.

use super::CurrentHunt;
use crate::window::board::cell::{Board, Hinted};
use crate::window::board::dialogs::TakeHelp;
use crate::window::shell::notices::Status;
use bevy::prelude::*;
use dead_reckoning::analysis::coach::percent;
use dead_reckoning::position::Help;

#[derive(Component)]
pub struct Aids {
    pub shows_ships: bool,
    pub rules_out: bool,
}

pub fn take_help(
    taken: On<TakeHelp>,
    game: Single<(&mut CurrentHunt, &mut Aids)>,
    board: Single<&Board>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let (mut game, mut aids) = game.into_inner();
    game.use_help(taken.help);
    match taken.help {
        Help::Ships => aids.shows_ships ^= true,
        Help::Odds => aids.rules_out ^= true,
        Help::Answer => {}
        Help::Hint => {
            let Some((best, chance)) = game.hint() else { return };
            board.set(&mut commands, |square| (square == best).then_some(Hinted));
            // So that Enter fires at it.
            board.aim_at(best, &mut commands);
            *status = Status::Advice(say!("hunt-hint", square = best.numbers(), chance = percent(chance)));
        }
    }
}
