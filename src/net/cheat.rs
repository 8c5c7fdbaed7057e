//! What a dishonest side can be caught at. Its text follows `Friend cheated: `.

use crate::rules::grid::Square;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Cheat {
    #[error("denied a hit at {0}")]
    DeniedHit(Square),
    #[error("gave an answer at {0} that is not the one it sealed")]
    FalseAnswer(Square),
    #[error("hid a sinking")]
    HidSinking,
    #[error("moved a ship after sealing its fleet")]
    MovedShip,
    #[error("sealed an illegal fleet")]
    IllegalFleet,
    #[error("sealed a short fleet")]
    ShortFleet,
    #[error("gave answers that no legal fleet fits")]
    ImpossibleAnswers,
    #[error("fired twice at {0}")]
    FiredTwice(Square),
    #[error("fired a volley that the rules do not allow")]
    IllegalVolley,
    #[error("fired out of turn")]
    FiredOutOfTurn,
    #[error("changed its call of the toss")]
    ChangedToss,
    #[error("changed a message that it had already sent")]
    Rewrote,
    #[error("made up a message in your name")]
    Forged,
    #[error("sent a message out of order")]
    OutOfOrder,
}
