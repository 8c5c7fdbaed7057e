//! The sentences of hints, verdicts and lessons, as values without words.

use crate::rules::grid::Square;

/// One thing to tell the player. Each language needs one text for each kind.
///
/// A buoy is named by its square. A list of buoys is in reading order and is never empty. A text that depends on a
/// number takes it from the length of the list. A square is *left* unless it has been tried or crossed out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SonarSentence {
    /// Look at the rings of these buoys. It also says what a ring is.
    LookAtRings { buoys: Vec<Square> },
    /// Look at the squares that no ring reaches.
    LookAtOpenWater,

    /// Cross out the squares inside the rings of these buoys.
    TooNear { buoys: Vec<Square> },
    /// Cross out the squares inside all rings. It stands for a list of buoys that would be too long.
    TooNearEverywhere,
    /// The square is nearer to the buoy than the `distance` that it shows, so it has no ship.
    InsideRing { square: Square, buoy: Square, distance: u8 },
    /// The buoy kept its number when the ship at `sunk` went down on its ring, so the ring has another ship.
    Echo { buoy: Square, sunk: Square },
    /// The buoy shows `distance`, and its ring has one square left.
    LastSquare { buoy: Square, distance: u8 },
    /// As many ships are left as there are of these rings, and the rings do not meet. Cross out all that is off them.
    Counting { buoys: Vec<Square> },
    /// One ship is left, so it is on all of these rings, of which there are two or more.
    LastShipCrossing { buoys: Vec<Square> },
    /// The rings of `apart` each need a ship of their own. That leaves one for the two or more rings of `buoys`.
    Crossing { apart: Vec<Square>, buoys: Vec<Square> },
    /// After a crossing: those rings share only one of the squares left.
    OneSharedSquare,
    /// After a crossing: every ship is accounted for, so cross out all other squares.
    NowhereElse,
    /// The conclusion that the square has a ship.
    ShipAt { square: Square },
    /// The conclusion that the square has no ship.
    NoShipAt { square: Square },

    /// Every layout has a ship on one same square, though no named idea shows it.
    EveryLayout,
    /// No layout has a ship on the square, though no named idea shows it.
    NoLayout { square: Square },
    /// No square is certain.
    NothingCertain,
    /// The likeliest square is on the rings of these buoys, and of no other.
    LikeliestOnRings { buoys: Vec<Square> },
    /// The likeliest square is on no ring.
    LikeliestOffRings,
    /// No square is likelier than this one.
    Likeliest { square: Square, percent: u8 },
    /// The square might have a ship, but another is likelier.
    LessLikely { square: Square, percent: u8 },
    /// The square might have a ship, but another is certain.
    Guess { square: Square, percent: u8 },
    /// In a lesson, with no argument: the square was ruled out.
    WasRuledOut { square: Square },
    /// In a lesson, with no argument: the square was certain.
    WasCertain { square: Square },
    /// The square cannot be fired at.
    Unavailable { square: Square },
}

impl SonarSentence {
    /// The buoys that the sentence names.
    pub fn buoys(&self) -> Vec<Square> {
        match self {
            Self::LookAtRings { buoys }
            | Self::TooNear { buoys }
            | Self::Counting { buoys }
            | Self::LastShipCrossing { buoys }
            | Self::LikeliestOnRings { buoys } => buoys.clone(),
            Self::InsideRing { buoy, .. } | Self::Echo { buoy, .. } | Self::LastSquare { buoy, .. } => vec![*buoy],
            Self::Crossing { apart, buoys } => [apart.as_slice(), buoys].concat(),
            _ => Vec::new(),
        }
    }
}
