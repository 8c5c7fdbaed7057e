//! Phrases for the remarks that the computer makes during a Battle.

use super::Phrase;
use dead_reckoning::analysis::remarks::{Remark, RemarkTrigger};
use dead_reckoning::strategy::OpponentLevel;

/// A remark as an opponent of this level words it, in quotation marks.
pub fn remark_phrase(level: OpponentLevel, remark: Remark) -> Phrase {
    // Each message has two wordings for each level, and chooses between them by a key such as `cadet` or `cadet-2`.
    let mut voice = level.name().to_lowercase();
    if remark.uses_second_wording {
        voice.push_str("-2");
    }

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
