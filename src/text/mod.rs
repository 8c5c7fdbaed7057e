//! The terminal front end.

pub mod archive;
pub mod arena;
mod battle;
pub mod console;
pub mod engine;
pub mod friend;
mod grids;
mod hunt;
mod input_queue;
mod line_editor;
mod line_reader;
mod placement;
mod puzzle;
pub mod review;
pub mod sail;

use crate::play::{ActiveGame, ShipVisibility, StartedGame};
use crate::store::Store;
use console::{Console, ExitReason};

/// How a game at the prompt ended, if not by a [`ExitReason`].
enum PlayOutcome {
    Finished,
    Restart,
}

/// Plays to the end of the game, or of the input.
pub fn play(
    mut start: StartedGame,
    ships: ShipVisibility,
    store: &Store,
    console: &mut Console,
) -> Result<(), ExitReason> {
    console.queue_terminal_note("Type help for the commands, or quit to leave. Every move is saved.")?;
    loop {
        let (plan, seed) = match start {
            StartedGame::Placing(mut placing) => match placement::place_fleets(&mut placing, console)? {
                Some(game) => {
                    start = StartedGame::Playing(ActiveGame::Battle(game.into()));
                    continue;
                }
                None => placing.restart(),
            },
            StartedGame::Friend(line) => return friend::play(line, console),
            StartedGame::PendingHunt(hunt) => {
                start = StartedGame::Playing(ActiveGame::Hunt(hunt.hide_ships().into()));
                continue;
            }
            StartedGame::Playing(mut game) => {
                let after = match &mut game {
                    ActiveGame::Battle(game) => battle::play(game, console)?,
                    ActiveGame::Hunt(game) => hunt::play(game, ships, console)?,
                    ActiveGame::Sail(game) => sail::play(game, console)?,
                };
                match after {
                    PlayOutcome::Finished => return console.flush_reports(),
                    PlayOutcome::Restart => {
                        console.queue_terminal_note(
                            "A new game begins. The last one is kept, under Records in the window.",
                        )?;
                        game.play_again()
                    }
                }
            }
        };
        start = plan
            .start(seed, store)
            .map_err(|error| ExitReason::Failed(error.to_string()))?;
    }
}
