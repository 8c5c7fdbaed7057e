//! What one side of a Battle knows about the other's fleet.

use super::answer::Answer;
use super::grid::{Grid, GridSize, Square};
use super::options::{FleetRules, ShipSpacing};
use super::placement::{Placement, Symmetry};
use serde::{Deserialize, Serialize};

/// What a shooter knows about one square of the other side's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum SquareMark {
    /// The square has not been fired at, and may be.
    Unknown,
    Miss,
    /// The square has not been fired at, but must be empty: it touches a sunk ship, and ships lie apart.
    Empty,
    /// The square is part of a ship that is still afloat. Such a hit is called a *wound*.
    Hit,
    /// The square is part of a ship that has sunk.
    Sunk,
}

/// Why a square may not be fired at.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum AimError {
    #[error("{square} is off the board, which ends at {}", .size.last_square())]
    OffBoard { square: Square, size: GridSize },
    #[error("{0} has already been fired at")]
    AlreadyFired(Square),
    #[error("{0} is known to be empty: it lies beside a wreck")]
    KnownEmpty(Square),
}

/// All that a shooter knows about the other side's fleet: the rules that it obeys, and the answers so far.
///
/// It never holds the position of a ship that is afloat. The computer chooses its shots from an `Intel`, and so cannot
/// peek. It is part of the JSON of a `Battle`, whose names must not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intel {
    marks: Grid<SquareMark>,
    spacing: ShipSpacing,
    #[serde(rename = "afloat")]
    lengths_afloat: Vec<u8>,
    #[serde(rename = "wrecks")]
    sunk_ships: Vec<Placement>,
}

impl Intel {
    /// What is known before the first shot.
    pub fn new(fleet_rules: &FleetRules) -> Self {
        Self {
            marks: Grid::filled(fleet_rules.size, SquareMark::Unknown),
            spacing: fleet_rules.spacing,
            lengths_afloat: fleet_rules.lengths.to_vec(),
            sunk_ships: Vec::new(),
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

    /// The lengths of the ships that are not yet sunk, longest first.
    pub fn lengths_afloat(&self) -> &[u8] {
        &self.lengths_afloat
    }

    /// The number of hits that are still needed to sink the whole fleet.
    pub fn unhit_ship_squares(&self) -> usize {
        let squares_afloat: usize = self.lengths_afloat.iter().map(|&length| usize::from(length)).sum();
        squares_afloat.saturating_sub(self.wounds().count())
    }

    /// Where the sunk ships lie, in the order in which they sank.
    pub fn sunk_ships(&self) -> &[Placement] {
        &self.sunk_ships
    }

    /// The squares that may be fired at, in reading order.
    pub fn legal_targets(&self) -> impl Iterator<Item = Square> {
        self.marks.squares_with(SquareMark::Unknown)
    }

    /// The hits on ships that are still afloat, in reading order.
    pub fn wounds(&self) -> impl Iterator<Item = Square> {
        self.marks.squares_with(SquareMark::Hit)
    }

    fn is_wound(&self, square: Square) -> bool {
        self.marks[square] == SquareMark::Hit
    }

    /// Whether the square shares a side with a hit on a ship that is still afloat.
    pub fn is_beside_a_wound(&self, square: Square) -> bool {
        self.size().neighbours(square).any(|neighbour| self.is_wound(neighbour))
    }

    /// Whether any square of the placement is a hit on a ship that is still afloat.
    pub fn covers_a_wound(&self, placement: Placement) -> bool {
        placement.squares().any(|square| self.is_wound(square))
    }

    /// Checks that the square may be fired at.
    pub fn check_aim(&self, square: Square) -> Result<(), AimError> {
        let size = self.size();
        if !size.contains(square) {
            return Err(AimError::OffBoard { square, size });
        }
        match self.marks[square] {
            SquareMark::Unknown => Ok(()),
            SquareMark::Empty => Err(AimError::KnownEmpty(square)),
            SquareMark::Miss | SquareMark::Hit | SquareMark::Sunk => Err(AimError::AlreadyFired(square)),
        }
    }

    /// Records the answer to a shot at `square`, without checking that it could be true.
    pub fn record_answer(&mut self, square: Square, answer: Answer) {
        match answer {
            Answer::Miss => self.marks[square] = SquareMark::Miss,
            Answer::Hit => self.marks[square] = SquareMark::Hit,
            Answer::Sunk(placement) => self.record_sunk_ship(placement),
        }
    }

    /// Marks a ship as sunk and, where ships lie apart, the squares around it as empty.
    fn record_sunk_ship(&mut self, placement: Placement) {
        for square in placement.squares() {
            self.marks[square] = SquareMark::Sunk;
        }

        let sunk_length = placement.length();
        if let Some(index) = self.lengths_afloat.iter().position(|&length| length == sunk_length) {
            self.lengths_afloat.remove(index);
        }
        self.sunk_ships.push(placement);

        if self.spacing == ShipSpacing::Apart {
            for square in placement.surrounding_squares(self.size()) {
                if self.marks[square] == SquareMark::Unknown {
                    self.marks[square] = SquareMark::Empty;
                }
            }
        }
    }

    /// Whether a ship that is still afloat could lie here, judging by the marks alone. The placement must be on the
    /// board.
    pub fn allows_placement(&self, placement: Placement) -> bool {
        let could_hold_ship = |square| matches!(self.marks[square], SquareMark::Unknown | SquareMark::Hit);
        if !placement.squares().all(could_hold_ship) {
            return false;
        }

        // A ship that lay wholly on hits would have been announced as sunk.
        if placement.squares().all(|square| self.is_wound(square)) {
            return false;
        }

        // A hit next to the ship would belong to another ship, which would touch this one.
        match self.spacing {
            ShipSpacing::Touching => true,
            ShipSpacing::Apart => !placement
                .surrounding_squares(self.size())
                .any(|square| self.is_wound(square)),
        }
    }

    /// The same knowledge, with the board flipped or rotated.
    pub fn transformed(&self, symmetry: Symmetry) -> Intel {
        let inverse = symmetry.inverse();
        Intel {
            marks: Grid::from_fn(self.size(), |square| self.marks[inverse.apply(square)]),
            spacing: self.spacing,
            lengths_afloat: self.lengths_afloat.clone(),
            sunk_ships: self.sunk_ships.iter().map(|ship| ship.transformed(symmetry)).collect(),
        }
    }
}
