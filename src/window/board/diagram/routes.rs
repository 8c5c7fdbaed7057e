//! Paints the routes of a diagram as arrows.

use super::pen::{DiagramLine, DiagramPen, LinePattern, role_colour, rounded_corner};
use crate::window::ui::theme;
use bevy_egui::egui::{Pos2, Shape, Stroke, Vec2};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::teaching::{Diagram, DiagramMark, MarkRole};
use std::collections::BTreeSet;

// These are fractions of a square.

/// How far from the centre of its first square an arrow starts, which leaves a boat there in view.
const START_FRACTION: f32 = 0.36;
const CORNER_FRACTION: f32 = 0.24;
const HEAD_FRACTION: f32 = 0.3;
/// How far an arrow keeps to the right where arrows share squares, so that there and back are two lines.
const NEAR_SIDE_FRACTION: f32 = 0.1;
/// The same for the route that was played, which often runs beside the better one.
const FAR_SIDE_FRACTION: f32 = 0.28;

/// The least length of an arrow's head, in points.
const MIN_HEAD_LENGTH: f32 = 7.0;

/// Paints all the routes of a diagram. A route of one square has no direction, and is left out.
pub fn paint_routes(pen: &DiagramPen, diagram: &Diagram) {
    let share_squares = routes_share_squares(diagram);
    for mark in &diagram.marks {
        let DiagramMark::Route { squares, role } = mark else {
            continue;
        };
        let side_fraction = match role {
            _ if !share_squares => 0.0,
            MarkRole::Played | MarkRole::RuledOut => FAR_SIDE_FRACTION,
            MarkRole::Evidence | MarkRole::Possible | MarkRole::Better => NEAR_SIDE_FRACTION,
        };
        let corners = corners_of_route(pen, squares, side_fraction * pen.square_size());
        paint_arrow(pen, &corners, *role);
    }
}

/// Whether routes enter some square more than once, or one comes back to its start.
fn routes_share_squares(diagram: &Diagram) -> bool {
    let mut entered = BTreeSet::new();
    for mark in &diagram.marks {
        if let DiagramMark::Route { squares, .. } = mark
            && let [start, rest @ ..] = squares.as_slice()
        {
            for square in rest {
                let is_new = entered.insert(square);
                if !is_new || square == start {
                    return true;
                }
            }
        }
    }
    false
}

/// The start, the turns and the end of a line that keeps `side_distance` to the right of the squares' centres.
fn corners_of_route(pen: &DiagramPen, squares: &[Square], side_distance: f32) -> Vec<Pos2> {
    let mut centres: Vec<Pos2> = squares.iter().map(|&square| pen.centre(square)).collect();
    centres.dedup();
    let directions: Vec<Vec2> = centres
        .windows(2)
        .map(|pair| (pair[1] - pair[0]).normalized())
        .collect();
    let (Some(&first_direction), Some(&last_direction)) = (directions.first(), directions.last()) else {
        return Vec::new();
    };
    let to_right = |direction: Vec2| -direction.rot90() * side_distance;

    let start = centres[0] + first_direction * pen.square_size() * START_FRACTION;
    let mut corners = vec![start + to_right(first_direction)];
    for (pair, &centre) in directions.windows(2).zip(&centres[1..]) {
        let before = pair[0];
        let after = pair[1];
        let alignment = before.dot(after);
        if alignment < -0.5 {
            corners.extend([centre + to_right(before), centre + to_right(after)]);
        } else if alignment < 0.5 {
            corners.push(centre + to_right(before) + to_right(after));
        }
    }
    corners.push(centres[directions.len()] + to_right(last_direction));
    corners
}

/// Paints a line with rounded corners, and its head.
fn paint_arrow(pen: &DiagramPen, corners: &[Pos2], role: MarkRole) {
    let &[.., before_end, end] = corners else {
        return;
    };
    let direction = (end - before_end).normalized();
    let head = direction * (pen.square_size() * HEAD_FRACTION).max(MIN_HEAD_LENGTH);
    let head_base = end - head * 0.6;

    let radius = pen.square_size() * CORNER_FRACTION;
    let mut path = vec![corners[0]];
    for turn in corners.windows(3) {
        let corner = turn[1];
        let towards = |other: Pos2| corner + (other - corner).normalized() * radius.min(corner.distance(other) * 0.45);
        path.extend(rounded_corner(towards(turn[0]), corner, towards(turn[2])));
    }
    path.push(head_base);

    let line = route_line(pen, role);
    pen.paint_paths(&[path], line);

    let across = head.rot90() * 0.55;
    if role == MarkRole::RuledOut {
        let along = head * 0.55;
        let strokes = [along + across, along - across].map(|arm| vec![end - arm, end + arm]);
        pen.paint_paths(&strokes, DiagramLine::solid(role, line.width));
    } else {
        let triangle = vec![head_base + across, head_base + head, head_base - across];
        let edge = Stroke::new(1.0, theme::BACKGROUND);
        pen.painter
            .add(Shape::convex_polygon(triangle, role_colour(role), edge));
    }
}

fn route_line(pen: &DiagramPen, role: MarkRole) -> DiagramLine {
    let ordinary_width = pen.line_width() * 1.5;
    let pattern = match role {
        MarkRole::Evidence | MarkRole::Better => LinePattern::Solid,
        MarkRole::RuledOut => LinePattern::Dotted,
        MarkRole::Possible => LinePattern::Dashed(ordinary_width * 1.6),
        MarkRole::Played => LinePattern::Dashed(ordinary_width * 3.5),
    };
    let width = if role == MarkRole::Better {
        ordinary_width * 1.6
    } else {
        ordinary_width
    };
    DiagramLine { role, width, pattern }
}
