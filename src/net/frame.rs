//! Frames, which are the messages that the two sides send each other over an encrypted channel.

use super::bytes::Bytes32;
use super::letter::{Letter, LetterTally};
use super::letter_log::LogProgress;
use super::link::Secret;
use super::player_text::{ChatLine, PlayerName};
use super::terms::GameTerms;
use serde::{Deserialize, Serialize};

/// One message on an open channel. It is sent as one JSON value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProtocolFrame {
    // In the nearby room. `admission.rs` describes this exchange.
    /// A guest that has no link asks to join. The pledge is the hash of the `Response` that it will send.
    Knock { name: PlayerName, pledge: Bytes32 },
    /// The host's random half of the confirmation code.
    Challenge(Bytes32),
    /// The guest's random half of the confirmation code.
    Response(Bytes32),
    /// The host's player has let the guest in. This is the link's secret.
    Admitted(Secret),
    /// The host's player has refused the guest.
    Declined,

    // In the link room.
    /// The host gives its name, and the terms of the game.
    Offer { name: PlayerName, terms: GameTerms },
    /// The guest gives its name, and asks for the seat.
    Accept { name: PlayerName },
    /// The host has given the seat to this guest's key.
    Seated,
    /// The host has given the seat to another key.
    Full,

    // In the game room.
    /// The sender says how far it has got, so that the receiver can send the letters that it lacks.
    Sync(SyncProgress),
    /// Some letters of the game that has this number in the series.
    Letters { game: u32, letters: Vec<Letter> },
    /// A line of chat that is not a letter. It is used while the two sides are in different games, because one has
    /// begun a rematch, and whenever the sender may write no more chat letters.
    Aside(ChatLine),
    /// The sender has found that two copies of a saved game were played differently, and has stopped.
    Diverged,
}

/// How far a side has got in the series. It is sent after each handshake in the game room, and again whenever anything
/// but the tally changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SyncProgress {
    /// The number of the game that the sender is in.
    pub game: u32,
    /// The letters that the sender has of that game.
    #[serde(flatten)]
    pub tally: LetterTally,
    /// The sender's name. `None` leaves the name as it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<PlayerName>,
    /// Whether the sender has declined to go on to the next game. It is `None` from a client that lacks this field.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declines_rematch: Option<bool>,
}

impl SyncProgress {
    /// The part that says how far the sender's log of letters has got.
    pub fn log_progress(&self) -> LogProgress {
        LogProgress {
            game: self.game,
            tally: self.tally,
        }
    }
}
