//! The reasons why a fleet does not fit on its board.

use crate::rules::grid::GridSize;
use crate::rules::options::BattleOptionError;
use serde::{Deserialize, Serialize};

/// Why no legal layout of a fleet was found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum FleetFitError {
    /// The options themselves are wrong, as when a ship is longer than the board.
    #[error("The fleet cannot fit: {0}")]
    Options(#[from] BattleOptionError),
    /// The ships have more squares than the board.
    #[error("The fleet cannot fit: its ships cover {needed} squares, and the board has {area}")]
    Area { needed: usize, area: usize },
    /// The ships and the water that must lie between them have more squares than the board.
    #[error("The fleet cannot fit: with water between its ships it needs more room than a {0} board has")]
    AreaApart(GridSize),
    /// Colouring the board's diagonals shows that it holds too few runs of `length` squares.
    #[error(
        "The fleet cannot fit: however they lie, a {size} board holds at most {most} runs of {length} squares, and the ships need {needed}"
    )]
    Colouring {
        size: GridSize,
        length: u8,
        most: usize,
        needed: usize,
    },
    /// The fleet has more long ships than the board's rows and columns can hold.
    #[error("The fleet cannot fit: a {size} board has room for at most {most} ships of {length} squares or more")]
    TooManyLong { size: GridSize, length: u8, most: usize },
    /// The search proved that the whole fleet has no layout.
    #[error("The fleet cannot fit: every way to lay it out on a {0} board was tried")]
    Exhausted(GridSize),
    /// The search proved that there is no layout unless some ship that is already placed is moved.
    #[error("The other ships cannot fit around those already placed")]
    AroundPlacedShips,
    /// The search reached its step limit, and proved nothing.
    #[error("The search for a way to lay out these ships gave up. There may be one; try fewer ships or more room")]
    GaveUp,
}
