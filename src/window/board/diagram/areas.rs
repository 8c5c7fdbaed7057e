//! Paints the areas of a diagram.

use super::pen::{DiagramLine, DiagramPen, LinePattern, closed_path, role_colour, rounded_corner};
use crate::window::ui::theme;
use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use dead_reckoning::rules::grid::{Heading, Square};
use dead_reckoning::teaching::{Diagram, DiagramMark, MarkRole};
use std::collections::BTreeSet;

const EVIDENCE_OPACITY: f32 = 0.13;
const POSSIBLE_OPACITY: f32 = 0.3;
const RULED_OUT_OPACITY: f32 = 0.5;
/// The radius of an outline's corners, as a fraction of a square.
const CORNER_FRACTION: f32 = 0.16;
/// The length of an outline's dashes, as a fraction of a square.
const DASH_FRACTION: f32 = 0.15;
const MIN_DASH_LENGTH: f32 = 3.0;
/// About how far apart the lines of hatching are along a square's side, in points.
const HATCHING_PITCH: f32 = 15.0;
/// The distance from a square's centre to its diamond's corners, as a fraction of the square. It is that of
/// `assets/art/hint.svg`, so that a hinted square shows one diamond.
const DIAMOND_FRACTION: f32 = 0.44;
/// The width of an octagon, as a fraction of its square.
const OCTAGON_FRACTION: f32 = 0.8;
/// The width of a diamond's or an octagon's line, as a fraction of the square.
const MOVE_LINE_FRACTION: f32 = 0.07;

/// Paints the areas that are evidence, ruled out or possible.
pub fn paint_shaded_areas(pen: &DiagramPen, diagram: &Diagram) {
    for mark in &diagram.marks {
        let DiagramMark::Area { squares, role } = mark else {
            continue;
        };
        let area: BTreeSet<Square> = squares.iter().copied().collect();
        let solid = DiagramLine::solid(*role, pen.line_width());

        match role {
            MarkRole::Evidence => {
                fill(pen, &area, role_colour(*role).gamma_multiply(EVIDENCE_OPACITY));
                outline(pen, &area, solid);
            }
            MarkRole::Possible => {
                let pattern = LinePattern::Dashed((pen.square_size() * DASH_FRACTION).max(MIN_DASH_LENGTH));
                fill(pen, &area, role_colour(*role).gamma_multiply(POSSIBLE_OPACITY));
                outline(pen, &area, DiagramLine { pattern, ..solid });
            }
            MarkRole::RuledOut => {
                fill(pen, &area, theme::BACKGROUND.gamma_multiply(RULED_OUT_OPACITY));
                hatch(pen, &area);
            }
            MarkRole::Played | MarkRole::Better => {}
        }
    }
}

/// Paints an octagon on each square that was played, and a diamond on each that is better.
pub fn paint_move_squares(pen: &DiagramPen, diagram: &Diagram) {
    let size = pen.square_size();
    for mark in &diagram.marks {
        let DiagramMark::Area { squares, role } = mark else {
            continue;
        };

        let mut paths = Vec::new();
        for &square in squares {
            let centre = pen.centre(square);
            let corners = match role {
                MarkRole::Played => octagon(Rect::from_center_size(centre, Vec2::splat(size * OCTAGON_FRACTION))),
                MarkRole::Better => diamond(centre, size * DIAMOND_FRACTION),
                MarkRole::Evidence | MarkRole::RuledOut | MarkRole::Possible => break,
            };
            paths.push(closed_path(&corners));
            // The ships that cross on a square would make its outline hard to pick out.
            if has_ship_over(diagram, square) {
                pen.painter
                    .add(Shape::convex_polygon(corners, theme::BACKGROUND, Stroke::NONE));
            }
        }
        let width = (size * MOVE_LINE_FRACTION).max(pen.line_width() * 1.5);
        pen.paint_paths(&paths, DiagramLine::solid(*role, width));
    }
}

fn has_ship_over(diagram: &Diagram, square: Square) -> bool {
    let covers = |mark: &DiagramMark| matches!(mark, DiagramMark::Ship { placement, .. } if placement.covers(square));
    diagram.marks.iter().any(covers)
}

/// The corners of a rectangle whose own corners have been cut off, clockwise.
pub fn octagon(rect: Rect) -> Vec<Pos2> {
    let cut = rect.height() * 0.29;
    vec![
        pos2(rect.left() + cut, rect.top()),
        pos2(rect.right() - cut, rect.top()),
        pos2(rect.right(), rect.top() + cut),
        pos2(rect.right(), rect.bottom() - cut),
        pos2(rect.right() - cut, rect.bottom()),
        pos2(rect.left() + cut, rect.bottom()),
        pos2(rect.left(), rect.bottom() - cut),
        pos2(rect.left(), rect.top() + cut),
    ]
}

fn diamond(centre: Pos2, radius: f32) -> Vec<Pos2> {
    let directions = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];
    directions.map(|direction| centre + direction * radius).to_vec()
}

fn squares_in_view(pen: &DiagramPen, area: &BTreeSet<Square>) -> Vec<Square> {
    area.iter().copied().filter(|&square| pen.is_in_view(square)).collect()
}

fn fill(pen: &DiagramPen, area: &BTreeSet<Square>, colour: Color32) {
    // egui does not smooth the edges of a mesh, so no seams show between the squares.
    let mut mesh = Mesh::default();
    for square in squares_in_view(pen, area) {
        mesh.add_colored_rect(pen.geometry.square_rect(square), colour);
    }
    pen.painter.add(mesh);
}

/// Paints diagonal lines, which run on from each square into the next.
fn hatch(pen: &DiagramPen, area: &BTreeSet<Square>) {
    let size = pen.square_size();
    let lines_per_side = (size / HATCHING_PITCH).round().max(2.0) as u8;
    let stroke = Stroke::new((pen.line_width() / 2.0).max(1.0), role_colour(MarkRole::RuledOut));

    for square in squares_in_view(pen, area) {
        let rect = pen.geometry.square_rect(square);
        for index in 0..lines_per_side {
            let distance = size * (f32::from(index) + 0.5) / f32::from(lines_per_side);
            let across = vec2(distance, 0.0);
            let down = vec2(0.0, distance);
            let upper_line = [rect.min + across, rect.min + down];
            let lower_line = [rect.max - across, rect.max - down];
            pen.painter.add(Shape::line_segment(upper_line, stroke));
            pen.painter.add(Shape::line_segment(lower_line, stroke));
        }
    }
}

/// Paints a line just inside the edge of an area.
fn outline(pen: &DiagramPen, area: &BTreeSet<Square>, line: DiagramLine) {
    let mut paths = Vec::new();
    for square in squares_in_view(pen, area) {
        for side in Heading::ALL {
            paths.extend(side_path(pen, area, square, side));
        }
    }
    pen.paint_paths(&paths, line);
}

/// The outline along one side of a square, clockwise, with the corner at its end if the outline turns there. `None` if
/// the area goes on beyond that side.
fn side_path(pen: &DiagramPen, area: &BTreeSet<Square>, square: Square, side: Heading) -> Option<Vec<Pos2>> {
    let outwards = heading_to_vec2(side);
    let forwards = heading_to_vec2(side.clockwise());
    let has_square_at = |offset: Vec2| {
        let neighbour = pen
            .geometry
            .size
            .offset_square(square, (offset.x as i8, offset.y as i8));
        neighbour.is_some_and(|neighbour| area.contains(&neighbour))
    };
    if has_square_at(outwards) {
        return None;
    }

    let half_square = pen.square_size() / 2.0;
    let inset = pen.line_width() / 2.0 + 1.0;
    let radius = pen.square_size() * CORNER_FRACTION;
    let middle = pen.centre(square) + outwards * (half_square - inset);
    // The line stops short of an outer corner, and runs on to meet the next line at an inner one.
    let end_towards = |direction: Vec2| {
        let length = if !has_square_at(direction) {
            half_square - inset - radius
        } else if has_square_at(direction + outwards) {
            half_square + inset
        } else {
            half_square
        };
        middle + direction * length
    };

    let mut path = vec![end_towards(-forwards)];
    let end = end_towards(forwards);
    if has_square_at(forwards) {
        path.push(end);
    } else {
        let corner = end + forwards * radius;
        path.extend(rounded_corner(end, corner, corner - outwards * radius));
    }
    Some(path)
}

fn heading_to_vec2(heading: Heading) -> Vec2 {
    let (cols, rows) = heading.offset();
    vec2(cols.into(), rows.into())
}
