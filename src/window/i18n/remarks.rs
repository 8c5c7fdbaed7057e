//! Words for the computer's remarks, in the voice of each level.

use super::Phrase;
use dead_reckoning::analysis::remarks::{Remark, RemarkTrigger};
use dead_reckoning::strategy::OpponentLevel;

pub fn remark_phrase(level: OpponentLevel, remark: Remark) -> Phrase {
    let voice = level.name().to_lowercase() + if remark.uses_second_wording { "-2" } else { "" };
    let line = match remark.trigger {
        RemarkTrigger::Greeting => say!("remark-greeting", voice),
        RemarkTrigger::FirstHit(square) => say!("remark-first-hit", voice, square),
        RemarkTrigger::SankShip(ship) => say!("remark-sank", voice, ship),
        RemarkTrigger::LostShip(ship) => say!("remark-lost", voice, ship),
        RemarkTrigger::LostShipButHasHit(square) => say!("remark-lost-with-wound", voice, square),
        RemarkTrigger::OwnMissStreak => say!("remark-keeps-missing", voice),
        RemarkTrigger::OpponentMissStreak => say!("remark-you-keep-missing", voice),
        RemarkTrigger::OwnLastShip => say!("remark-own-last-ship", voice),
        RemarkTrigger::OpponentLastShip => say!("remark-your-last-ship", voice),
        RemarkTrigger::WonGame => say!("remark-won", voice),
        RemarkTrigger::LostGame => say!("remark-beaten", voice),
    };
    say!("chat-line", line)
}
