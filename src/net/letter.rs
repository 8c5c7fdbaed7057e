//! The numbered messages that make up one game, and the terms that it is played on.

use super::bytes::{ByteArray, Bytes32};
use super::player_text::ChatLine;
use super::seal::{FleetSecrets, Seal, SquareProof};
use crate::rules::grid::Square;
use crate::rules::options::BattleRules;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PeerRole {
    Host,
    Guest,
}

impl PeerRole {
    pub const BOTH: [PeerRole; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn as_str(self) -> &'static str {
        ["host", "guest"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameTerms {
    pub rules: BattleRules,
    /// `None` leaves it to the toss.
    pub first: Option<PeerRole>,
    /// Its place in the series, from 0.
    pub game: u32,
    /// The games that each role won before this one.
    pub score: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LetterMessage {
    Seal(Seal),
    Toss(Bytes32),
    Fire(Vec<Square>),
    Answer(Vec<SquareProof>),
    Resign,
    /// `None` from a side that never sealed a fleet.
    Reveal(Option<FleetSecrets>),
    /// The other side's fleet has been checked.
    Done,
    Chat(ChatLine),
}

/// Only its writer can make or check one. By it a side that has lost its own letters can take them back from the other.
pub type LetterStamp = ByteArray<16>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Letter {
    pub from: PeerRole,
    /// Among its writer's in this game, from 0.
    pub number: usize,
    pub message: LetterMessage,
    pub stamp: LetterStamp,
}

/// How far a side has got in a game: how many of each role's letters it has, and the stamp of the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LetterTally {
    pub counts: [usize; 2],
    pub stamps: [Option<LetterStamp>; 2],
}

impl LetterTally {
    pub fn from_letters(letters: &[Letter]) -> Self {
        let last = PeerRole::BOTH.map(|role| letters.iter().rfind(|letter| letter.from == role));
        Self {
            counts: last.map(|letter| letter.map_or(0, |letter| letter.number.saturating_add(1))),
            stamps: last.map(|letter| letter.map(|letter| letter.stamp)),
        }
    }

    pub fn is_missing(&self, letter: &Letter) -> bool {
        letter.number >= self.counts[letter.from as usize]
    }

    /// Whether it was taken from some other history than these letters.
    pub fn contradicts(&self, letters: &[Letter]) -> bool {
        letters.iter().any(|letter| {
            let role = letter.from as usize;
            self.counts[role].checked_sub(1) == Some(letter.number) && self.stamps[role] != Some(letter.stamp)
        })
    }
}
