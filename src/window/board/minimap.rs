//! The minimap: a small picture of the whole board beside a zoomed view of it. Pressing it moves the view there.
//!
//! Sizes are in points, unless they are said to be in squares.

use super::geometry::{BoardGeometry, size_to_vec2};
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::sketch::{SquareAppearance, SquareContent};
use crate::window::ui::{pictures, theme};
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use dead_reckoning::rules::grid::{GridSize, Square};

/// The thickness of the strip that the minimap is in, as a fraction of the shorter side of the board's slot.
const THICKNESS_FRACTION: f32 = 0.2;
const MIN_THICKNESS: f32 = 60.0;
const MAX_THICKNESS: f32 = 120.0;
/// The minimap of a long board is at most this many times as long as its strip is thick.
const MAX_ASPECT_RATIO: f32 = 3.0;
/// The gap between the zoomed view and the minimap.
const GAP: f32 = 10.0;

const BORDER_WIDTH: f32 = 1.5;
const CORNER_RADIUS: u8 = 2;
/// The icons of cargo and harbours are at least this large, however small a square is.
const MIN_ICON_SIZE: f32 = 12.0;
/// How far such an icon may stick out of the minimap.
const ICON_OVERHANG: f32 = MIN_ICON_SIZE / 2.0;
/// The width of a ship, in squares.
const SHIP_WIDTH: f32 = 0.8;
/// The width of the line around the part that the zoomed view shows.
const VIEW_OUTLINE_WIDTH: f32 = 1.5;
/// The radius of the dot on the point that the zoomed view follows.
const FOLLOW_DOT_RADIUS: f32 = 3.0;

/// The two parts of a zoomed board's slot.
pub struct ViewAndMinimap {
    pub view: Rect,
    pub minimap: Rect,
}

/// Divides a zoomed board's slot. The minimap is to the right of the view in a wide slot, and below it in any other.
pub fn split_view_and_minimap(slot: Rect, size: GridSize) -> ViewAndMinimap {
    let thickness = (slot.size().min_elem() * THICKNESS_FRACTION).clamp(MIN_THICKNESS, MAX_THICKNESS);
    let max_length = thickness * MAX_ASPECT_RATIO;
    let inside_border = slot.shrink(BORDER_WIDTH);

    if slot.width() > slot.height() {
        let minimap_size = scale_to_fit(size, vec2(thickness, max_length));
        let minimap = Align2::RIGHT_TOP.align_size_within_rect(minimap_size, inside_border);
        let view = slot.with_max_x(minimap.min.x - GAP);
        ViewAndMinimap { view, minimap }
    } else {
        let minimap_size = scale_to_fit(size, vec2(max_length, thickness));
        let minimap = Align2::RIGHT_BOTTOM.align_size_within_rect(minimap_size, inside_border);
        let view = slot.with_max_y(minimap.min.y - GAP);
        ViewAndMinimap { view, minimap }
    }
}

/// The largest size that has the grid's proportions and fits in `max_size`.
fn scale_to_fit(size: GridSize, max_size: Vec2) -> Vec2 {
    let size_in_squares = size_to_vec2(size);
    size_in_squares * (max_size / size_in_squares).min_elem()
}

/// Draws the minimap, if the board has one. Returns the point of the board, in squares, that is being pressed on it.
pub fn show(
    ui: &mut Ui,
    geometry: BoardGeometry,
    appearances: impl Iterator<Item = (Square, SquareAppearance)>,
    pieces: &[BoardPiece],
    follow_point: Option<Vec2>,
) -> Option<Vec2> {
    let rect = geometry.minimap_rect?;
    let response = ui.interact(rect, ui.id().with("map"), Sense::CLICK | Sense::DRAG);
    let minimap = MinimapPainter {
        painter: ui.painter_at(rect.expand(ICON_OVERHANG)),
        rect,
        square_size: rect.width() / size_to_vec2(geometry.size).x,
    };

    minimap.paint_background();
    // The squares come after the ships, so that a hit shows on its ship.
    minimap.paint_ships(pieces);
    minimap.paint_squares(appearances);
    minimap.paint_view_outline(geometry);
    if let Some(point) = follow_point {
        minimap.paint_follow_dot(point);
    }

    let pointer = response.interact_pointer_pos()?;
    Some((pointer - rect.min) / minimap.square_size)
}

/// A painter that knows where the minimap is, and its scale.
struct MinimapPainter {
    painter: Painter,
    rect: Rect,
    /// The side of a square on the minimap.
    square_size: f32,
}

impl MinimapPainter {
    /// Where a point of the board, in squares, is in the window.
    fn window_position(&self, board_point: Vec2) -> Pos2 {
        self.rect.min + board_point * self.square_size
    }

    fn paint_background(&self) {
        let fill = theme::BACKGROUND.lerp_to_gamma(theme::DEEP_SEA, 0.6);
        let border = Stroke::new(BORDER_WIDTH, theme::DIM_TEXT);
        self.painter
            .rect(self.rect, CORNER_RADIUS, fill, border, StrokeKind::Outside);
    }

    /// Paints each ship among the pieces as a plain bar.
    fn paint_ships(&self, pieces: &[BoardPiece]) {
        for ship in pieces.iter().filter(|piece| matches!(piece.art, Art::Ship(..))) {
            let axis = Vec2::angled(ship.angle).abs();
            let length = ship.art.size_in_squares().x;
            let size_in_squares = axis * (length - 1.0) + Vec2::splat(SHIP_WIDTH);
            let centre = self.window_position(vec2(ship.centre.x, ship.centre.y));
            let hull = Rect::from_center_size(centre, size_in_squares * self.square_size);
            self.painter.rect_filled(hull, CORNER_RADIUS, theme::DIM_TEXT);
        }
    }

    /// Paints each square that has something on it as a block of colour or an icon.
    fn paint_squares(&self, appearances: impl Iterator<Item = (Square, SquareAppearance)>) {
        let mut coloured_squares = egui::Mesh::default();
        let mut icons = Vec::new();
        for (square, appearance) in appearances {
            let top_left = self.window_position(vec2(square.col.into(), square.row.into()));
            let rect = Rect::from_min_size(top_left, Vec2::splat(self.square_size));
            if let Some(art) = square_icon(appearance) {
                icons.push((art, rect.center()));
            } else if let Some(colour) = square_colour(appearance) {
                coloured_squares.add_colored_rect(rect, colour);
            }
        }

        // The icons come last, because they may be larger than their squares.
        self.painter.add(coloured_squares);
        let icon_size = self.square_size.max(MIN_ICON_SIZE);
        for (art, centre) in icons {
            pictures::paint_art(&self.painter, art, centre, icon_size, 0.0, Color32::WHITE);
        }
    }

    /// Outlines the part of the board that the zoomed view shows.
    fn paint_view_outline(&self, geometry: BoardGeometry) {
        let top_left_in_squares = (geometry.visible_rect.min - geometry.origin) / geometry.square_size;
        let size_in_squares = geometry.visible_rect.size() / geometry.square_size;
        let outline = Rect::from_min_size(
            self.window_position(top_left_in_squares),
            size_in_squares * self.square_size,
        );
        let stroke = Stroke::new(VIEW_OUTLINE_WIDTH, theme::HIGHLIGHT);
        self.painter.rect_stroke(outline, 1, stroke, StrokeKind::Inside);
    }

    fn paint_follow_dot(&self, board_point: Vec2) {
        let centre = self.window_position(board_point);
        let border = Stroke::new(1.0, theme::BACKGROUND);
        self.painter.circle(centre, FOLLOW_DOT_RADIUS, theme::BRASS, border);
    }
}

/// The icon that stands for a square on the minimap. Only cargo and harbours have one.
fn square_icon(appearance: SquareAppearance) -> Option<Art> {
    match appearance.content? {
        SquareContent::Cargo => Some(Art::Cargo),
        SquareContent::ClosedHarbour => Some(Art::ClosedHarbour),
        SquareContent::Harbour => Some(Art::Harbour),
        _ => None,
    }
}

/// The colour of a square that has no icon. `None` leaves it as open water.
fn square_colour(appearance: SquareAppearance) -> Option<Color32> {
    if appearance.is_aimed_at || appearance.is_hinted {
        return Some(theme::BRASS);
    }
    match appearance.content? {
        SquareContent::Land(_) => Some(theme::GRASS),
        SquareContent::Current(_) | SquareContent::Miss | SquareContent::Empty | SquareContent::Buoy(_) => {
            Some(theme::SEA.lerp_to_gamma(theme::HIGHLIGHT, 0.25))
        }
        SquareContent::Hit | SquareContent::Sunk => Some(theme::DANGER),
        SquareContent::Blocked | SquareContent::Cargo | SquareContent::Harbour | SquareContent::ClosedHarbour => None,
    }
}
