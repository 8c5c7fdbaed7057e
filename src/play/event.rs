//! The one type for everything that a front end reports as it happens.
//!
//! An event holds values and no words. `play/transcript.rs` puts it into English for the transcript and the terminal,
//! and `window/i18n/events.rs` into the player's language for the screen.
//!
//! `docs/contributing.md` says how to add a line to the transcript.

use super::battle_event::BattleEvent;
use super::friend::FriendEvent;
use super::hunt::HuntEvent;
use super::sail::SailEvent;
use crate::rules::hunt::HuntTargetError;

/// Something that has happened in the window, in one of the three games, or on the connection to a friend.
#[derive(Clone, Debug, PartialEq)]
pub enum GameEvent {
    /// The window has drawn its first screen, and takes input.
    Ready,
    /// What the player typed in a Hunt is not a square.
    InvalidTarget(HuntTargetError),
    /// A shot in a Battle, or the Battle's beginning or end.
    Battle(BattleEvent),
    /// A shot in a Hunt, or the Hunt's end.
    Hunt(HuntEvent),
    /// A move in Sail, or the voyage's end.
    Sail(SailEvent),
    /// A change in the connection to a friend, a line of chat, or an offer of a rematch.
    Friend(FriendEvent),
}

impl From<BattleEvent> for GameEvent {
    fn from(event: BattleEvent) -> Self {
        Self::Battle(event)
    }
}

impl From<HuntEvent> for GameEvent {
    fn from(event: HuntEvent) -> Self {
        Self::Hunt(event)
    }
}

impl From<SailEvent> for GameEvent {
    fn from(event: SailEvent) -> Self {
        Self::Sail(event)
    }
}
