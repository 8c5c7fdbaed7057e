//! Where one board's squares are on screen.

use crate::{
    rules::grid::{Size, Square},
    window::{
        scene::{BoardScene, Labels},
        zoom::Zoom,
    },
};
use bevy::math::IVec2;
use bevy_egui::egui::{Pos2, Rect, Vec2, emath::GuiRounding, vec2};

const LARGEST_FITTED: f32 = 104.0;
const LARGEST_ZOOMED: f32 = 64.0;
/// A chart that would be smaller than the first starts zoomed to the second.
const CRAMPED_CHART: f32 = 22.0;
const COMFORTABLE_CHART: f32 = 36.0;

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

fn extent(size: Size) -> Vec2 {
    vec2(size.cols.into(), size.rows.into())
}

fn whole_pixels(points: f32, pixels_per_point: f32) -> f32 {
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

    fn at(slot: Rect, size: Size, square: f32, pixels_per_point: f32) -> Self {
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

    /// As the player has zoomed and panned it, and following the scene's focus whenever that moves or the window is
    /// resized.
    pub fn zoomed(slot: Rect, scene: &BoardScene, zoom: &mut Zoom, pixels_per_point: f32) -> Self {
        let size = scene.cells.size();
        let Self { least_square, most_square, .. } = Self::fixed(slot, size, pixels_per_point);
        let unasked = if scene.labels == Labels::Numbers && least_square < CRAMPED_CHART {
            COMFORTABLE_CHART
        } else {
            least_square
        };
        let square = whole_pixels(zoom.square.unwrap_or(unasked).clamp(least_square, most_square), pixels_per_point);
        let frame = Self::at(slot, size, square, pixels_per_point);

        let half_view = frame.view.size() / square / 2.0;
        let focus = scene.focus.map(|focus| vec2(focus.x, focus.y));
        let mut centre = zoom.centre.or(focus).unwrap_or(half_view);
        let to_follow = scene.focus.map(|focus| (focus, slot.size()));
        if let Some(focus) = focus.filter(|_| zoom.followed != to_follow) {
            // The ship needs sea room ahead of it. The sight only needs to be seen, and a click must not move the
            // board.
            let slack = if scene.labels == Labels::Numbers {
                half_view * 0.4
            } else {
                (half_view - Vec2::splat(0.5)).max(Vec2::ZERO)
            };
            centre = centre.clamp(focus - slack, focus + slack);
        }
        centre = centre.min(extent(size) - half_view).max(half_view);
        (zoom.centre, zoom.followed) = (Some(centre), to_follow);
        let origin = (frame.view.center() - centre * square).round_to_pixels(pixels_per_point);
        Self { origin, least_square, most_square, ..frame }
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
