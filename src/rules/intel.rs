//! All that a shooter knows of the other fleet, and nothing more.

use super::answer::Answer;
use super::grid::{Grid, GridSize, Square};
use super::options::{FleetRules, ShipSpacing};
use super::placement::{Placement, Symmetry};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum SquareMark {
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
    #[error("{square} is off the board, which ends at {}", .size.last_square())]
    OffBoard { square: Square, size: GridSize },
    #[error("{0} has already been fired at")]
    AlreadyFired(Square),
    #[error("{0} is known to be empty: it lies beside a wreck")]
    KnownEmpty(Square),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intel {
    marks: Grid<SquareMark>,
    spacing: ShipSpacing,
    afloat: Vec<u8>,
    wrecks: Vec<Placement>,
}

impl Intel {
    pub fn new(waters: &FleetRules) -> Self {
        let marks = Grid::filled(waters.size, SquareMark::Unknown);
        Self {
            marks,
            spacing: waters.spacing,
            afloat: waters.lengths.to_vec(),
            wrecks: Vec::new(),
        }
    }

    pub fn size(&self) -> GridSize {
        self.marks.size()
    }

    pub fn spacing(&self) -> ShipSpacing {
        self.spacing
    }

    pub fn marks(&self) -> &Grid<SquareMark> {
        &self.marks
    }

    /// The lengths of the ships not yet sunk, longest first.
    pub fn lengths_afloat(&self) -> &[u8] {
        &self.afloat
    }

    /// The squares of ship that are still to be hit.
    pub fn unhit_ship_squares(&self) -> usize {
        self.afloat
            .iter()
            .map(|&length| usize::from(length))
            .sum::<usize>()
            .saturating_sub(self.wounds().count())
    }

    pub fn sunk_ships(&self) -> &[Placement] {
        &self.wrecks
    }

    /// The squares that may be fired at.
    pub fn legal_targets(&self) -> impl Iterator<Item = Square> {
        self.marks.squares_with(SquareMark::Unknown)
    }

    /// The hits on ships still afloat.
    pub fn wounds(&self) -> impl Iterator<Item = Square> {
        self.marks.squares_with(SquareMark::Hit)
    }

    pub fn is_beside_a_wound(&self, square: Square) -> bool {
        self.size()
            .neighbours(square)
            .any(|next| self.marks[next] == SquareMark::Hit)
    }

    pub fn covers_a_wound(&self, berth: Placement) -> bool {
        berth.squares().any(|square| self.marks[square] == SquareMark::Hit)
    }

    pub fn check_aim(&self, square: Square) -> Result<(), AimError> {
        if !self.size().contains(square) {
            return Err(AimError::OffBoard {
                square,
                size: self.size(),
            });
        }
        match self.marks[square] {
            SquareMark::Unknown => Ok(()),
            SquareMark::Empty => Err(AimError::KnownEmpty(square)),
            SquareMark::Miss | SquareMark::Hit | SquareMark::Sunk => Err(AimError::AlreadyFired(square)),
        }
    }

    pub fn record_answer(&mut self, square: Square, answer: Answer) {
        match answer {
            Answer::Miss => self.marks[square] = SquareMark::Miss,
            Answer::Hit => self.marks[square] = SquareMark::Hit,
            Answer::Sunk(wreck) => self.record_sunk_ship(wreck),
        }
    }

    fn record_sunk_ship(&mut self, wreck: Placement) {
        wreck.squares().for_each(|square| self.marks[square] = SquareMark::Sunk);
        if let Some(place) = self.afloat.iter().position(|&length| length == wreck.length()) {
            self.afloat.remove(place);
        }
        self.wrecks.push(wreck);
        if self.spacing == ShipSpacing::Apart {
            for square in wreck.surrounding_squares(self.size()) {
                if self.marks[square] == SquareMark::Unknown {
                    self.marks[square] = SquareMark::Empty;
                }
            }
        }
    }

    /// Whether a ship still afloat could lie here, judging by the marks alone.
    pub fn allows_placement(&self, berth: Placement) -> bool {
        let is_hit = |square| self.marks[square] == SquareMark::Hit;
        berth.squares().all(|square| matches!(self.marks[square], SquareMark::Unknown | SquareMark::Hit))
            // A ship that lay wholly on hits would have been announced as sunk.
            && !berth.squares().all(is_hit)
            && (self.spacing == ShipSpacing::Touching || !berth.surrounding_squares(self.size()).any(is_hit))
    }

    pub fn transformed(&self, mirror: Symmetry) -> Intel {
        let back = mirror.inverse();
        Intel {
            marks: Grid::from_fn(self.size(), |square| self.marks[back.apply(square)]),
            spacing: self.spacing,
            afloat: self.afloat.clone(),
            wrecks: self.wrecks.iter().map(|wreck| wreck.transformed(mirror)).collect(),
        }
    }
}
