//! What a move brought about. An event's text is its line in the transcript.

use crate::rules::{
    answer::Answer,
    battle::Shot,
    grid::{Heading, Square},
    sail::Ending,
};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Called(Call),
    HuntOver,
    Fired { shooter: &'static str, shot: Shot, sank: Option<String> },
    Won { winner: &'static str, shots: usize },
    Sailed(Heading, Square),
    Ended(Ending),
    Undone(Square),
    Restarted(Square),
}

/// A square called in Hunt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Call {
    pub square: Square,
    pub answer: Answer,
    pub buoy: Option<u8>,
}

impl Call {
    /// `HIT`, `MISS` or `MISS, nearest 3`.
    pub fn reply(self) -> String {
        let nearest = self.buoy.map(|distance| format!(", nearest {distance}"));
        format!("{}{}", self.answer.word(), nearest.unwrap_or_default())
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Called(call) => write!(f, "{} {}", call.square.numbers(), call.reply()),
            Self::HuntOver => f.write_str("GAME OVER!"),
            Self::Fired { shooter, shot, sank } => {
                write!(f, "{shooter} {} {}", shot.square, shot.answer.word())?;
                sank.iter().try_for_each(|name| write!(f, ", sank the {name}"))
            }
            Self::Won { winner: "You", shots } => write!(f, "You win in {shots} shots"),
            Self::Won { winner, shots } => write!(f, "{winner} wins in {shots} shots"),
            Self::Sailed(heading, square) => write!(f, "{} {}", heading.name(), square.numbers()),
            Self::Ended(ending) => f.write_str(ending.message()),
            Self::Undone(square) => write!(f, "undo {}", square.numbers()),
            Self::Restarted(square) => write!(f, "restart {}", square.numbers()),
        }
    }
}
