//! The terminal front end.

pub mod archive;
pub mod arena;
mod battle;
pub mod console;
pub mod engine;
pub mod friend;
mod grids;
mod hunt;
mod inbox;
mod keyboard;
mod line_editor;
mod placing;
mod puzzle;
pub mod review;
pub mod sail;

use crate::play::{Game, Ships, Start};
use crate::store::Store;
use console::{Console, Stop};

/// How a game at the prompt ended, if not by a [`Stop`].
enum After {
    Finished,
    Restart,
}

/// Plays to the end of the game, or of the input.
pub fn play(mut start: Start, ships: Ships, store: &Store, console: &mut Console) -> Result<(), Stop> {
    console.remark("Type help for the commands, or quit to leave. Every move is saved.")?;
    loop {
        let (plan, seed) = match start {
            Start::Placing(mut placing) => match placing::place_fleets(&mut placing, console)? {
                Some(game) => {
                    start = Start::Playing(Game::Battle(game.into()));
                    continue;
                }
                None => placing.again(),
            },
            Start::Friend(line) => return friend::play(line, console),
            Start::NewHunt(hunt) => {
                start = Start::Playing(Game::Hunt(hunt.hide_ships().into()));
                continue;
            }
            Start::Playing(mut game) => {
                let after = match &mut game {
                    Game::Battle(game) => battle::play(game, console)?,
                    Game::Hunt(game) => hunt::play(game, ships, console)?,
                    Game::Sail(game) => sail::play(game, console)?,
                };
                match after {
                    After::Finished => return console.release_reports(),
                    After::Restart => {
                        console.remark("A new game begins. The last one is kept, under Records in the window.")?;
                        game.again()
                    }
                }
            }
        };
        start = plan.begin(seed, store).map_err(|error| Stop::Failed(error.to_string()))?;
    }
}
