//! Where one board's squares are on screen.

use bevy::prelude::Component;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use dead_reckoning::rules::grid::{GridSize, Square};

const MAX_FITTED_SQUARE_SIZE: f32 = 104.0;
const MAX_ZOOMED_SQUARE_SIZE: f32 = 64.0;

/// On a board: where the page last put it, unless another page is showing.
#[derive(Component, Default)]
pub struct ScreenGeometry(pub Option<BoardGeometry>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardGeometry {
    pub size: GridSize,
    /// The part that can be seen.
    pub visible_rect: Rect,
    /// The top left corner of the first square, which zooming may push out of view.
    pub origin: Pos2,
    /// A whole number of pixels, so that squares meet without seams.
    pub square_size: f32,
    pub min_square_size: f32,
    pub max_square_size: f32,
    /// The small map beside a zoomed board.
    pub minimap_rect: Option<Rect>,
}

pub fn size_to_vec2(size: GridSize) -> Vec2 {
    vec2(size.cols.into(), size.rows.into())
}

pub fn floor_to_pixels(points: f32, pixels_per_point: f32) -> f32 {
    (points * pixels_per_point + 0.01).floor().max(1.0) / pixels_per_point
}

impl BoardGeometry {
    /// The whole board, at the top of the slot.
    pub fn fit_to_slot(slot: Rect, size: GridSize, pixels_per_point: f32) -> Self {
        let square = floor_to_pixels(
            (slot.size() / size_to_vec2(size))
                .min_elem()
                .min(MAX_FITTED_SQUARE_SIZE),
            pixels_per_point,
        );
        Self {
            min_square_size: square,
            max_square_size: square.max(MAX_ZOOMED_SQUARE_SIZE),
            ..Self::with_square_size(slot, size, square, pixels_per_point)
        }
    }

    pub fn with_square_size(slot: Rect, size: GridSize, square: f32, pixels_per_point: f32) -> Self {
        let shown = (size_to_vec2(size) * square).min(slot.size());
        let origin = Pos2::new(slot.center().x - shown.x / 2.0, slot.min.y).round_to_pixels(pixels_per_point);
        Self {
            size,
            visible_rect: Rect::from_min_size(origin, shown),
            origin,
            square_size: square,
            min_square_size: square,
            max_square_size: square,
            minimap_rect: None,
        }
    }

    pub fn is_zoomed(&self) -> bool {
        self.square_size > self.min_square_size + 0.01
    }

    pub fn square_rect(&self, square: Square) -> Rect {
        Rect::from_min_size(
            self.origin + vec2(square.col.into(), square.row.into()) * self.square_size,
            Vec2::splat(self.square_size),
        )
    }

    /// The square at a point on the board, or the nearest to one just beside it.
    pub fn square_near(&self, at: Pos2) -> Option<Square> {
        let is_near = self.visible_rect.expand(self.square_size.min(18.0)).contains(at);
        let spot = ((self.visible_rect.shrink(0.5).clamp(at) - self.origin) / self.square_size).floor();
        Some(Square::new(spot.x as u8, spot.y as u8)).filter(|&square| is_near && self.size.contains(square))
    }

    pub fn square_at(&self, at: Pos2) -> Option<Square> {
        self.square_near(at).filter(|_| self.visible_rect.contains(at))
    }
}
