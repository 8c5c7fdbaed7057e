//! [`BoardZoom`], which works out the part of the main board that is in view. `zoom_input.rs` feeds it the input.
//!
//! A "point" of the board is in squares from its top left corner. A "position" is in the window, in egui's points.

use super::diagram::DiagramExtent;
use super::geometry::{BoardGeometry, floor_to_pixels, size_to_vec2};
use super::minimap::{self, ViewAndMinimap};
use crate::window::input::{Pinch, ZOOM_PER_NOTCH};
use bevy::prelude::Component;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Context, Pos2, Rect, Vec2};
use dead_reckoning::rules::grid::GridSize;

/// A chart whose squares would be smaller than this, if all of it were shown, starts zoomed in.
const AUTO_ZOOM_BELOW_SIZE: f32 = 16.0;
/// The size of a square on a chart that starts zoomed in.
const AUTO_ZOOM_SQUARE_SIZE: f32 = 36.0;
/// How far a boat may get from the centre of the view before the view follows, as a fraction of the way to the edge.
const BOAT_SLACK_FRACTION: f32 = 0.4;
/// The view zooms out to show a whole diagram, but not to squares that are smaller than this.
const MIN_DIAGRAM_SQUARE_SIZE: f32 = 10.0;
/// A pinch that begins closer than this to where the last one ended continues that one.
const SAME_PINCH_DISTANCE: f32 = 1.0;

/// How the main board is zoomed and panned.
#[derive(Component, Default)]
pub struct BoardZoom {
    /// Whether the current drag is moving a ship or painting, and so must not pan. The game sets this.
    pub is_drag_captured: bool,
    /// Whether this is a Sail chart. Its view follows a boat, which needs room ahead of it and is steered by flicks.
    /// Any other view follows the crosshair, which only needs to be visible.
    is_chart: bool,
    /// The size of a square that the player has zoomed to. `None` leaves it to the available space.
    square_size: Option<f32>,
    /// The point of the board that is at the centre of the view. `None` until the board is first shown.
    centre: Option<Vec2>,
    /// What the last pinch holds in place. While there is an anchor, it decides the centre.
    pinch_anchor: Option<PinchAnchor>,
    /// What the view last followed. It moves only when this changes, so the player is free to pan away in between.
    last_followed: Option<FollowTarget>,
    /// Where the board's diagram was in the last frame. The view moves only when this changes.
    diagram_extent: Option<DiagramExtent>,
    /// The size of a square that shows all of the diagram. It limits the zoom until the player zooms or the diagram goes.
    diagram_square_size: Option<f32>,
    /// The part of the board that the next frame must bring into view.
    pending_reveal: Option<Rect>,
}

/// A point of the board that must stay at a position in the window, such as between two fingers, while the zoom
/// changes.
#[derive(Clone, Copy)]
struct PinchAnchor {
    board_point: Vec2,
    window_position: Pos2,
}

/// A point that the view follows, with the window's size, because resizing must bring the point back into view too.
#[derive(Clone, Copy, PartialEq)]
struct FollowTarget {
    board_point: Vec2,
    window_size: Vec2,
}

impl BoardZoom {
    /// The zoom for a Sail chart. Any other board uses the default.
    pub fn for_chart() -> Self {
        Self {
            is_chart: true,
            ..Self::default()
        }
    }

    pub(super) fn is_chart(&self) -> bool {
        self.is_chart
    }

    /// Zooms in on the centre of the view, or out if `notches` is negative. The point that is followed stays in view.
    pub fn zoom_by_notches(&mut self, geometry: BoardGeometry, notches: f32) {
        let view_centre = geometry.visible_rect.center();
        let pinch = Pinch {
            factor: ZOOM_PER_NOTCH.powf(notches),
            from: view_centre,
            to: view_centre,
        };
        self.pinch(geometry, pinch);
        self.last_followed = None;
    }

    /// Zooms by the pinch's factor, and moves the point of the board that was under its start to its end.
    pub(super) fn pinch(&mut self, geometry: BoardGeometry, pinch: Pinch) {
        let within_limits = |size: f32| size.clamp(geometry.min_square_size, geometry.max_square_size);
        // The geometry's size is rounded down to whole pixels, so starting from that, a slow pinch would get nowhere.
        let chosen_size = match self.diagram_square_size.take() {
            Some(_) => None,
            None => self.square_size,
        };
        let old_size = within_limits(chosen_size.unwrap_or(geometry.square_size));
        let new_size = within_limits(old_size * pinch.factor);

        let board_point = match self.pinch_anchor {
            Some(anchor) if anchor.window_position.distance(pinch.from) < SAME_PINCH_DISTANCE => anchor.board_point,
            _ => (pinch.from - geometry.origin) / geometry.square_size,
        };
        self.pinch_anchor = Some(PinchAnchor {
            board_point,
            window_position: pinch.to,
        });

        // A board that is zoomed right out goes back to fitting its space. A chart keeps the size, because without one
        // it might zoom in again by itself.
        let keeps_size = self.is_chart || new_size > geometry.min_square_size;
        self.square_size = keeps_size.then_some(new_size);
    }

    /// Slides the board by an offset in the window.
    pub(super) fn pan(&mut self, geometry: BoardGeometry, offset: Vec2) {
        if let Some(centre) = self.centre {
            self.centre_on(centre - offset / geometry.square_size);
        }
    }

    /// Puts a point of the board at the centre of the view, or as near to it as the board's edges allow.
    pub fn centre_on(&mut self, board_point: Vec2) {
        self.centre = Some(board_point);
        self.pinch_anchor = None;
    }

    /// Brings a diagram into view if it is new, and zooms out if it would not fit. When the diagram has gone, the zoom
    /// is as it was before. Call this in each frame, before [`Self::update_geometry`].
    pub(super) fn reveal(&mut self, extent: Option<DiagramExtent>, slot: Rect, size: GridSize, pixels_per_point: f32) {
        if extent == self.diagram_extent {
            return;
        }
        self.diagram_extent = extent;
        self.diagram_square_size = None;
        let Some(DiagramExtent { whole, key_square }) = extent else {
            self.last_followed = None;
            return;
        };

        let geometry = self.unpanned_geometry(slot, size, pixels_per_point);
        if !geometry.is_zoomed() {
            return;
        }
        let size_that_fits = (geometry.visible_rect.size() / whole.size()).min_elem();
        if size_that_fits < MIN_DIAGRAM_SQUARE_SIZE {
            self.pending_reveal = Some(key_square);
        } else {
            self.pending_reveal = Some(whole);
        }
        if size_that_fits < geometry.square_size {
            self.diagram_square_size = Some(size_that_fits.max(MIN_DIAGRAM_SQUARE_SIZE));
        }
    }

    /// The board's geometry in `slot` at the current zoom, as if the view were at the board's top left corner.
    pub fn unpanned_geometry(&self, slot: Rect, size: GridSize, pixels_per_point: f32) -> BoardGeometry {
        let BoardGeometry {
            min_square_size,
            max_square_size,
            ..
        } = BoardGeometry::fit_to_slot(slot, size, pixels_per_point);
        let default_size = if self.is_chart && min_square_size < AUTO_ZOOM_BELOW_SIZE {
            AUTO_ZOOM_SQUARE_SIZE
        } else {
            min_square_size
        };
        let requested_size = self.diagram_square_size.or(self.square_size).unwrap_or(default_size);
        let square_size = floor_to_pixels(requested_size.clamp(min_square_size, max_square_size), pixels_per_point);

        let in_whole_slot = BoardGeometry {
            min_square_size,
            max_square_size,
            ..BoardGeometry::with_square_size(slot, size, square_size, pixels_per_point)
        };
        if !in_whole_slot.is_zoomed() {
            return in_whole_slot;
        }

        // A zoomed board shares its slot with the minimap.
        let ViewAndMinimap { view, minimap } = minimap::split_view_and_minimap(slot, size);
        BoardGeometry {
            min_square_size,
            max_square_size,
            minimap_rect: Some(minimap),
            ..BoardGeometry::with_square_size(view, size, square_size, pixels_per_point)
        }
    }

    /// Works out this frame's geometry in `slot`, zoomed and panned, and remembers its centre for the next frame.
    ///
    /// If `follow_point` has moved or the window has been resized, the view moves far enough to show that point.
    pub fn update_geometry(
        &mut self,
        slot: Rect,
        size: GridSize,
        follow_point: Option<Vec2>,
        context: &Context,
    ) -> BoardGeometry {
        let pixels_per_point = context.pixels_per_point();
        let unpanned = self.unpanned_geometry(slot, size, pixels_per_point);
        let square_size = unpanned.square_size;
        let view_centre = unpanned.visible_rect.center();
        let half_view_in_squares = unpanned.visible_rect.size() / square_size / 2.0;

        let mut centre = match self.pinch_anchor {
            Some(anchor) => anchor.board_point + (view_centre - anchor.window_position) / square_size,
            None => self.centre.or(follow_point).unwrap_or(half_view_in_squares),
        };

        let follow_target = follow_point.map(|board_point| FollowTarget {
            board_point,
            window_size: context.content_rect().size(),
        });
        if let Some(point) = follow_point
            && follow_target != self.last_followed
        {
            let slack = self.follow_slack(half_view_in_squares);
            centre = centre.clamp(point - slack, point + slack);
            self.pinch_anchor = None;
        }
        self.last_followed = follow_target;

        if let Some(area) = self.pending_reveal.take() {
            let slack = (half_view_in_squares - area.size() / 2.0 - Vec2::ONE).max(Vec2::ZERO);
            let area_centre = area.center().to_vec2();
            centre = centre.clamp(area_centre - slack, area_centre + slack);
            self.pinch_anchor = None;
        }

        // The view stops at the edges of the board.
        let max_centre = size_to_vec2(size) - half_view_in_squares;
        centre = centre.min(max_centre).max(half_view_in_squares);
        self.centre = Some(centre);

        let origin = (view_centre - centre * square_size).round_to_pixels(pixels_per_point);
        BoardGeometry { origin, ..unpanned }
    }

    /// How far the followed point may be from the centre of the view, in squares.
    fn follow_slack(&self, half_view_in_squares: Vec2) -> Vec2 {
        if self.is_chart {
            half_view_in_squares * BOAT_SLACK_FRACTION
        } else {
            // Half a square less than the way to the edge keeps the crosshair's whole square in view.
            (half_view_in_squares - Vec2::splat(0.5)).max(Vec2::ZERO)
        }
    }
}
