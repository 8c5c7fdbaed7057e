//! Zooming and panning the main board.

use super::cell::Pressed;
use super::frame::{BoardFrame, OnScreen, extent, whole_pixels};
use super::minimap;
use crate::window::input::stroke::Stage;
use crate::window::input::{Action, Actions, Device, Pinch, ZOOM_OF_A_NOTCH};
use crate::window::shell::states::{Pause, Step};
use bevy::prelude::{App, Component, IntoScheduleConfigs, Local, Query, Res, Single, Update, With, in_state};
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Context, Pos2, Rect, Vec2, vec2};
use dead_reckoning::rules::grid::{Heading, Size};

pub(super) fn plugin(app: &mut App) {
    // After the games' input, which may have a better use for a drag.
    app.add_systems(Update, (zoom, pan_by_dragging, pan_by_steps).in_set(Step::Playback).run_if(in_state(Pause::Off)));
}

/// A chart that would be smaller than the first starts zoomed to the second.
const CRAMPED_CHART: f32 = 16.0;
const COMFORTABLE_CHART: f32 = 36.0;
/// How far one lean of a stick pans, in points.
const STRIDE: f32 = 60.0;

#[derive(Component, Default)]
pub struct Zoom {
    /// The stroke under way is moving something on the board, and not the board itself.
    pub is_carrying: bool,
    /// The view follows a boat, which needs room ahead of it and is steered by flicks. A sight only needs to be seen.
    is_chart: bool,
    /// The wanted size of a square, in points. `None` leaves it to the room that there is.
    square: Option<f32>,
    /// The place on the board, in squares, that is in the middle of the view.
    centre: Option<Vec2>,
    /// The place on the board that a pinch has hold of, and where in the window it should be.
    anchor: Option<(Vec2, Pos2)>,
    /// What the view last followed, and how large the window then was.
    followed: Option<(Vec2, Vec2)>,
}

impl Zoom {
    pub fn for_chart() -> Self {
        Self { is_chart: true, ..Self::default() }
    }

    /// What is followed stays in view.
    pub fn step(&mut self, frame: BoardFrame, notches: f32) {
        let middle = frame.view.center();
        self.pinch(frame, Pinch { factor: ZOOM_OF_A_NOTCH.powf(notches), from: middle, to: middle });
        self.followed = None;
    }

    fn pinch(&mut self, frame: BoardFrame, Pinch { factor, from, to }: Pinch) {
        // The frame's squares are whole pixels, and from those a slow pinch would never get anywhere.
        let within_limits = |square: f32| square.clamp(frame.least_square, frame.most_square);
        let after = within_limits(within_limits(self.square.unwrap_or(frame.square)) * factor);
        let still_held = self.anchor.filter(|&(_, at)| at.distance(from) < 1.0).map(|(place, _)| place);
        self.anchor = Some((still_held.unwrap_or((from - frame.origin) / frame.square), to));
        self.square = Some(after).filter(|&after| self.is_chart || after > frame.least_square);
    }

    fn pan(&mut self, frame: BoardFrame, points: Vec2) {
        self.centre.into_iter().for_each(|centre| self.centre_on(centre - points / frame.square));
    }

    /// In squares.
    pub fn centre_on(&mut self, place: Vec2) {
        (self.centre, self.anchor) = (Some(place), None);
    }

    /// The board as the player has zoomed it, from its first square.
    pub fn fit(&self, slot: Rect, size: Size, pixels_per_point: f32) -> BoardFrame {
        let BoardFrame { least_square, most_square, .. } = BoardFrame::fixed(slot, size, pixels_per_point);
        let unasked = if self.is_chart && least_square < CRAMPED_CHART { COMFORTABLE_CHART } else { least_square };
        let square = whole_pixels(self.square.unwrap_or(unasked).clamp(least_square, most_square), pixels_per_point);
        let frame = BoardFrame { least_square, most_square, ..BoardFrame::at(slot, size, square, pixels_per_point) };
        if !frame.is_zoomed() {
            return frame;
        }
        let (view, map) = minimap::split(slot, size);
        BoardFrame { least_square, most_square, map: Some(map), ..BoardFrame::at(view, size, square, pixels_per_point) }
    }

    /// As the player has panned it too, and following `focus` whenever that moves or the window is resized.
    pub fn frame(&mut self, slot: Rect, size: Size, focus: Option<Vec2>, window: &Context) -> BoardFrame {
        let pixels_per_point = window.pixels_per_point();
        let frame @ BoardFrame { square, .. } = self.fit(slot, size, pixels_per_point);
        let half_view = frame.view.size() / square / 2.0;
        let anchored = self.anchor.map(|(place, at)| place + (frame.view.center() - at) / square);
        let mut centre = anchored.or(self.centre).or(focus).unwrap_or(half_view);
        let to_follow = focus.map(|focus| (focus, window.content_rect().size()));
        if let Some(focus) = focus.filter(|_| self.followed != to_follow) {
            let slack = if self.is_chart { half_view * 0.4 } else { (half_view - Vec2::splat(0.5)).max(Vec2::ZERO) };
            (centre, self.anchor) = (centre.clamp(focus - slack, focus + slack), None);
        }
        centre = centre.min(extent(size) - half_view).max(half_view);
        (self.centre, self.followed) = (Some(centre), to_follow);
        let origin = (frame.view.center() - centre * square).round_to_pixels(pixels_per_point);
        BoardFrame { origin, ..frame }
    }
}

fn zoom(actions: Res<Actions>, board: Single<(&OnScreen, &mut Zoom)>) {
    let (&OnScreen(Some(frame)), mut zoom) = board.into_inner() else { return };
    let notches = i8::from(actions.has(Action::ZoomIn)) - i8::from(actions.has(Action::ZoomOut));
    if notches != 0 {
        zoom.step(frame, notches.into());
    } else if let Some(Pinch { factor, from, to }) = actions.pinch {
        let inside = frame.view.clamp(from);
        zoom.pinch(frame, Pinch { factor, from: inside, to: inside + (to - from) });
    }
}

fn pan_by_dragging(
    (actions, device): (Res<Actions>, Res<Device>),
    board: Single<(&OnScreen, &mut Zoom)>,
    pressed: Query<(), With<Pressed>>,
    mut panned_to: Local<Pos2>,
    mut began_on_board: Local<bool>,
) {
    let ((&OnScreen(Some(frame)), mut zoom), Some(stroke)) = (board.into_inner(), actions.stroke) else { return };
    let may_be_a_flick = zoom.is_chart && *device == Device::Touch && stroke.is_quick;
    // It is remembered, since a long press lets go of the cell and the finger may still move on.
    *began_on_board = !pressed.is_empty() || *began_on_board && stroke.stage != Stage::Began;
    if stroke.stage == Stage::Began {
        *panned_to = stroke.from;
    } else if stroke.is_drag && *began_on_board && !zoom.is_carrying && !may_be_a_flick {
        zoom.pan(frame, stroke.to - std::mem::replace(&mut *panned_to, stroke.to));
    }
}

/// By a wheel, a trackpad or a stick.
fn pan_by_steps(actions: Res<Actions>, board: Single<(&OnScreen, &mut Zoom)>) {
    let (&OnScreen(Some(frame)), mut zoom) = board.into_inner() else { return };
    if actions.scrolled != Vec2::ZERO && actions.pointer.is_some_and(|at| frame.view.contains(at)) {
        zoom.pan(frame, actions.scrolled);
    }
    let leaning = Heading::ALL.into_iter().find(|&heading| actions.has(Action::Look(heading)));
    if let Some((cols, rows)) = leaning.filter(|_| frame.is_zoomed()).map(Heading::offset) {
        zoom.pan(frame, -STRIDE * vec2(cols.into(), rows.into()));
    }
}
