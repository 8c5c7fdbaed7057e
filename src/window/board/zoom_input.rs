//! The systems that zoom and pan the main board: by keys, a pinch, a drag, the wheel or a gamepad's stick.

use super::cell::CellPressed;
use super::geometry::ScreenGeometry;
use super::zoom::BoardZoom;
use crate::window::app::states::{ActiveDialog, FrameSet};
use crate::window::input::pointer_gesture::GesturePhase;
use crate::window::input::{Action, Actions, InputDevice, Pinch};
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use dead_reckoning::rules::grid::Heading;

/// How far one push of a stick pans, in points.
const STICK_PAN_DISTANCE: f32 = 60.0;

/// Adds the systems that zoom and pan. They run while no dialog is open.
pub(super) fn plugin(app: &mut App) {
    // This set comes after the games have handled input, since a game may capture a drag for its own use.
    app.add_systems(
        Update,
        (zoom_by_input, pan_by_dragging, pan_by_scroll_or_stick)
            .in_set(FrameSet::Animate)
            .run_if(in_state(ActiveDialog::None)),
    );
}

/// Zooms when a zoom key is pressed, or else when there is a pinch.
fn zoom_by_input(actions: Res<Actions>, board: Single<(&ScreenGeometry, &mut BoardZoom)>) {
    let (screen_geometry, mut zoom) = board.into_inner();
    let Some(geometry) = screen_geometry.0 else { return };

    let zooms_in = actions.pressed_or_repeated(Action::ZoomIn);
    let zooms_out = actions.pressed_or_repeated(Action::ZoomOut);
    if zooms_in && !zooms_out {
        zoom.zoom_by_notches(geometry, 1.0);
    } else if zooms_out && !zooms_in {
        zoom.zoom_by_notches(geometry, -1.0);
    } else if let Some(pinch) = actions.pinch {
        // A pinch outside the board acts on the nearest part of it.
        let from = geometry.visible_rect.clamp(pinch.from);
        let to = from + (pinch.to - pinch.from);
        zoom.pinch(geometry, Pinch { from, to, ..pinch });
    }
}

/// What [`pan_by_dragging`] remembers of the current gesture.
#[derive(Default)]
struct DragState {
    /// Whether the gesture began on a cell. [`CellPressed`] is not enough to tell, because a long press removes that
    /// marker, and the finger may still move on.
    began_on_board: bool,
    /// Where the pointer was when the board last caught up with it.
    last_position: Pos2,
}

/// Pans the board with a drag that began on it, unless the game has another use for that drag.
fn pan_by_dragging(
    actions: Res<Actions>,
    device: Res<InputDevice>,
    board: Single<(&ScreenGeometry, &mut BoardZoom)>,
    pressed_cells: Query<(), With<CellPressed>>,
    mut drag: Local<DragState>,
) {
    let (screen_geometry, mut zoom) = board.into_inner();
    let Some(geometry) = screen_geometry.0 else { return };
    let Some(gesture) = actions.gesture else { return };

    let is_cell_pressed = !pressed_cells.is_empty();
    if gesture.phase == GesturePhase::Started {
        drag.began_on_board = is_cell_pressed;
        drag.last_position = gesture.from;
        return;
    }
    if is_cell_pressed {
        drag.began_on_board = true;
    }

    // On a chart a flick steers the boat, so panning waits until the drag is too slow to be one.
    let may_be_flick = zoom.is_chart() && *device == InputDevice::Touch && gesture.is_quick;
    if gesture.is_drag && drag.began_on_board && !zoom.is_drag_captured && !may_be_flick {
        zoom.pan(geometry, gesture.to - drag.last_position);
        drag.last_position = gesture.to;
    }
}

/// Pans the board when a wheel or a trackpad scrolls over it, and when a gamepad's stick scrolls.
fn pan_by_scroll_or_stick(actions: Res<Actions>, board: Single<(&ScreenGeometry, &mut BoardZoom)>) {
    let (screen_geometry, mut zoom) = board.into_inner();
    let Some(geometry) = screen_geometry.0 else { return };

    let is_pointer_on_board = actions
        .pointer
        .is_some_and(|position| geometry.visible_rect.contains(position));
    if actions.scroll_delta != egui::Vec2::ZERO && is_pointer_on_board {
        zoom.pan(geometry, actions.scroll_delta);
    }

    let stick_heading = Heading::ALL
        .into_iter()
        .find(|&heading| actions.pressed_or_repeated(Action::Scroll(heading)));
    if let Some(heading) = stick_heading
        && geometry.is_zoomed()
    {
        // The view moves the way that the stick points, so the board slides the other way.
        let (cols, rows) = heading.offset();
        zoom.pan(geometry, -STICK_PAN_DISTANCE * egui::vec2(cols.into(), rows.into()));
    }
}
