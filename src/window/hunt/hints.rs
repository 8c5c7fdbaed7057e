//! Help in a Hunt: a hint, ruling squares out, and showing the ships. Each marks the game as helped.

use super::CurrentHunt;
use crate::window::app::notices::StatusLine;
use crate::window::board::cell::{Board, HintMark};
use crate::window::board::dialogs::UseHelp;
use bevy::prelude::*;
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::state::HelpKind;

#[derive(Component)]
pub struct HuntHints {
    pub shows_ships: bool,
    pub shows_ruled_out: bool,
}

pub fn on_use_help(
    taken: On<UseHelp>,
    game: Single<(&mut CurrentHunt, &mut HuntHints)>,
    board: Single<&Board>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (mut game, mut aids) = game.into_inner();
    game.use_help(taken.help);
    match taken.help {
        HelpKind::Ships => aids.shows_ships ^= true,
        HelpKind::Odds => aids.shows_ruled_out ^= true,
        HelpKind::Answer => {}
        HelpKind::Hint => {
            let Some((best, chance)) = game.use_hint() else { return };
            board.set_on_cells(&mut commands, |square| (square == best).then_some(HintMark));
            // So that Enter fires at it.
            board.move_crosshair(best, &mut commands);
            *status = StatusLine::Advice(say!(
                "hunt-hint",
                square = best.numeric_label(),
                chance = rounded_percent(chance)
            ));
        }
    }
}
