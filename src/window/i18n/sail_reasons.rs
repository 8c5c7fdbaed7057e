//! Phrases for the sentences of Sail's hints and reviews.

use super::{Localize, MessageArg, MessageValue, Phrase};
use dead_reckoning::rules::grid::{Heading, Square};
use dead_reckoning::teaching::sail::{DeadEndCause, SailSentence, Waypoint};

/// The sentences as one paragraph.
pub fn sail_paragraph(sentences: &[SailSentence]) -> Phrase {
    let mut phrases = sentences.iter().map(Localize::to_phrase);
    let Some(mut paragraph) = phrases.next() else {
        return say!("sail-sentences", first = "", second = "");
    };
    for phrase in phrases {
        paragraph = say!("sail-sentences", first = paragraph, second = phrase);
    }
    paragraph
}

/// The waypoint as a destination, which in some languages includes the word for "to".
impl Localize for Waypoint {
    fn to_phrase(&self) -> Phrase {
        match *self {
            Self::Cargo(square) => say!("sail-to-cargo", square = square.numeric_label()),
            Self::Harbour(_) => say!("sail-to-harbour"),
        }
    }
}

/// The end of a sentence that says where a move takes the ship.
impl Localize for DeadEndCause {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Land => say!("sail-onto-land"),
            Self::OffChart => say!("sail-off-chart"),
            Self::CutOff(waypoint) => say!("sail-cut-off", waypoint),
        }
    }
}

impl Localize for SailSentence {
    #[expect(clippy::too_many_lines, reason = "one short arm for each kind of sentence")]
    fn to_phrase(&self) -> Phrase {
        match *self {
            Self::FindWayTo(waypoint) => say!("sail-find-way", waypoint),
            Self::CompareCargo([one, other]) => {
                say!(
                    "sail-compare-cargo",
                    first = one.numeric_label(),
                    second = other.numeric_label()
                )
            }
            Self::FollowCurrent(square) => say!("sail-follow-current", square = square.numeric_label()),
            Self::NextWaypoint { waypoint, moves } => {
                say!("sail-next-waypoint", waypoint, move_count = move_count(moves))
            }
            Self::NoCargoIsNearer => say!("sail-no-cargo-nearer"),
            Self::Ride {
                waypoint,
                entry,
                end,
                length,
            } => say!(
                "sail-ride",
                waypoint,
                entry = entry.numeric_label(),
                end = end.numeric_label(),
                square_count = say!("sail-square-count", count = length)
            ),
            Self::WithoutCurrents { waypoint, moves } => {
                say!("sail-without-currents", waypoint, move_count = move_count(moves))
            }
            Self::NoWayBack {
                first,
                tempting,
                current,
            } => say!(
                "sail-no-way-back",
                first = first.numeric_label(),
                tempting = tempting.numeric_label(),
                entry = current.numeric_label()
            ),
            Self::CargoFirstCosts {
                cargo,
                moves_away,
                extra_moves,
            } => say!(
                "sail-cargo-first-costs",
                square = cargo.numeric_label(),
                move_count = move_count(moves_away),
                extra_moves = move_count(extra_moves)
            ),
            Self::BestOrder(ref order) => say!("sail-best-order", order = squares_in_order(order)),
            Self::Steer { heading, moves_to_win } => {
                say!(
                    "sail-steer",
                    course = course(heading),
                    move_count = move_count(moves_to_win)
                )
            }
            Self::Reaches { heading, waypoint } => say!("sail-reaches", course = course(heading), waypoint),
            Self::LeavesAway {
                heading,
                waypoint,
                moves,
            } => {
                say!(
                    "sail-leaves-away",
                    course = course(heading),
                    waypoint,
                    move_count = move_count(moves)
                )
            }
            Self::LeadsTowards { heading, cargo } => {
                say!(
                    "sail-leads-towards",
                    course = course(heading),
                    square = cargo.numeric_label()
                )
            }
            Self::IsBest(heading) => say!("sail-is-best", course = course(heading)),
            Self::IsAsGood(heading) => say!("sail-is-as-good", course = course(heading)),
            Self::Costs { heading, moves } => {
                say!("sail-costs", course = course(heading), extra_moves = move_count(moves))
            }
            Self::CostsAtLeast { heading, moves } => {
                say!(
                    "sail-costs-at-least",
                    course = course(heading),
                    extra_moves = move_count(moves)
                )
            }
            Self::Carried { heading, entry, end } => say!(
                "sail-carried",
                course = course(heading),
                entry = entry.numeric_label(),
                end = end.numeric_label()
            ),
            Self::SteerInstead(heading) => say!("sail-steer-instead", course = course(heading)),
            Self::Loses {
                heading,
                current,
                cause,
            } => loss_phrase(heading, current, cause),
            Self::CannotBeWon => say!("sail-hopeless"),
            Self::LostAt { move_number, from } => say!("sail-lost-at", move_number, square = from.numeric_label()),
            Self::Undo { moves } => say!("sail-undo-moves", move_count = move_count(moves)),
            Self::Played {
                move_number,
                from,
                heading,
            } => {
                say!(
                    "sail-played",
                    move_number,
                    square = from.numeric_label(),
                    course = course(heading)
                )
            }
            Self::ParWasLost => say!("sail-par-was-lost"),
        }
    }
}

fn loss_phrase(heading: Heading, current: Option<Square>, fate: DeadEndCause) -> Phrase {
    let course = course(heading);
    match current {
        Some(square) => say!("sail-loses-by-current", course, entry = square.numeric_label(), fate),
        None => say!("sail-loses", course, fate),
    }
}

/// Such as "1,2, then 5,0".
fn squares_in_order(squares: &[Square]) -> MessageValue {
    let mut labels = squares.iter().map(|square| square.numeric_label());
    let mut list = labels.next().unwrap_or_default().to_value();
    for label in labels {
        list = say!("sail-then", first = list, second = label).to_value();
    }
    list
}

/// A heading as it is written inside a sentence.
fn course(heading: Heading) -> Phrase {
    say!("sail-course", heading = heading.name())
}

fn move_count(count: usize) -> Phrase {
    say!("sail-move-count", count)
}
