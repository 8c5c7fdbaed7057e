//! Letters, which are the numbered messages that make up one game.

use super::bytes::{ByteArray, Bytes32};
use super::player_text::ChatLine;
use super::seal::{FleetSecrets, Seal, SquareProof};
use super::terms::PeerRole;
use crate::rules::grid::Square;
use serde::{Deserialize, Serialize};

/// One numbered message of a game. Both sides keep every letter, whichever of them wrote it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Letter {
    /// The role of the letter's author.
    pub from: PeerRole,
    /// How many letters its author wrote before it in this game.
    pub number: usize,
    pub message: LetterMessage,
    pub stamp: LetterStamp,
}

/// What a letter says. Apart from `Resign` and `Chat`, the variants are in the order in which a game uses them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LetterMessage {
    /// The author commits to its fleet.
    Seal(Seal),
    /// The author's toss call, which is its random half of the coin toss.
    Toss(Bytes32),
    /// The author fires a volley at these squares.
    Fire(Vec<Square>),
    /// The author answers each square of the other side's volley, in order, up to the one that sinks its last ship.
    Answer(Vec<SquareProof>),
    /// The author gives up. Before the toss, this calls the game off.
    Resign,
    /// The author shows its fleet, once the game is over. It is `None` from a side that never sealed a fleet.
    Reveal(Option<FleetSecrets>),
    /// The author has checked the other side's revealed fleet, and found it honest.
    Done,
    Chat(ChatLine),
}

/// A keyed hash of a letter, which only its author can make or check.
///
/// It lets a side that has lost its own letters trust the copies that the other side sends back.
pub type LetterStamp = ByteArray<16>;

/// A summary of the letters that a side has of one game. Each array has the host's value first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LetterTally {
    /// How many letters it has from each role.
    pub counts: [usize; 2],
    /// The stamp of the last letter from each role, or `None` if there is no such letter.
    pub stamps: [Option<LetterStamp>; 2],
}

impl LetterTally {
    pub fn from_letters(letters: &[Letter]) -> Self {
        let mut tally = Self::default();
        for role in PeerRole::BOTH {
            if let Some(last_letter) = letters.iter().rfind(|letter| letter.from == role) {
                tally.counts[role as usize] = last_letter.number.saturating_add(1);
                tally.stamps[role as usize] = Some(last_letter.stamp);
            }
        }
        tally
    }

    /// How many letters from this role are counted, which is also the number of that role's next letter.
    pub fn count_from(&self, role: PeerRole) -> usize {
        self.counts[role as usize]
    }

    pub fn last_stamp_from(&self, role: PeerRole) -> Option<LetterStamp> {
        self.stamps[role as usize]
    }

    /// Whether the side that made this tally lacks the letter.
    pub fn is_missing(&self, letter: &Letter) -> bool {
        letter.number >= self.count_from(letter.from)
    }

    /// Whether the tally was made from a different history than `letters`: the last letter that it counts from some role
    /// is among them, with another stamp.
    pub fn contradicts(&self, letters: &[Letter]) -> bool {
        letters.iter().any(|letter| {
            let is_last_counted = self.count_from(letter.from).checked_sub(1) == Some(letter.number);
            is_last_counted && self.last_stamp_from(letter.from) != Some(letter.stamp)
        })
    }
}
