//! The errors for a text that is not a valid saved game.

use crate::rules::battle::VolleyError;
use crate::rules::chart_text::ChartParseError;
use crate::rules::fleet::PlacementError;
use crate::rules::hunt::HuntTargetError;
use crate::rules::notation::{PlacementParseError, SquareParseError};
use crate::rules::sail::SailOrderError;
use serde_json::error::Category;

/// Why a text could not be read as a saved game.
#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    #[error("it was saved by a newer version of the game (format {0})")]
    NewerVersion(u64),
    #[error("it is damaged: {0}")]
    Malformed(#[from] MalformedGameError),
    #[error("its {0} breaks the rules: {1}")]
    BreaksRules(SaveFilePart, ReplayError),
}

/// Why a text is not the JSON of a game.
#[derive(Debug, thiserror::Error)]
pub enum MalformedGameError {
    #[error("it is cut short")]
    Truncated,
    #[error("it is not valid JSON")]
    NotJson,
    #[error("it is not UTF-8 text; save the file as UTF-8")]
    NotUtf8,
    #[error("it is far larger than any game")]
    TooLarge,
    #[error("it holds no game")]
    NotAGame,
    /// The JSON is valid, but lacks a game's fields. The detail is in English, so only the terminal shows it.
    #[error("a field is missing or wrong ({0})")]
    BadField(serde_json::Error),
}

impl From<serde_json::Error> for MalformedGameError {
    fn from(error: serde_json::Error) -> Self {
        match error.classify() {
            Category::Eof => Self::Truncated,
            Category::Syntax | Category::Io => Self::NotJson,
            Category::Data => Self::BadField(error),
        }
    }
}

/// The part of a saved game in which a [`ReplayError`] was found.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum SaveFilePart {
    #[error("version")]
    Version,
    #[error("setup")]
    Setup,
    #[error("fleet")]
    Fleet,
    #[error("chart")]
    Chart,
    /// The move with this number, counting from 1.
    #[error("move {0}")]
    Move(usize),
}

/// Why the rules reject a saved game's setup or one of its moves.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    PlacementParse(#[from] PlacementParseError),
    #[error(transparent)]
    Square(#[from] SquareParseError),
    #[error(transparent)]
    Placement(#[from] PlacementError),
    #[error(transparent)]
    Volley(#[from] VolleyError),
    #[error(transparent)]
    Target(#[from] HuntTargetError),
    #[error(transparent)]
    Chart(#[from] ChartParseError),
    #[error(transparent)]
    Order(#[from] SailOrderError),
    #[error("there is no format 0")]
    FormatZero,
    /// A Battle at one machine has shots but lacks a fleet, or `opponent` and `network` disagree on whether the game is
    /// with a friend.
    #[error("it is neither here nor with a friend")]
    MissingFleet,
    #[error("two ships share a square")]
    SharedSquare,
    /// A starting buoy shares a square, a Logic board has none, or a board of another variant has some.
    #[error("its buoys do not suit its board")]
    WrongBuoys,
    #[error("the square was already called, or the game was over")]
    InvalidCall,
    #[error("its par does not suit its chart")]
    WrongPar,
    #[error("it is not one of n, s, e, w, u, y and r")]
    UnknownOrder,
}
