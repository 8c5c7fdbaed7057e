//! What a hint or a review draws over a board, described without colours or pixels.

use crate::rules::grid::Square;
use crate::rules::placement::Placement;

/// The marks that illustrate a reason. Later marks are drawn over earlier ones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagram {
    pub marks: Vec<DiagramMark>,
}

impl Diagram {
    /// The same diagram, less the marks that have this role.
    pub fn without_role(mut self, unwanted: MarkRole) -> Self {
        self.marks.retain(|mark| mark.role() != unwanted);
        self
    }
}

/// One thing that a [`Diagram`] draws.
#[derive(Clone, Debug, PartialEq)]
pub enum DiagramMark {
    /// A set of squares, which need not touch.
    Area { squares: Vec<Square>, role: MarkRole },
    /// A ship that could lie there. Several may overlap.
    Ship { placement: Placement, role: MarkRole },
    /// An arrow through these squares, each of which is next to the one before.
    Route { squares: Vec<Square>, role: MarkRole },
    /// A number on a square, such as how many ships fit over it, or what a buoy showed earlier.
    Number {
        square: Square,
        value: usize,
        role: MarkRole,
    },
}

impl DiagramMark {
    pub fn role(&self) -> MarkRole {
        match *self {
            Self::Area { role, .. }
            | Self::Ship { role, .. }
            | Self::Route { role, .. }
            | Self::Number { role, .. } => role,
        }
    }
}

/// What a mark means in the argument. Each role has its own shape as well as its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkRole {
    /// Something to look at: the hits, buoys, cargo or currents that the argument starts from.
    Evidence,
    /// Where no ship can be, or where the ship must not go.
    RuledOut,
    /// Where a ship can still be.
    Possible,
    /// The move that the player made, and what speaks for it.
    Played,
    /// The recommended move, and what speaks for it.
    Better,
}
