//! The three kinds of help in a Hunt: a hint, ruling squares out, and showing the ships.
//!
//! A game that has had any of them sets no record.

use super::CurrentHunt;
use crate::window::app::notices::StatusLine;
use crate::window::board::cell::{Board, HintMark};
use crate::window::board::dialogs::UseHelp;
use bevy::prelude::*;
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::state::HelpKind;

/// The kinds of help that are switched on, on the game's entity.
#[derive(Component)]
pub struct HuntHints {
    /// Whether the ships that are still afloat are drawn.
    pub shows_ships: bool,
    /// Whether the squares that the buoys prove to be empty are marked.
    pub shows_ruled_out: bool,
}

/// Records and gives the help that the player has asked for, once any warning about the record has been accepted.
pub fn on_use_help(
    request: On<UseHelp>,
    game: Single<(&mut CurrentHunt, &mut HuntHints)>,
    board: Single<&Board>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (mut game, mut hints) = game.into_inner();
    game.use_help(request.help);

    match request.help {
        HelpKind::Ships => hints.shows_ships = !hints.shows_ships,
        // Ruling squares out is what Hunt has in place of the odds that Battle shows.
        HelpKind::Odds => hints.shows_ruled_out = !hints.shows_ruled_out,
        // No button in a Hunt asks for this.
        HelpKind::Answer => {}
        HelpKind::Hint => {
            let Some((best_square, chance)) = game.use_hint() else {
                return;
            };
            board.set_on_cells(&mut commands, |square| (square == best_square).then_some(HintMark));
            // The crosshair goes there too, so that Enter fires at it.
            board.move_crosshair(best_square, &mut commands);
            *status = StatusLine::Advice(say!(
                "hunt-hint",
                square = best_square.numeric_label(),
                chance = rounded_percent(chance)
            ));
        }
    }
}
