//! Where one board's squares are on screen.

use crate::rules::grid::{Size, Square};
use bevy::prelude::{Component, IVec2};
use bevy_egui::egui::{Pos2, Rect, Vec2, emath::GuiRounding, vec2};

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

    /// The column and row at a point on the board or just beside it.
    pub fn spot_near(&self, at: Pos2) -> Option<IVec2> {
        let spot = ((at - self.origin) / self.square).floor();
        let reach = if self.is_zoomed() { 0.0 } else { self.square.min(18.0) };
        self.view.expand(reach).contains(at).then(|| IVec2::new(spot.x as i32, spot.y as i32))
    }

    pub fn square_at(&self, at: Pos2) -> Option<Square> {
        let spot = self.spot_near(at).filter(|_| self.view.contains(at))?;
        Some(Square::new(spot.x.try_into().ok()?, spot.y.try_into().ok()?)).filter(|&square| self.size.contains(square))
    }
}
