//! Everything that a hint or a review of Sail can say, as values without words.

use super::reason::{CurrentRide, DeadEnd, DeadEndCause, SailLeg, SailReason, Waypoint};
use crate::rules::grid::{Heading, Square};

/// One statement. Each can be worded by itself, and `english.rs` has its English. Name a square by its
/// [`numeric_label`](Square::numeric_label).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SailSentence {
    /// Asks for the shortest way to a waypoint.
    FindWayTo(Waypoint),
    /// Asks which of two pieces of cargo comes first. They are in reading order, which gives nothing away.
    CompareCargo([Square; 2]),
    /// Asks where the current on this square leads.
    FollowCurrent(Square),

    /// A shortest route goes next to this waypoint, which is so many moves away.
    NextWaypoint { waypoint: Waypoint, moves: usize },
    /// No other cargo is fewer moves away than that waypoint.
    NoCargoIsNearer,
    /// On the way to the waypoint, the current at `entry` carries the ship `length` squares to `end`, in one move.
    Ride {
        waypoint: Waypoint,
        entry: Square,
        end: Square,
        length: usize,
    },
    /// Without currents, the waypoint is so many moves away.
    WithoutCurrents { waypoint: Waypoint, moves: usize },
    /// The way to the `tempting` cargo rides `current`, and no route leads back to the cargo that must come `first`.
    NoWayBack {
        first: Square,
        tempting: Square,
        current: Square,
    },
    /// This cargo is `moves_away`, but collecting it first makes the voyage longer by `extra_moves`.
    CargoFirstCosts {
        cargo: Square,
        moves_away: usize,
        extra_moves: usize,
    },
    /// A shortest route collects the cargo in this order. There are at least two squares.
    BestOrder(Vec<Square>),

    /// The hinted move, and the fewest moves that win.
    Steer { heading: Heading, moves_to_win: usize },
    /// This move reaches the waypoint.
    Reaches { heading: Heading, waypoint: Waypoint },
    /// After this move the waypoint is so many moves away, and at least 1.
    LeavesAway {
        heading: Heading,
        waypoint: Waypoint,
        moves: usize,
    },
    /// This move is on a shortest way to the cargo.
    LeadsTowards { heading: Heading, cargo: Square },
    /// This move is on a shortest route.
    IsBest(Heading),
    /// This move is on another shortest route.
    IsAsGood(Heading),
    /// This move makes the voyage so many moves longer.
    Costs { heading: Heading, moves: usize },
    /// The same, where a ship that kept on as the other sentences describe would lose more moves than this.
    CostsAtLeast { heading: Heading, moves: usize },
    /// This move enters the current at `entry`, which carries the ship to `end`.
    Carried {
        heading: Heading,
        entry: Square,
        end: Square,
    },
    /// This move is on a shortest route, unlike the one that is being judged.
    SteerInstead(Heading),
    /// This move loses the voyage. `current` is the current that it enters, if any.
    Loses {
        heading: Heading,
        current: Option<Square>,
        cause: DeadEndCause,
    },

    /// The voyage cannot be won from the ship's position.
    CannotBeWon,
    /// The voyage was lost by this move, counted from 1, which was made from this square.
    LostAt { move_number: usize, from: Square },
    /// Taking back so many moves gives the last position that can be won.
    Undo { moves: usize },
    /// The player made this move, counted from 1, from this square.
    Played {
        move_number: usize,
        from: Square,
        heading: Heading,
    },
    /// After that move, par could not be made.
    ParWasLost,
}

impl SailSentence {
    pub(super) fn next_waypoint(leg: &SailLeg) -> Self {
        Self::NextWaypoint {
            waypoint: leg.waypoint,
            moves: leg.moves,
        }
    }

    pub(super) fn ride(waypoint: Waypoint, ride: &CurrentRide) -> Self {
        Self::Ride {
            waypoint,
            entry: ride.entry,
            end: ride.end,
            length: ride.squares.len(),
        }
    }

    pub(super) fn loses(dead_end: &DeadEnd) -> Self {
        Self::Loses {
            heading: dead_end.heading,
            current: dead_end.current(),
            cause: dead_end.cause,
        }
    }

    /// Says how far the leg's waypoint is after its first move, which has this heading.
    pub(super) fn progress(heading: Heading, leg: &SailLeg) -> Self {
        let waypoint = leg.waypoint;
        match leg.moves.saturating_sub(1) {
            0 => Self::Reaches { heading, waypoint },
            moves => Self::LeavesAway {
                heading,
                waypoint,
                moves,
            },
        }
    }
}

impl SailReason {
    /// The argument. It is written to follow [`SailSentence::NextWaypoint`].
    pub fn sentences(&self) -> Vec<SailSentence> {
        match self {
            Self::OneWay { first, tempting, ride } => vec![SailSentence::NoWayBack {
                first: *first,
                tempting: *tempting,
                current: ride.entry,
            }],
            Self::CargoOrder {
                tempting,
                moves_away,
                extra_moves,
                best_order,
            } => vec![
                SailSentence::CargoFirstCosts {
                    cargo: *tempting,
                    moves_away: *moves_away,
                    extra_moves: *extra_moves,
                },
                SailSentence::BestOrder(best_order.clone()),
            ],
            Self::LongWayIsShort {
                waypoint,
                ride,
                moves_without_currents,
            } => vec![
                SailSentence::ride(*waypoint, ride),
                SailSentence::WithoutCurrents {
                    waypoint: *waypoint,
                    moves: *moves_without_currents,
                },
            ],
            Self::DeadEnd(dead_end) => vec![SailSentence::loses(dead_end)],
        }
    }
}
