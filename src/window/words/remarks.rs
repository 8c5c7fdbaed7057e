//! Words for the computer's remarks, in the voice of each level.

use super::Phrase;
use dead_reckoning::analysis::remarks::{Occasion, Remark};
use dead_reckoning::strategy::Level;

pub fn remark_of(level: Level, remark: Remark) -> Phrase {
    let voice = level.name().to_lowercase() + if remark.is_reworded { "-2" } else { "" };
    let line = match remark.occasion {
        Occasion::Greeting => say!("remark-greeting", voice),
        Occasion::FirstHit(square) => say!("remark-first-hit", voice, square),
        Occasion::Sank(ship) => say!("remark-sank", voice, ship),
        Occasion::Lost(ship) => say!("remark-lost", voice, ship),
        Occasion::LostWithWound(square) => say!("remark-lost-with-wound", voice, square),
        Occasion::KeepsMissing => say!("remark-keeps-missing", voice),
        Occasion::OtherKeepsMissing => say!("remark-you-keep-missing", voice),
        Occasion::OwnLastShip => say!("remark-own-last-ship", voice),
        Occasion::OthersLastShip => say!("remark-your-last-ship", voice),
        Occasion::Won => say!("remark-won", voice),
        Occasion::Beaten => say!("remark-beaten", voice),
    };
    say!("chat-line", line)
}
