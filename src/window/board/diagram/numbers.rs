//! Paints the numbers of a diagram, each on a small plate.

use super::areas::octagon;
use super::pen::{DiagramPen, role_colour};
use crate::window::board::geometry::size_to_vec2;
use crate::window::ui::sketch::{SquareAppearance, WaterShade};
use crate::window::ui::theme::{self, size};
use bevy_egui::egui::{Painter, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use dead_reckoning::rules::grid::{Grid, Square};
use dead_reckoning::teaching::{Diagram, DiagramMark, MarkRole};
use std::collections::BTreeMap;

/// The size of the digits, as a fraction of a square.
const FONT_FRACTION: f32 = 0.28;
const MAX_FONT_SIZE: f32 = 22.0;
/// What a plate adds to the width of its digits and to their font's size, in points.
const PLATE_PADDING: Vec2 = vec2(7.0, 4.0);
/// The directions from a square's centre of the places for its numbers, in the order in which they are used.
const PLACES: [Vec2; 5] = [
    Vec2::ZERO,
    vec2(1.0, -1.0),
    vec2(-1.0, -1.0),
    vec2(1.0, 1.0),
    vec2(-1.0, 1.0),
];
/// How far a plate in a corner keeps from the square's centre, across and down, as a fraction of the square.
const CLEARANCE_FRACTION: f32 = 0.16;

/// Paints all the numbers of a diagram. A number goes to a corner of its square if the middle is taken.
pub fn paint_numbers(pen: &DiagramPen, diagram: &Diagram, appearances: &Grid<SquareAppearance>) {
    let font_size = (pen.square_size() * FONT_FRACTION)
        .round()
        .clamp(size::MIN_TEXT, MAX_FONT_SIZE);
    let board = Rect::from_min_size(pen.geometry.origin, size_to_vec2(pen.geometry.size) * pen.square_size());
    let mut places_taken: BTreeMap<Square, usize> = BTreeMap::new();

    for mark in &diagram.marks {
        let DiagramMark::Number { square, value, role } = *mark else {
            continue;
        };
        if !pen.is_in_view(square) {
            continue;
        }
        let taken = places_taken
            .entry(square)
            .or_insert(usize::from(is_middle_taken(appearances[square])));
        let place = PLACES[*taken % PLACES.len()];
        *taken += 1;

        let colour = if role == MarkRole::Better {
            theme::BACKGROUND
        } else {
            role_colour(role)
        };
        let digits = pen
            .painter
            .layout_no_wrap(value.to_string(), theme::strong_font(font_size), colour);
        let plate_height = font_size + PLATE_PADDING.y;
        let plate_size = vec2((digits.size().x + PLATE_PADDING.x).max(plate_height), plate_height);
        let offset = place * (Vec2::splat(pen.square_size() * CLEARANCE_FRACTION) + plate_size / 2.0);

        // At the edge of the board a plate may be wider than its square, and must not be cut off there.
        let centre = board.shrink2(plate_size / 2.0).clamp(pen.centre(square) + offset);
        let plate = Rect::from_center_size(centre, plate_size);

        paint_plate(&pen.painter, plate, role);
        pen.painter.galley(centre - digits.size() / 2.0, digits, colour);
    }
}

fn is_middle_taken(appearance: SquareAppearance) -> bool {
    appearance.content.is_some() || matches!(appearance.shade, WaterShade::Heat { .. })
}

fn paint_plate(painter: &Painter, plate: Rect, role: MarkRole) {
    let colour = role_colour(role);
    let border = Stroke::new(1.0, colour);
    match role {
        MarkRole::Evidence => {
            painter.rect(plate, 2, theme::BACKGROUND, border, StrokeKind::Middle);
        }
        MarkRole::RuledOut => {
            painter.rect_filled(plate, 2, theme::BACKGROUND);
            painter.line_segment([plate.left_bottom(), plate.right_top()], border);
        }
        MarkRole::Possible => {
            painter.rect(
                plate,
                plate.height() / 2.0,
                theme::BACKGROUND,
                border,
                StrokeKind::Middle,
            );
        }
        MarkRole::Played => {
            painter.add(Shape::convex_polygon(octagon(plate), theme::BACKGROUND, border));
        }
        MarkRole::Better => {
            let point = vec2(plate.height() * 0.18, 0.0);
            let corners = vec![
                plate.left_top() + point,
                plate.right_top() - point,
                plate.right_center() + point,
                plate.right_bottom() - point,
                plate.left_bottom() + point,
                plate.left_center() - point,
            ];
            painter.add(Shape::convex_polygon(
                corners,
                colour,
                Stroke::new(1.5, theme::BACKGROUND),
            ));
        }
    }
}
