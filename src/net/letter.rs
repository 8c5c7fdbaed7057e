//! The numbered messages that make up one game, and the terms that it is played on.

use super::bytes::{Bytes, Hash};
use super::names::ChatLine;
use super::seal::{Opening, Seal, Secrets};
use crate::rules::grid::Square;
use crate::rules::options::BattleRules;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub const BOTH: [Role; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn word(self) -> &'static str {
        ["host", "guest"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub rules: BattleRules,
    /// `None` leaves it to the toss.
    pub first: Option<Role>,
    /// Its place in the series, from 0.
    pub game: u32,
    /// The games that each role won before this one.
    pub score: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    Seal(Seal),
    Toss(Hash),
    Fire(Vec<Square>),
    Answer(Vec<Opening>),
    Resign,
    /// `None` from a side that never sealed a fleet.
    Reveal(Option<Secrets>),
    /// The other side's fleet has been checked.
    Done,
    Chat(ChatLine),
}

/// Only its writer can make or check one. By it a side that has lost its own letters can take them back from the other.
pub type Stamp = Bytes<16>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Letter {
    pub from: Role,
    /// Among its writer's in this game, from 0.
    pub number: usize,
    pub message: Message,
    pub stamp: Stamp,
}

/// How far a side has got in a game: how many of each role's letters it has, and the stamp of the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub counts: [usize; 2],
    pub stamps: [Option<Stamp>; 2],
}

impl Tally {
    pub fn of(letters: &[Letter]) -> Self {
        let last = Role::BOTH.map(|role| letters.iter().rfind(|letter| letter.from == role));
        Self {
            counts: last.map(|letter| letter.map_or(0, |letter| letter.number.saturating_add(1))),
            stamps: last.map(|letter| letter.map(|letter| letter.stamp)),
        }
    }

    pub fn lacks(&self, letter: &Letter) -> bool {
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
