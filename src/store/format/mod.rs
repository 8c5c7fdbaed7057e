//! The file format of a saved game: its setup and its moves, as JSON. Reading one replays it through the rules.
//!
//! `docs/files.md` describes the format, and `tests/fixtures/` holds files that must always open. Each version only
//! adds fields to the one before, so one reader serves them all. A new field therefore needs a default that means what
//! its absence meant.

mod error;
mod json;
mod read;
mod write;

use super::metadata::SaveOrder;
use crate::state::{GameHeader, GameState};
pub use error::{FormatError, MalformedGameError, ReplayError, SaveFilePart};
pub use read::parse_game;
pub use write::{to_json_line, to_pretty_json};

/// The version of the format that is written for all but Logic games.
pub const FORMAT_VERSION: u64 = 3;
/// The version that adds Logic. Only those games are written in it, so that a release without Logic can read the rest,
/// and does not take these for damaged. This and every earlier version can be read.
const LOGIC_FORMAT_VERSION: u64 = 4;

/// A game at one moment, with everything that its file holds.
#[derive(Clone, Debug, PartialEq)]
pub struct GameSnapshot {
    pub header: GameHeader,
    pub state: GameState,
    pub save_order: SaveOrder,
    /// When it was saved, in milliseconds since 1970. Formats 1 and 2 do not store this, so for them it is `None` until
    /// the `upgrade` module has filled it in.
    pub saved_at: Option<u64>,
}
