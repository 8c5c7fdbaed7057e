//! All that a shooter knows of the other fleet, and nothing more.

use super::answer::Answer;
use super::berth::{Berth, Mirror};
use super::grid::{Grid, Size, Square};
use super::options::{Spacing, Waters};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mark {
    Unknown,
    Miss,
    /// Not fired at, but beside a wreck where ships may not touch.
    Empty,
    /// Part of a ship that is still afloat.
    Hit,
    Sunk,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum AimError {
    #[error("{square} is off the board, which ends at {}", .size.last())]
    OffBoard { square: Square, size: Size },
    #[error("{0} has already been fired at")]
    AlreadyFired(Square),
    #[error("{0} is known to be empty: it lies beside a wreck")]
    KnownEmpty(Square),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intel {
    marks: Grid<Mark>,
    spacing: Spacing,
    afloat: Vec<u8>,
    wrecks: Vec<Berth>,
}

impl Intel {
    pub fn new(waters: &Waters) -> Self {
        let marks = Grid::filled(waters.size, Mark::Unknown);
        Self { marks, spacing: waters.spacing, afloat: waters.lengths.to_vec(), wrecks: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.marks.size()
    }

    pub fn spacing(&self) -> Spacing {
        self.spacing
    }

    pub fn marks(&self) -> &Grid<Mark> {
        &self.marks
    }

    /// The lengths of the ships not yet sunk, longest first.
    pub fn afloat(&self) -> &[u8] {
        &self.afloat
    }

    /// The squares of ship that are still to be hit.
    pub fn squares_left(&self) -> usize {
        self.afloat.iter().map(|&length| usize::from(length)).sum::<usize>().saturating_sub(self.wounds().count())
    }

    pub fn wrecks(&self) -> &[Berth] {
        &self.wrecks
    }

    /// The squares that may be fired at.
    pub fn targets(&self) -> impl Iterator<Item = Square> {
        self.marks.find(Mark::Unknown)
    }

    /// The hits on ships still afloat.
    pub fn wounds(&self) -> impl Iterator<Item = Square> {
        self.marks.find(Mark::Hit)
    }

    pub fn is_beside_a_wound(&self, square: Square) -> bool {
        self.size().neighbours(square).any(|next| self.marks[next] == Mark::Hit)
    }

    pub fn covers_a_wound(&self, berth: Berth) -> bool {
        berth.squares().any(|square| self.marks[square] == Mark::Hit)
    }

    pub fn check_aim(&self, square: Square) -> Result<(), AimError> {
        if !self.size().contains(square) {
            return Err(AimError::OffBoard { square, size: self.size() });
        }
        match self.marks[square] {
            Mark::Unknown => Ok(()),
            Mark::Empty => Err(AimError::KnownEmpty(square)),
            Mark::Miss | Mark::Hit | Mark::Sunk => Err(AimError::AlreadyFired(square)),
        }
    }

    pub fn record(&mut self, square: Square, answer: Answer) {
        match answer {
            Answer::Miss => self.marks[square] = Mark::Miss,
            Answer::Hit => self.marks[square] = Mark::Hit,
            Answer::Sunk(wreck) => self.record_wreck(wreck),
        }
    }

    fn record_wreck(&mut self, wreck: Berth) {
        wreck.squares().for_each(|square| self.marks[square] = Mark::Sunk);
        if let Some(place) = self.afloat.iter().position(|&length| length == wreck.length()) {
            self.afloat.remove(place);
        }
        self.wrecks.push(wreck);
        if self.spacing == Spacing::Apart {
            for square in wreck.margin(self.size()) {
                if self.marks[square] == Mark::Unknown {
                    self.marks[square] = Mark::Empty;
                }
            }
        }
    }

    /// Whether a ship still afloat could lie here, judging by the marks alone.
    pub fn allows(&self, berth: Berth) -> bool {
        let is_hit = |square| self.marks[square] == Mark::Hit;
        berth.squares().all(|square| matches!(self.marks[square], Mark::Unknown | Mark::Hit))
            // A ship that lay wholly on hits would have been announced as sunk.
            && !berth.squares().all(is_hit)
            && (self.spacing == Spacing::Touching || !berth.margin(self.size()).any(is_hit))
    }

    pub fn mirrored(&self, mirror: Mirror) -> Intel {
        let back = mirror.inverse();
        Intel {
            marks: Grid::from_fn(self.size(), |square| self.marks[back.apply(square)]),
            spacing: self.spacing,
            afloat: self.afloat.clone(),
            wrecks: self.wrecks.iter().map(|wreck| wreck.mirrored(mirror)).collect(),
        }
    }
}
