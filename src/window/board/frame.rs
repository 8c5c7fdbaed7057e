//! Where one board's squares are on screen.

use bevy::prelude::Component;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use dead_reckoning::rules::grid::{Size, Square};

const LARGEST_FITTED: f32 = 104.0;
const LARGEST_ZOOMED: f32 = 64.0;

/// On a board: where the page last put it, unless another page is showing.
#[derive(Component, Default)]
pub struct OnScreen(pub Option<BoardFrame>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardFrame {
    pub size: Size,
    /// The part that can be seen.
    pub view: Rect,
    /// The top left corner of the first square, which zooming may push out of view.
    pub origin: Pos2,
    /// A whole number of pixels, so that squares meet without seams.
    pub square: f32,
    pub least_square: f32,
    pub most_square: f32,
    /// The small map beside a zoomed board.
    pub map: Option<Rect>,
}

pub fn extent(size: Size) -> Vec2 {
    vec2(size.cols.into(), size.rows.into())
}

pub fn whole_pixels(points: f32, pixels_per_point: f32) -> f32 {
    (points * pixels_per_point + 0.01).floor().max(1.0) / pixels_per_point
}

impl BoardFrame {
    /// The whole board, at the top of the slot.
    pub fn fixed(slot: Rect, size: Size, pixels_per_point: f32) -> Self {
        let square = whole_pixels((slot.size() / extent(size)).min_elem().min(LARGEST_FITTED), pixels_per_point);
        Self {
            least_square: square,
            most_square: square.max(LARGEST_ZOOMED),
            ..Self::at(slot, size, square, pixels_per_point)
        }
    }

    pub fn at(slot: Rect, size: Size, square: f32, pixels_per_point: f32) -> Self {
        let shown = (extent(size) * square).min(slot.size());
        let origin = Pos2::new(slot.center().x - shown.x / 2.0, slot.min.y).round_to_pixels(pixels_per_point);
        Self {
            size,
            view: Rect::from_min_size(origin, shown),
            origin,
            square,
            least_square: square,
            most_square: square,
            map: None,
        }
    }

    pub fn is_zoomed(&self) -> bool {
        self.square > self.least_square + 0.01
    }

    pub fn rect(&self, square: Square) -> Rect {
        Rect::from_min_size(
            self.origin + vec2(square.col.into(), square.row.into()) * self.square,
            Vec2::splat(self.square),
        )
    }

    /// The square at a point on the board, or the nearest to one just beside it.
    pub fn square_near(&self, at: Pos2) -> Option<Square> {
        let is_near = self.view.expand(self.square.min(18.0)).contains(at);
        let spot = ((self.view.shrink(0.5).clamp(at) - self.origin) / self.square).floor();
        Some(Square::new(spot.x as u8, spot.y as u8)).filter(|&square| is_near && self.size.contains(square))
    }

    pub fn square_at(&self, at: Pos2) -> Option<Square> {
        self.square_near(at).filter(|_| self.view.contains(at))
    }
}
