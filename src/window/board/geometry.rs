//! Where a board's squares are in the window. All sizes and positions are in egui's points.

use bevy::prelude::Component;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use dead_reckoning::rules::grid::{GridSize, Square};

/// Squares grow no larger than this to fill the available space.
const MAX_FITTED_SQUARE_SIZE: f32 = 104.0;
/// Zooming in stops at squares of this size.
const MAX_ZOOMED_SQUARE_SIZE: f32 = 64.0;
/// A point outside a board is near it within this distance, or within one square if that is less.
const MAX_NEAR_DISTANCE: f32 = 18.0;
/// A margin for the rounding errors of `f32`, in comparing and in rounding sizes.
const ROUNDING_TOLERANCE: f32 = 0.01;

/// Where the page last put a board. It is `None` if the page did not show the board. Every board has this component.
#[derive(Component, Default)]
pub struct ScreenGeometry(pub Option<BoardGeometry>);

/// The position and the scale of a board in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardGeometry {
    /// The number of columns and rows.
    pub size: GridSize,
    /// The part of the window in which squares can be seen. That is the whole board, unless it is zoomed.
    pub visible_rect: Rect,
    /// The top left corner of the first square, which zooming may push out of view.
    pub origin: Pos2,
    /// The side of a square. It is a whole number of pixels, so that squares meet without seams.
    pub square_size: f32,
    /// The side of a square when the board is zoomed out, and all of it fits.
    pub min_square_size: f32,
    /// The side of a square when the board is zoomed in as far as it can be.
    pub max_square_size: f32,
    /// Where the minimap is. `None` unless the board is zoomed.
    pub minimap_rect: Option<Rect>,
}

/// A grid's number of columns and rows, as x and y.
pub fn size_to_vec2(size: GridSize) -> Vec2 {
    vec2(size.cols.into(), size.rows.into())
}

/// Rounds a length in points down to a whole number of pixels, but to no less than one pixel.
pub fn floor_to_pixels(points: f32, pixels_per_point: f32) -> f32 {
    let pixels = (points * pixels_per_point + ROUNDING_TOLERANCE).floor();
    pixels.max(1.0) / pixels_per_point
}

impl BoardGeometry {
    /// The whole board, as large as fits in `slot`, at the top centre of it.
    pub fn fit_to_slot(slot: Rect, size: GridSize, pixels_per_point: f32) -> Self {
        let largest_that_fits = (slot.size() / size_to_vec2(size)).min_elem();
        let square_size = floor_to_pixels(largest_that_fits.min(MAX_FITTED_SQUARE_SIZE), pixels_per_point);
        Self {
            min_square_size: square_size,
            max_square_size: square_size.max(MAX_ZOOMED_SQUARE_SIZE),
            ..Self::with_square_size(slot, size, square_size, pixels_per_point)
        }
    }

    /// The board with squares of this size, at the top centre of `slot`. Columns and rows that do not fit are cut off
    /// at the right and the bottom.
    pub fn with_square_size(slot: Rect, size: GridSize, square_size: f32, pixels_per_point: f32) -> Self {
        let visible_size = (size_to_vec2(size) * square_size).min(slot.size());
        let left = slot.center().x - visible_size.x / 2.0;
        let origin = Pos2::new(left, slot.min.y).round_to_pixels(pixels_per_point);
        Self {
            size,
            visible_rect: Rect::from_min_size(origin, visible_size),
            origin,
            square_size,
            min_square_size: square_size,
            max_square_size: square_size,
            minimap_rect: None,
        }
    }

    /// Whether the squares are larger than they are when the whole board fits.
    pub fn is_zoomed(&self) -> bool {
        self.square_size > self.min_square_size + ROUNDING_TOLERANCE
    }

    /// Where a square is in the window. On a zoomed board that may be outside [`Self::visible_rect`].
    pub fn square_rect(&self, square: Square) -> Rect {
        let top_left = self.origin + vec2(square.col.into(), square.row.into()) * self.square_size;
        Rect::from_min_size(top_left, Vec2::splat(self.square_size))
    }

    /// The square at a position in the window, or the nearest square if the position is just outside the board.
    pub fn square_near(&self, position: Pos2) -> Option<Square> {
        let margin = self.square_size.min(MAX_NEAR_DISTANCE);
        if !self.visible_rect.expand(margin).contains(position) {
            return None;
        }

        // A position exactly on the right or the bottom edge would belong to the square beyond it.
        let inside = self.visible_rect.shrink(0.5).clamp(position);
        let in_squares = ((inside - self.origin) / self.square_size).floor();
        let square = Square::new(in_squares.x as u8, in_squares.y as u8);
        self.size.contains(square).then_some(square)
    }

    /// The square at a position in the window. `None` if no square is visible there.
    pub fn square_at(&self, position: Pos2) -> Option<Square> {
        if !self.visible_rect.contains(position) {
            return None;
        }
        self.square_near(position)
    }
}
