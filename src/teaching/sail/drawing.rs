//! The marks that illustrate Sail's reasons.
//!
//! A number on a piece of cargo is always its place in a best order, from 1.

use super::reason::{DeadEnd, DeadEndCause, SailLeg, SailReason};
use crate::rules::grid::Square;
use crate::teaching::{DiagramMark, MarkRole};

pub fn area(squares: &[Square], role: MarkRole) -> DiagramMark {
    DiagramMark::Area {
        squares: squares.to_vec(),
        role,
    }
}

pub fn route(squares: &[Square], role: MarkRole) -> DiagramMark {
    DiagramMark::Route {
        squares: squares.to_vec(),
        role,
    }
}

/// The whole of a recommended leg, and its waypoint.
pub fn leg_marks(leg: &SailLeg) -> [DiagramMark; 2] {
    [
        area(&[leg.waypoint.square()], MarkRole::Better),
        route(&leg.squares, MarkRole::Better),
    ]
}

/// What a reason is about: its currents and its cargo. It draws no recommended route.
pub fn reason_marks(reason: &SailReason) -> Vec<DiagramMark> {
    match reason {
        SailReason::OneWay { tempting, ride, .. } => {
            vec![
                area(&[*tempting], MarkRole::Evidence),
                route(&ride.squares, MarkRole::RuledOut),
            ]
        }
        SailReason::CargoOrder {
            tempting, best_order, ..
        } => {
            let mut marks = vec![area(&[*tempting], MarkRole::Evidence)];
            for (index, &square) in best_order.iter().enumerate() {
                marks.push(DiagramMark::Number {
                    square,
                    value: index + 1,
                    role: MarkRole::Better,
                });
            }
            marks
        }
        SailReason::LongWayIsShort { ride, .. } => vec![area(&ride.squares, MarkRole::Evidence)],
        SailReason::DeadEnd(dead_end) => dead_end_marks(dead_end),
    }
}

/// The square where a losing move ends, and the waypoint that it cuts off, if any.
pub fn dead_end_marks(dead_end: &DeadEnd) -> Vec<DiagramMark> {
    let mut marks = Vec::new();
    if let Some(&end) = dead_end.squares.last() {
        marks.push(area(&[end], MarkRole::RuledOut));
    }
    if let DeadEndCause::CutOff(waypoint) = dead_end.cause {
        marks.push(area(&[waypoint.square()], MarkRole::Evidence));
    }
    marks
}
