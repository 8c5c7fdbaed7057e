//! Zooming and panning the main board.

use super::frame::{BoardFrame, OnScreen, extent, whole_pixels};
use crate::{
    rules::grid::Size,
    window::{
        input::{Action, Actions},
        shell::states::{Pause, Step, in_a_room},
    },
};
use bevy::prelude::{App, Component, IntoScheduleConfigs, Local, Res, Single, SystemCondition, Update, in_state, not};
use bevy_egui::egui::{Pos2, Rect, Vec2, emath::GuiRounding};

pub(super) fn plugin(app: &mut App) {
    let is_uncovered = in_a_room.and_then(not(in_state(Pause::On))).and_then(not(in_state(Pause::Asking)));
    app.add_systems(Update, zoom_and_pan.in_set(Step::Input).run_if(is_uncovered));
}

const ONE_NOTCH: f32 = 1.25;
/// A chart that would be smaller than the first starts zoomed to the second.
const CRAMPED_CHART: f32 = 22.0;
const COMFORTABLE_CHART: f32 = 36.0;

#[derive(Component, Default)]
pub struct Zoom {
    /// What the view follows is moving, and needs room ahead of it. A sight only needs to be seen.
    looks_ahead: bool,
    /// The wanted size of a square, in points. `None` leaves it to the room that there is.
    square: Option<f32>,
    /// The place on the board, in squares, that is in the middle of the view.
    centre: Option<Vec2>,
    /// What the view last followed, and how much room the board then had.
    followed: Option<(Vec2, Vec2)>,
}

impl Zoom {
    pub fn looking_ahead() -> Self {
        Self { looks_ahead: true, ..Self::default() }
    }

    /// Whatever is at the anchor stays there. Without one, what is followed stays in view.
    pub fn change(&mut self, frame: BoardFrame, notches: f32, anchor: Option<Pos2>) {
        let square = (frame.square * ONE_NOTCH.powf(notches)).clamp(frame.least_square, frame.most_square);
        self.followed = self.followed.filter(|_| anchor.is_some());
        let anchor = anchor.unwrap_or(frame.view.center());
        self.centre = Some((anchor - frame.origin) / frame.square + (frame.view.center() - anchor) / square);
        self.square = Some(square);
    }

    /// The board as the player has zoomed and panned it, and following `focus` whenever that moves or the slot is resized.
    pub fn frame(&mut self, slot: Rect, size: Size, focus: Option<Vec2>, pixels_per_point: f32) -> BoardFrame {
        let BoardFrame { least_square, most_square, .. } = BoardFrame::fixed(slot, size, pixels_per_point);
        let unasked = if self.looks_ahead && least_square < CRAMPED_CHART { COMFORTABLE_CHART } else { least_square };
        let square = whole_pixels(self.square.unwrap_or(unasked).clamp(least_square, most_square), pixels_per_point);
        let frame = BoardFrame::at(slot, size, square, pixels_per_point);

        let half_view = frame.view.size() / square / 2.0;
        let mut centre = self.centre.or(focus).unwrap_or(half_view);
        let to_follow = focus.map(|focus| (focus, slot.size()));
        if let Some(focus) = focus.filter(|_| self.followed != to_follow) {
            let slack = if self.looks_ahead { half_view * 0.4 } else { (half_view - Vec2::splat(0.5)).max(Vec2::ZERO) };
            centre = centre.clamp(focus - slack, focus + slack);
        }
        centre = centre.min(extent(size) - half_view).max(half_view);
        (self.centre, self.followed) = (Some(centre), to_follow);
        let origin = (frame.view.center() - centre * square).round_to_pixels(pixels_per_point);
        BoardFrame { origin, least_square, most_square, ..frame }
    }
}

fn zoom_and_pan(actions: Res<Actions>, board: Single<(&OnScreen, &mut Zoom)>, mut dragged_from: Local<Option<Pos2>>) {
    let (&OnScreen(Some(frame)), mut zoom) = board.into_inner() else { return };
    let notches = i8::from(actions.has(Action::ZoomIn)) - i8::from(actions.has(Action::ZoomOut));
    if notches != 0 {
        zoom.change(
            frame,
            notches.into(),
            actions.pointer.filter(|&at| actions.used_pointer && frame.view.contains(at)),
        );
    }
    if let (Some(from), Some(to), Some(centre)) = (*dragged_from, actions.pointer, &mut zoom.centre) {
        *centre -= (to - from) / frame.square;
    }
    let is_panning = actions.has(Action::Pan) || dragged_from.is_some() && !actions.released.contains(&Action::Pan);
    *dragged_from = actions.pointer.or(*dragged_from).filter(|_| is_panning);
}
