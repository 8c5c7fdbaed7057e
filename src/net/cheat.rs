//! The ways in which a dishonest side can be caught cheating.

use crate::rules::grid::Square;
use serde::{Deserialize, Serialize};

/// A check that the friend's letters have failed. Its text is worded to follow `Friend cheated: `.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Cheat {
    /// It answered "miss" at a square that its seal has as a ship.
    #[error("denied a hit at {0}")]
    DeniedHit(Square),
    /// Its answer at this square fails to match its seal in some other way.
    #[error("gave an answer at {0} that is not the one it sealed")]
    FalseAnswer(Square),
    /// Every square of one of its ships was hit, and it did not say that the ship sank.
    #[error("hid a sinking")]
    HidSinking,
    /// A sunk ship, or its revealed fleet, is not what it sealed.
    #[error("moved a ship after sealing its fleet")]
    MovedShip,
    #[error("sealed an illegal fleet")]
    IllegalFleet,
    /// Its fleet has fewer ships than the rules ask for.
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
    /// Its toss call is not the one that it sealed.
    #[error("changed its call of the toss")]
    ChangedToss,
    /// It sent two different letters with the same number.
    #[error("changed a message that it had already sent")]
    Rewrote,
    /// It sent a letter as this side's that this side never wrote.
    #[error("made up a message in your name")]
    Forged,
    /// It skipped a letter's number, or sent a kind of letter that was not allowed at that point.
    #[error("sent a message out of order")]
    OutOfOrder,
}
