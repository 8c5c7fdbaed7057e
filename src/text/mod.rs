//! The terminal front end: the games as `--text` plays them, and the commands that only print.
//!
//! Scripts read what is printed to a pipe, so that text must not change. Anything that is added for a person is
//! printed only on a terminal, as [`Console::queue_terminal_note`] does.

pub mod archive;
pub mod arena;
mod battle;
mod battle_display;
mod battle_hint;
pub mod console;
mod diagram;
pub mod engine;
mod exit_reason;
mod explanation;
pub mod friend;
mod grids;
mod hint;
mod hunt;
mod hunt_display;
mod hunt_hint;
mod input_queue;
mod line_editor;
mod line_reader;
mod placement;
mod prompt_input;
mod puzzle;
pub mod review;
pub mod sail;
mod sail_display;
mod sail_hint;
mod terminal_mode;

use crate::play::{ActiveGame, NewGame, ShipVisibility, StartedGame};
use crate::store::Store;
use console::Console;
pub use exit_reason::ExitReason;
use placement::PlacementOutcome;

/// How the play of one game ended, unless it ended with an [`ExitReason`].
enum PlayOutcome {
    Finished,
    /// The player asked for a new game with the same options.
    Restart,
}

/// Plays a game in the terminal until it ends, the player quits, or the input ends.
///
/// Each pass of the loop takes the game from one stage to the next, or replaces it if the player restarts.
pub fn play(
    mut started: StartedGame,
    ship_visibility: ShipVisibility,
    store: &Store,
    console: &mut Console,
) -> Result<(), ExitReason> {
    console.queue_wrapped_note("Type help for the commands, or quit to leave. Every move is saved.")?;
    loop {
        started = match started {
            StartedGame::Friend(connection) => return friend::play(connection, console),
            StartedGame::Placing(mut phase) => match placement::place_fleets(&mut phase, console)? {
                PlacementOutcome::Placed(game) => StartedGame::Playing(ActiveGame::Battle(game)),
                PlacementOutcome::Restart => start_new_game(phase.restart(), store)?,
            },
            StartedGame::PendingHunt(hunt) => StartedGame::Playing(ActiveGame::Hunt(Box::new(hunt.hide_ships()))),
            StartedGame::Playing(mut game) => match play_active_game(&mut game, ship_visibility, console)? {
                PlayOutcome::Finished => return console.flush_reports(),
                PlayOutcome::Restart => {
                    console
                        .queue_wrapped_note("A new game begins. The last one is kept, under Records in the window.")?;
                    start_new_game(game.play_again(), store)?
                }
            },
        };
    }
}

fn play_active_game(
    game: &mut ActiveGame,
    ship_visibility: ShipVisibility,
    console: &mut Console,
) -> Result<PlayOutcome, ExitReason> {
    match game {
        ActiveGame::Battle(game) => battle::play(game, console),
        ActiveGame::Hunt(game) => hunt::play(game, ship_visibility, console),
        ActiveGame::Sail(game) => sail::play(game, console),
    }
}

fn start_new_game(new_game: NewGame, store: &Store) -> Result<StartedGame, ExitReason> {
    let NewGame { plan, seed } = new_game;
    plan.start(seed, store).map_err(ExitReason::failed)
}
