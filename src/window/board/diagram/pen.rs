//! The colours and the lines that all the marks of a diagram share. Sizes are in points.

use crate::window::board::geometry::BoardGeometry;
use crate::window::ui::theme;
use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::teaching::MarkRole;

/// The width of an ordinary line, as a fraction of a square.
const LINE_FRACTION: f32 = 0.045;
const MIN_LINE_WIDTH: f32 = 1.25;
const MAX_LINE_WIDTH: f32 = 3.0;
/// How much wider than a line its dark edging is. The edging keeps the line clear on land and on a heat map.
const EDGING_WIDTH: f32 = 2.0;
const EDGING_OPACITY: f32 = 0.75;
/// How many straight pieces make a rounded corner.
const CORNER_PIECES: u8 = 5;

/// The colour of the marks in a role.
pub fn role_colour(role: MarkRole) -> Color32 {
    match role {
        MarkRole::Evidence => theme::HIGHLIGHT,
        MarkRole::RuledOut => theme::DIM_TEXT,
        MarkRole::Possible => theme::POSITIVE,
        MarkRole::Played => theme::CORAL,
        MarkRole::Better => theme::BRASS,
    }
}

/// Whether a line is whole or broken.
#[derive(Clone, Copy)]
pub enum LinePattern {
    Solid,
    /// Dashes of this length.
    Dashed(f32),
    Dotted,
}

/// How a line is drawn.
#[derive(Clone, Copy)]
pub struct DiagramLine {
    pub role: MarkRole,
    pub width: f32,
    pub pattern: LinePattern,
}

impl DiagramLine {
    pub fn solid(role: MarkRole, width: f32) -> Self {
        Self {
            role,
            width,
            pattern: LinePattern::Solid,
        }
    }

    /// The shapes of this line along a path, without its edging.
    pub fn shapes(self, path: &[Pos2]) -> Vec<Shape> {
        let stroke = Stroke::new(self.width, role_colour(self.role));
        match self.pattern {
            LinePattern::Solid => vec![path_shape(path, stroke)],
            LinePattern::Dashed(length) => Shape::dashed_line(path, stroke, length, length * 0.6),
            LinePattern::Dotted => Shape::dotted_line(path, stroke.color, self.width * 2.4, self.width * 0.65),
        }
    }
}

/// A solid line along a path. A path that ends where it began is joined up.
fn path_shape(path: &[Pos2], stroke: Stroke) -> Shape {
    match path {
        [first, .., last] if first == last => Shape::closed_line(path[1..].to_vec(), stroke),
        _ => Shape::line(path.to_vec(), stroke),
    }
}

/// Paints on the visible part of a board.
pub struct DiagramPen {
    pub painter: Painter,
    pub geometry: BoardGeometry,
}

impl DiagramPen {
    pub fn new(painter: &Painter, geometry: BoardGeometry) -> Self {
        Self {
            painter: painter.with_clip_rect(geometry.visible_rect),
            geometry,
        }
    }

    pub fn square_size(&self) -> f32 {
        self.geometry.square_size
    }

    pub fn centre(&self, square: Square) -> Pos2 {
        self.geometry.square_rect(square).center()
    }

    /// Whether the square is on the board, and some of it can be seen.
    pub fn is_in_view(&self, square: Square) -> bool {
        let inside = self.geometry.square_rect(square).shrink(0.5);
        self.geometry.size.contains(square) && self.geometry.visible_rect.intersects(inside)
    }

    /// The width of an ordinary line on squares of this size.
    pub fn line_width(&self) -> f32 {
        (self.square_size() * LINE_FRACTION).clamp(MIN_LINE_WIDTH, MAX_LINE_WIDTH)
    }

    /// Paints a line along each path. All the edging goes first, so that paths that meet look like one.
    pub fn paint_paths(&self, paths: &[Vec<Pos2>], line: DiagramLine) {
        let edging_colour = theme::BACKGROUND.gamma_multiply(EDGING_OPACITY);
        let edging = Stroke::new(line.width + EDGING_WIDTH, edging_colour);
        for path in paths {
            self.painter.add(path_shape(path, edging));
        }
        for path in paths {
            self.painter.extend(line.shapes(path));
        }
    }
}

/// The points of a curve from `start` to `end` that rounds off `corner`.
pub fn rounded_corner(start: Pos2, corner: Pos2, end: Pos2) -> impl Iterator<Item = Pos2> {
    (0..=CORNER_PIECES).map(move |piece| {
        let fraction = f32::from(piece) / f32::from(CORNER_PIECES);
        start.lerp(corner, fraction).lerp(corner.lerp(end, fraction), fraction)
    })
}

/// The path around a polygon, which ends where it began.
pub fn closed_path(corners: &[Pos2]) -> Vec<Pos2> {
    corners.iter().chain(corners.first()).copied().collect()
}
