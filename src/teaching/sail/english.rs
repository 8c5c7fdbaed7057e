//! Sail's sentences in English, for the terminal.

use super::reason::{DeadEndCause, Waypoint};
use super::sentence::SailSentence;
use crate::rules::grid::{Heading, Square};
use crate::rules::strings::pluralize;

/// The sentences as one paragraph.
pub fn in_english(sentences: &[SailSentence]) -> String {
    let texts: Vec<String> = sentences.iter().map(sentence_text).collect();
    texts.join(" ")
}

#[expect(clippy::too_many_lines, reason = "one short arm for each kind of sentence")]
fn sentence_text(sentence: &SailSentence) -> String {
    match *sentence {
        SailSentence::FindWayTo(waypoint) => format!("Look for the shortest way to {}.", waypoint_name(waypoint)),
        SailSentence::CompareCargo([one, other]) => {
            format!(
                "Look at {} and {}: which should come first?",
                cargo_name(one),
                cargo_name(other)
            )
        }
        SailSentence::FollowCurrent(square) => format!("See where the current at {} leads.", square.numeric_label()),
        SailSentence::NextWaypoint { waypoint, moves } => {
            format!(
                "A shortest route goes next to {}, {} away.",
                waypoint_name(waypoint),
                move_count(moves)
            )
        }
        SailSentence::NoCargoIsNearer => "No other cargo is nearer.".into(),
        SailSentence::Ride {
            waypoint,
            entry,
            end,
            length,
        } => format!(
            "The way to {} takes the current at {}, which carries you {length} squares to {} in one move.",
            waypoint_name(waypoint),
            entry.numeric_label(),
            end.numeric_label()
        ),
        SailSentence::WithoutCurrents { waypoint, moves } => {
            format!(
                "Without currents, {} is {} away.",
                waypoint_name(waypoint),
                move_count(moves)
            )
        }
        SailSentence::NoWayBack {
            first,
            tempting,
            current,
        } => format!(
            "The cargo at {} must wait: it lies beyond the current at {}, and no route leads back from there to {}.",
            tempting.numeric_label(),
            current.numeric_label(),
            cargo_name(first)
        ),
        SailSentence::CargoFirstCosts {
            cargo,
            moves_away,
            extra_moves,
        } => format!(
            "The cargo at {} is {} away, but collecting it first makes the whole voyage {} longer.",
            cargo.numeric_label(),
            move_count(moves_away),
            move_count(extra_moves)
        ),
        SailSentence::BestOrder(ref order) => {
            let labels: Vec<String> = order.iter().copied().map(Square::numeric_label).collect();
            format!("A best order is {}, then the harbour.", labels.join(", then "))
        }
        SailSentence::Steer { heading, moves_to_win } => {
            format!(
                "Steer {}. From here the voyage takes {}.",
                heading.name(),
                move_count(moves_to_win)
            )
        }
        SailSentence::Reaches { heading, waypoint } => {
            format!("{} reaches {}.", subject(heading), waypoint_name(waypoint))
        }
        SailSentence::LeavesAway {
            heading,
            waypoint,
            moves,
        } => {
            format!(
                "{} leaves you {} from {}.",
                subject(heading),
                move_count(moves),
                waypoint_name(waypoint)
            )
        }
        SailSentence::LeadsTowards { heading, cargo } => {
            format!("{} makes for {}.", subject(heading), cargo_name(cargo))
        }
        SailSentence::IsBest(heading) => format!("{} is right.", subject(heading)),
        SailSentence::IsAsGood(heading) => format!("{} takes just as many moves.", subject(heading)),
        SailSentence::Costs { heading, moves } => {
            format!("{} costs {}.", subject(heading), pluralize(moves, "extra move"))
        }
        SailSentence::CostsAtLeast { heading, moves } => format!(
            "Steering {} costs {}, even if you then change course.",
            heading.name(),
            pluralize(moves, "extra move")
        ),
        SailSentence::Carried { heading, entry, end } => format!(
            "{} enters the current at {}, which carries you to {}.",
            subject(heading),
            entry.numeric_label(),
            end.numeric_label()
        ),
        SailSentence::SteerInstead(heading) => format!("Steer {} instead.", heading.name()),
        SailSentence::Loses {
            heading,
            current,
            cause,
        } => loss_text(heading, current, cause),
        SailSentence::CannotBeWon => "The voyage can no longer be won from here. Undo, or restart.".into(),
        SailSentence::LostAt { move_number, from } => {
            format!(
                "The voyage was lost at move {move_number}, from {}.",
                from.numeric_label()
            )
        }
        SailSentence::Undo { moves } => format!("Undo {}, and it can be won again.", move_count(moves)),
        SailSentence::Played {
            move_number,
            from,
            heading,
        } => {
            format!(
                "At move {move_number} you steered {} from {}.",
                heading.name(),
                from.numeric_label()
            )
        }
        SailSentence::ParWasLost => "That is where par was lost.".into(),
    }
}

fn loss_text(heading: Heading, current: Option<Square>, cause: DeadEndCause) -> String {
    let action = match current {
        Some(square) => format!("enters the current at {}, which carries you", square.numeric_label()),
        None => "takes you".into(),
    };
    let place = match cause {
        DeadEndCause::Land => "onto land".into(),
        DeadEndCause::OffChart => "off the chart".into(),
        DeadEndCause::CutOff(waypoint) => format!("to where no route leads back to {}", waypoint_name(waypoint)),
    };
    format!("{} {action} {place}.", subject(heading))
}

/// A heading at the start of a sentence.
fn subject(heading: Heading) -> &'static str {
    match heading {
        Heading::North => "North",
        Heading::South => "South",
        Heading::East => "East",
        Heading::West => "West",
    }
}

fn waypoint_name(waypoint: Waypoint) -> String {
    match waypoint {
        Waypoint::Cargo(square) => cargo_name(square),
        Waypoint::Harbour(_) => "the harbour".into(),
    }
}

fn cargo_name(square: Square) -> String {
    format!("the cargo at {}", square.numeric_label())
}

fn move_count(moves: usize) -> String {
    pluralize(moves, "move")
}
