//! What the two sides say to each other once they have shaken hands.

use super::bytes::Bytes32;
use super::letter::{GameTerms, Letter, LetterTally};
use super::link::Secret;
use super::player_text::{ChatLine, PlayerName};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProtocolFrame {
    // At the nearby door. The pledge keeps whoever is in the middle from choosing the code.
    Knock {
        name: PlayerName,
        pledge: Bytes32,
    },
    Challenge(Bytes32),
    Response(Bytes32),
    Admitted(Secret),
    Declined,
    // At the link's door.
    Offer {
        name: PlayerName,
        terms: GameTerms,
    },
    Accept {
        name: PlayerName,
    },
    Seated,
    Full,
    // In the game's room.
    Sync(SyncProgress),
    Letters {
        game: u32,
        letters: Vec<Letter>,
    },
    /// Chat while one side has begun a rematch and the other has not, and so they share no game to number it in.
    Aside(ChatLine),
    Diverged,
}

/// How far a side has got. It is sent after each handshake, and again whenever more than the tally changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SyncProgress {
    pub game: u32,
    #[serde(flatten)]
    pub tally: LetterTally,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<PlayerName>,
    /// Whether it has declined to go on to the next game. `None` from a client that does not know this field.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declines_rematch: Option<bool>,
}
