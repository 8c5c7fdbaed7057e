//! What is kept with a game of any kind, besides its moves.

use crate::rules::{battle::Seat, day::Day, dice::Seed, grid::Square};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    Ships,
    Hint,
    Odds,
    /// The same puzzle had been finished before, or its route was seen in the editor.
    Answer,
}

/// A player's own mark on a square. The rules take no notice of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Note {
    Empty,
    Suspect,
    /// A buoy whose ring stays on show.
    Pinned,
}

/// Each seat's marks on the board that it fires at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pencil([BTreeMap<Square, Note>; 2]);

impl Pencil {
    pub fn is_blank(&self) -> bool {
        self.0.iter().all(BTreeMap::is_empty)
    }

    pub fn at(&self, seat: Seat, square: Square) -> Option<Note> {
        self.0[seat as usize].get(&square).copied()
    }

    /// From no mark to each kind in turn, and back.
    pub fn cycle(&mut self, seat: Seat, square: Square) {
        let notes = &mut self.0[seat as usize];
        match notes.remove(&square) {
            None => _ = notes.insert(square, Note::Empty),
            Some(Note::Empty) => _ = notes.insert(square, Note::Suspect),
            Some(Note::Suspect | Note::Pinned) => {}
        }
    }

    pub fn pin_or_unpin(&mut self, buoy: Square) {
        if self.0[0].remove(&buoy) != Some(Note::Pinned) {
            self.0[0].insert(buoy, Note::Pinned);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// Seconds since 1970.
    pub started: u64,
    pub seed: Seed,
    pub seed_chosen: bool,
    pub help: BTreeSet<Help>,
    /// The player restarted, and left this game for another.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub abandoned: bool,
    #[serde(default, skip_serializing_if = "Pencil::is_blank")]
    pub pencil: Pencil,
    /// The day whose puzzle this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// The score of whoever sent its code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to_beat: Option<usize>,
}

impl Header {
    /// Whether a win would count, and so whether help has a price.
    pub fn may_set_record(&self) -> bool {
        self.help.is_empty() && !self.seed_chosen
    }

    pub fn is_of_same_game(&self, other: &Self) -> bool {
        (self.started, self.seed) == (other.started, other.seed)
    }
}
