//! The values that Sail's arguments are made of.

use super::square_serde;
use crate::rules::grid::{Heading, Square};
use crate::teaching::Idea;
use serde::{Deserialize, Serialize};

/// One use of a named idea in one position. Every count of moves starts from that position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SailReason {
    /// No route leads from the `tempting` cargo to the `first`, so they must be collected the other way round.
    OneWay {
        #[serde(with = "square_serde")]
        first: Square,
        #[serde(with = "square_serde")]
        tempting: Square,
        /// The ride, on a shortest way to `tempting`, after which `first` cannot be reached.
        ride: CurrentRide,
    },
    /// The voyage can be won with the `tempting` cargo first, but takes longer.
    CargoOrder {
        #[serde(with = "square_serde")]
        tempting: Square,
        /// The fewest moves to `tempting`.
        moves_away: usize,
        /// By how many moves the best route that collects `tempting` first is longer than a shortest route.
        extra_moves: usize,
        /// The cargo that is left, in the order in which a shortest route collects it.
        #[serde(with = "square_serde::list")]
        best_order: Vec<Square>,
    },
    /// The next waypoint is fewer moves away with currents than without.
    LongWayIsShort {
        waypoint: Waypoint,
        /// The longest ride of a shortest way there.
        ride: CurrentRide,
        /// The fewest moves to the waypoint for a ship that enters no current.
        moves_without_currents: usize,
    },
    /// After this move the voyage cannot be won.
    DeadEnd(DeadEnd),
}

impl SailReason {
    pub fn idea(&self) -> Idea {
        match self {
            Self::OneWay { .. } => Idea::OneWay,
            Self::CargoOrder { .. } => Idea::CargoOrder,
            Self::LongWayIsShort { .. } => Idea::LongWayIsShort,
            Self::DeadEnd(_) => Idea::DeadEnd,
        }
    }
}

/// A square that the ship must still reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Waypoint {
    Cargo(#[serde(with = "square_serde")] Square),
    Harbour(#[serde(with = "square_serde")] Square),
}

impl Waypoint {
    pub fn square(self) -> Square {
        match self {
            Self::Cargo(square) | Self::Harbour(square) => square,
        }
    }
}

/// One move on which a current carries the ship.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CurrentRide {
    /// The square of current that the ship enters first.
    #[serde(with = "square_serde")]
    pub entry: Square,
    /// The still water where the ship stops.
    #[serde(with = "square_serde")]
    pub end: Square,
    /// Every square that the ship enters, from `entry` to `end`.
    #[serde(with = "square_serde::list")]
    pub squares: Vec<Square>,
}

/// A shortest way from the ship to a waypoint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SailLeg {
    pub waypoint: Waypoint,
    pub moves: usize,
    /// The ship's square, and then every square that it enters.
    #[serde(with = "square_serde::list")]
    pub squares: Vec<Square>,
    /// The moves on which a current carries the ship, in order.
    pub rides: Vec<CurrentRide>,
}

impl SailLeg {
    /// The first move, if it is a ride.
    pub fn first_move_ride(&self) -> Option<&CurrentRide> {
        let ride = self.rides.first()?;
        (self.squares.get(1) == Some(&ride.entry)).then_some(ride)
    }

    /// The ride that carries the ship farthest.
    pub fn longest_ride(&self) -> Option<&CurrentRide> {
        self.rides.iter().max_by_key(|ride| ride.squares.len())
    }
}

/// A move from a position that can be won to one that cannot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeadEnd {
    pub heading: Heading,
    /// The ship's square, and then every square that the move enters.
    #[serde(with = "square_serde::list")]
    pub squares: Vec<Square>,
    /// Whether the ship is steered into a current, which is then the second of `squares`.
    pub enters_current: bool,
    pub cause: DeadEndCause,
}

impl DeadEnd {
    /// The square of current that the ship is steered into, if any.
    pub fn current(&self) -> Option<Square> {
        if self.enters_current {
            self.squares.get(1).copied()
        } else {
            None
        }
    }
}

/// Why the voyage cannot be won after a [`DeadEnd`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeadEndCause {
    /// The ship runs onto land.
    Land,
    /// The ship leaves the chart.
    OffChart,
    /// The ship is afloat, but no route leads to this waypoint.
    CutOff(Waypoint),
}

/// What a move costs, compared with the best move in its position. A greater value is a worse move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum SailMoveCost {
    /// The move is on a shortest route.
    Nothing,
    /// The shortest voyage that includes the move is this many moves longer. It is at least 1.
    Moves(usize),
    /// The voyage cannot be won after the move.
    Voyage,
}
