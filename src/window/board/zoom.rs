//! Zooming and panning the main board.

use super::cell::CellPressed;
use super::geometry::{BoardGeometry, ScreenGeometry, floor_to_pixels, size_to_vec2};
use super::minimap;
use crate::window::app::states::{ActiveDialog, FrameSet};
use crate::window::input::pointer_gesture::GesturePhase;
use crate::window::input::{Action, Actions, InputDevice, Pinch, ZOOM_PER_NOTCH};
use bevy::prelude::{App, Component, IntoScheduleConfigs, Local, Query, Res, Single, Update, With, in_state};
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Context, Pos2, Rect, Vec2, vec2};
use dead_reckoning::rules::grid::{GridSize, Heading};

pub(super) fn plugin(app: &mut App) {
    // After the games' input, which may have a better use for a drag.
    app.add_systems(
        Update,
        (zoom_by_input, pan_by_dragging, pan_by_scroll_or_stick)
            .in_set(FrameSet::Animate)
            .run_if(in_state(ActiveDialog::None)),
    );
}

/// A chart that would be smaller than the first starts zoomed to the second.
const AUTO_ZOOM_BELOW_SIZE: f32 = 16.0;
const AUTO_ZOOM_SQUARE_SIZE: f32 = 36.0;
/// How far one lean of a stick pans, in points.
const STICK_PAN_DISTANCE: f32 = 60.0;

#[derive(Component, Default)]
pub struct BoardZoom {
    /// The stroke under way is moving something on the board, and not the board itself.
    pub is_drag_captured: bool,
    /// The view follows a boat, which needs room ahead of it and is steered by flicks. A sight only needs to be seen.
    is_chart: bool,
    /// The wanted size of a square, in points. `None` leaves it to the room that there is.
    square_size: Option<f32>,
    /// The place on the board, in squares, that is in the middle of the view.
    centre: Option<Vec2>,
    /// The place on the board that a pinch has hold of, and where in the window it should be.
    pinch_anchor: Option<(Vec2, Pos2)>,
    /// What the view last followed, and how large the window then was.
    last_followed: Option<(Vec2, Vec2)>,
}

impl BoardZoom {
    pub fn for_chart() -> Self {
        Self {
            is_chart: true,
            ..Self::default()
        }
    }

    /// What is followed stays in view.
    pub fn zoom_by_notches(&mut self, frame: BoardGeometry, notches: f32) {
        let middle = frame.visible_rect.center();
        self.pinch(
            frame,
            Pinch {
                factor: ZOOM_PER_NOTCH.powf(notches),
                from: middle,
                to: middle,
            },
        );
        self.last_followed = None;
    }

    fn pinch(&mut self, frame: BoardGeometry, Pinch { factor, from, to }: Pinch) {
        // The frame's squares are whole pixels, and from those a slow pinch would never get anywhere.
        let within_limits = |square: f32| square.clamp(frame.min_square_size, frame.max_square_size);
        let after = within_limits(within_limits(self.square_size.unwrap_or(frame.square_size)) * factor);
        let still_held = self
            .pinch_anchor
            .filter(|&(_, at)| at.distance(from) < 1.0)
            .map(|(place, _)| place);
        self.pinch_anchor = Some((still_held.unwrap_or((from - frame.origin) / frame.square_size), to));
        self.square_size = Some(after).filter(|&after| self.is_chart || after > frame.min_square_size);
    }

    fn pan(&mut self, frame: BoardGeometry, points: Vec2) {
        self.centre
            .into_iter()
            .for_each(|centre| self.centre_on(centre - points / frame.square_size));
    }

    /// In squares.
    pub fn centre_on(&mut self, place: Vec2) {
        (self.centre, self.pinch_anchor) = (Some(place), None);
    }

    /// The board as the player has zoomed it, from its first square.
    pub fn unpanned_geometry(&self, slot: Rect, size: GridSize, pixels_per_point: f32) -> BoardGeometry {
        let BoardGeometry {
            min_square_size: least_square,
            max_square_size: most_square,
            ..
        } = BoardGeometry::fit_to_slot(slot, size, pixels_per_point);
        let unasked = if self.is_chart && least_square < AUTO_ZOOM_BELOW_SIZE {
            AUTO_ZOOM_SQUARE_SIZE
        } else {
            least_square
        };
        let square = floor_to_pixels(
            self.square_size.unwrap_or(unasked).clamp(least_square, most_square),
            pixels_per_point,
        );
        let frame = BoardGeometry {
            min_square_size: least_square,
            max_square_size: most_square,
            ..BoardGeometry::with_square_size(slot, size, square, pixels_per_point)
        };
        if !frame.is_zoomed() {
            return frame;
        }
        let (view, map) = minimap::split_view_and_minimap(slot, size);
        BoardGeometry {
            min_square_size: least_square,
            max_square_size: most_square,
            minimap_rect: Some(map),
            ..BoardGeometry::with_square_size(view, size, square, pixels_per_point)
        }
    }

    /// As the player has panned it too, and following `focus` whenever that moves or the window is resized.
    pub fn update_geometry(
        &mut self,
        slot: Rect,
        size: GridSize,
        focus: Option<Vec2>,
        window: &Context,
    ) -> BoardGeometry {
        let pixels_per_point = window.pixels_per_point();
        let frame @ BoardGeometry {
            square_size: square, ..
        } = self.unpanned_geometry(slot, size, pixels_per_point);
        let half_view = frame.visible_rect.size() / square / 2.0;
        let anchored = self
            .pinch_anchor
            .map(|(place, at)| place + (frame.visible_rect.center() - at) / square);
        let mut centre = anchored.or(self.centre).or(focus).unwrap_or(half_view);
        let to_follow = focus.map(|focus| (focus, window.content_rect().size()));
        if let Some(focus) = focus.filter(|_| self.last_followed != to_follow) {
            let slack = if self.is_chart {
                half_view * 0.4
            } else {
                (half_view - Vec2::splat(0.5)).max(Vec2::ZERO)
            };
            (centre, self.pinch_anchor) = (centre.clamp(focus - slack, focus + slack), None);
        }
        centre = centre.min(size_to_vec2(size) - half_view).max(half_view);
        (self.centre, self.last_followed) = (Some(centre), to_follow);
        let origin = (frame.visible_rect.center() - centre * square).round_to_pixels(pixels_per_point);
        BoardGeometry { origin, ..frame }
    }
}

fn zoom_by_input(actions: Res<Actions>, board: Single<(&ScreenGeometry, &mut BoardZoom)>) {
    let (&ScreenGeometry(Some(frame)), mut zoom) = board.into_inner() else {
        return;
    };
    let notches =
        i8::from(actions.pressed_or_repeated(Action::ZoomIn)) - i8::from(actions.pressed_or_repeated(Action::ZoomOut));
    if notches != 0 {
        zoom.zoom_by_notches(frame, notches.into());
    } else if let Some(Pinch { factor, from, to }) = actions.pinch {
        let inside = frame.visible_rect.clamp(from);
        zoom.pinch(
            frame,
            Pinch {
                factor,
                from: inside,
                to: inside + (to - from),
            },
        );
    }
}

fn pan_by_dragging(
    (actions, device): (Res<Actions>, Res<InputDevice>),
    board: Single<(&ScreenGeometry, &mut BoardZoom)>,
    pressed: Query<(), With<CellPressed>>,
    mut panned_to: Local<Pos2>,
    mut began_on_board: Local<bool>,
) {
    let ((&ScreenGeometry(Some(frame)), mut zoom), Some(stroke)) = (board.into_inner(), actions.gesture) else {
        return;
    };
    let may_be_a_flick = zoom.is_chart && *device == InputDevice::Touch && stroke.is_quick;
    // It is remembered, since a long press lets go of the cell and the finger may still move on.
    *began_on_board = !pressed.is_empty() || *began_on_board && stroke.phase != GesturePhase::Started;
    if stroke.phase == GesturePhase::Started {
        *panned_to = stroke.from;
    } else if stroke.is_drag && *began_on_board && !zoom.is_drag_captured && !may_be_a_flick {
        zoom.pan(frame, stroke.to - std::mem::replace(&mut *panned_to, stroke.to));
    }
}

/// By a wheel, a trackpad or a stick.
fn pan_by_scroll_or_stick(actions: Res<Actions>, board: Single<(&ScreenGeometry, &mut BoardZoom)>) {
    let (&ScreenGeometry(Some(frame)), mut zoom) = board.into_inner() else {
        return;
    };
    if actions.scroll_delta != Vec2::ZERO && actions.pointer.is_some_and(|at| frame.visible_rect.contains(at)) {
        zoom.pan(frame, actions.scroll_delta);
    }
    let leaning = Heading::ALL
        .into_iter()
        .find(|&heading| actions.pressed_or_repeated(Action::Scroll(heading)));
    if let Some((cols, rows)) = leaning.filter(|_| frame.is_zoomed()).map(Heading::offset) {
        zoom.pan(frame, -STICK_PAN_DISTANCE * vec2(cols.into(), rows.into()));
    }
}
