//! The editor's input: painting with the mouse, a finger, the keys or a gamepad, and undo and redo.

use super::{EditorSession, PlaytestChart, is_editing};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::{ActiveDialog, FrameSet};
use crate::window::board::cell::{Board, Cell, CellPressed, Crosshair};
use crate::window::board::geometry::ScreenGeometry;
use crate::window::board::pointing::PencilUsed;
use crate::window::board::targeting::{TargetSubmitted, Targeting};
use crate::window::board::zoom::BoardZoom;
use crate::window::input::pointer_gesture::GesturePhase;
use crate::window::input::{Action, Actions, InputDevice, board_has_keyboard_focus};
use bevy::prelude::*;
use dead_reckoning::rules::chart_draft::Brush;
use dead_reckoning::rules::grid::{Heading, Square};

/// Adds the systems that paint, which run while no dialog is open, and the observer for undo and redo.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_edit_history_command);
    app.add_systems(
        Update,
        (
            paint_by_pointer,
            (paint_by_keys, undo_redo_by_keys).run_if(board_has_keyboard_focus),
        )
            .in_set(FrameSet::ApplyMoves)
            .run_if(is_editing.and_then(in_state(ActiveDialog::None))),
    );
}

/// The event that undoes or redoes a change to the draft.
#[derive(Event, Clone, Copy)]
pub enum EditHistoryCommand {
    Undo,
    Redo,
}

impl EditorSession {
    /// Paints one square as a change of its own, or says in the status line why it cannot be painted.
    fn paint_square(&mut self, brush: Brush, square: Square, status: &mut StatusLine) {
        let result = self.editor.draft.paint_square(brush, square);
        status.show_result(result);
        self.editor.commit_change();
    }
}

/// Paints during a gesture of the mouse or a finger that began on the board.
///
/// A gesture is one change, however long it is. A second finger cancels it, so that a pinch paints nothing.
fn paint_by_pointer(
    actions: Res<Actions>,
    mut session: ResMut<EditorSession>,
    board: Single<(&ScreenGeometry, &mut BoardZoom)>,
    pressed_cells: Query<&Cell, With<CellPressed>>,
    mut status: ResMut<StatusLine>,
    mut line_end: Local<Square>,
) {
    let (screen_geometry, mut zoom) = board.into_inner();
    // A drag paints, so it must not also pan.
    zoom.is_drag_captured = actions.primary_gesture().is_some();

    let Some(gesture) = actions.primary_gesture() else {
        return;
    };
    let Some(geometry) = screen_geometry.0 else {
        return;
    };
    let Some(start_cell) = pressed_cells.iter().next() else {
        return;
    };
    if gesture.phase == GesturePhase::Cancelled {
        session.editor.discard_change();
        return;
    }

    let brush = session.brush;
    let pointed_square = geometry.square_near(gesture.to);
    let is_released = gesture.phase == GesturePhase::Released;
    if brush.can_draw_lines() {
        if gesture.phase == GesturePhase::Started {
            let result = session.editor.draft.paint_square(brush, start_cell.square);
            status.show_result(result);
            *line_end = start_cell.square;
        } else if let Some(square) = pointed_square
            && square != *line_end
        {
            session.editor.draft.paint_line(brush, *line_end, square);
            *line_end = square;
            *status = StatusLine::Empty;
        }
    } else if is_released && let Some(square) = pointed_square {
        // The other brushes put down one thing, where the gesture ends.
        session.paint_square(brush, square, &mut status);
    }

    if is_released {
        session.editor.commit_change();
    }
}

/// Paints or erases at the crosshair when a key is pressed, and shows the crosshair while keys or a gamepad are in use.
///
/// W, A, S and D draw a line as they move the crosshair. The arrows only move it, which `board/targeting.rs` handles.
fn paint_by_keys(
    actions: Res<Actions>,
    device: Res<InputDevice>,
    mut session: ResMut<EditorSession>,
    board: Single<(&Board, &mut Targeting)>,
    crosshair: Single<&Cell, With<Crosshair>>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (board, mut targeting) = board.into_inner();
    let brush = session.brush;
    let next_square = drawing_heading(&actions).and_then(|heading| board.cells.size().step(crosshair.square, heading));

    // A gamepad paints in `on_target_submitted`.
    if !device.is_gamepad() {
        if let Some(next_square) = next_square {
            if brush.can_draw_lines() {
                session.editor.draft.paint_line(brush, crosshair.square, next_square);
                session.editor.commit_change();
            }
            board.move_crosshair(next_square, &mut commands);
        } else if actions.just_pressed(Action::Mark) {
            session.paint_square(brush, crosshair.square, &mut status);
        } else if actions.pressed_or_repeated(Action::Erase) || actions.pressed_or_repeated(Action::Clear) {
            session.paint_square(Brush::Sea, crosshair.square, &mut status);
        }
    }

    if actions.used_pointer {
        targeting.is_using_arrows = false;
    } else if next_square.is_some() || actions.pressed_or_repeated(Action::Mark) {
        targeting.is_using_arrows = true;
    }
    targeting.shows_crosshair = targeting.is_using_arrows || device.is_gamepad();
}

/// The heading of W, A, S or D, if one is pressed.
/// An arrow is a `Steer` action too, but unlike them it is also a `Move`.
fn drawing_heading(actions: &Actions) -> Option<Heading> {
    Heading::ALL.into_iter().find(|&heading| {
        actions.pressed_or_repeated(Action::Steer(heading)) && !actions.pressed_or_repeated(Action::Move(heading))
    })
}

/// Starts a playtest when Enter is pressed. A gamepad's main button paints instead, since it has no other for that.
pub fn on_target_submitted(
    _: On<TargetSubmitted>,
    device: Res<InputDevice>,
    mut session: ResMut<EditorSession>,
    crosshair: Single<&Cell, With<Crosshair>>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    if device.is_gamepad() {
        let brush = session.brush;
        session.paint_square(brush, crosshair.square, &mut status);
    } else {
        commands.trigger(PlaytestChart);
    }
}

/// Erases a square on the input that makes a pencil mark in other games, such as a right click. A gamepad's is ignored.
pub fn on_pencil_used(
    pencil: On<PencilUsed>,
    device: Res<InputDevice>,
    mut session: ResMut<EditorSession>,
    mut status: ResMut<StatusLine>,
) {
    if !device.is_gamepad() {
        session.paint_square(Brush::Sea, pencil.square, &mut status);
    }
}

/// Undoes or redoes when the game's key for that is pressed, or Ctrl+Z or Ctrl+Y.
fn undo_redo_by_keys(actions: Res<Actions>, mut commands: Commands) {
    if actions.pressed_or_repeated(Action::Undo) || actions.pressed_or_repeated(Action::UndoEdit) {
        commands.trigger(EditHistoryCommand::Undo);
    } else if actions.pressed_or_repeated(Action::Redo) || actions.pressed_or_repeated(Action::RedoEdit) {
        commands.trigger(EditHistoryCommand::Redo);
    }
}

/// Carries out an [`EditHistoryCommand`], and clears the status line.
fn on_edit_history_command(
    command: On<EditHistoryCommand>,
    mut session: ResMut<EditorSession>,
    mut status: ResMut<StatusLine>,
) {
    *status = StatusLine::Empty;
    match *command {
        EditHistoryCommand::Undo => session.editor.undo(),
        EditHistoryCommand::Redo => session.editor.redo(),
    }
}
