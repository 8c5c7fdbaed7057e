//! The editor's input: strokes of the mouse or a finger, and keys.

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

pub(super) fn plugin(app: &mut App) {
    let systems = (
        paint_by_pointer,
        (paint_by_keys, undo_redo_by_keys).run_if(board_has_keyboard_focus),
    );
    app.add_observer(on_edit_history_command).add_systems(
        Update,
        systems
            .in_set(FrameSet::ApplyMoves)
            .run_if(is_editing.and_then(in_state(ActiveDialog::None))),
    );
}

#[derive(Event, Clone, Copy)]
pub enum EditHistoryCommand {
    Undo,
    Redo,
}

impl EditorSession {
    /// A whole change, of one square.
    fn paint_square(&mut self, brush: Brush, square: Square, status: &mut StatusLine) {
        status.show_result(self.editor.draft.paint_square(brush, square));
        self.editor.commit_change();
    }
}

/// A stroke is one change, however long. A second finger calls it off, so that a pinch leaves no blot.
fn paint_by_pointer(
    actions: Res<Actions>,
    mut bench: ResMut<EditorSession>,
    board: Single<(&ScreenGeometry, &mut BoardZoom)>,
    pressed: Query<&Cell, With<CellPressed>>,
    mut status: ResMut<StatusLine>,
    mut last: Local<Square>,
) {
    let (on_screen, mut zoom) = board.into_inner();
    zoom.is_drag_captured = actions.primary_gesture().is_some();
    let (Some(stroke), Some(frame), Some(start)) = (actions.primary_gesture(), on_screen.0, pressed.iter().next())
    else {
        return;
    };
    let (brush, here) = (bench.brush, frame.square_near(stroke.to));
    match (stroke.phase, here) {
        (GesturePhase::Cancelled, _) => bench.editor.discard_change(),
        (GesturePhase::Started, _) if brush.can_draw_lines() => {
            status.show_result(bench.editor.draft.paint_square(brush, start.square));
            *last = start.square;
        }
        (_, Some(here)) if brush.can_draw_lines() && here != *last => {
            bench
                .editor
                .draft
                .paint_line(brush, std::mem::replace(&mut *last, here), here);
            *status = StatusLine::Empty;
        }
        (GesturePhase::Released, Some(here)) if !brush.can_draw_lines() => bench.paint_square(brush, here, &mut status),
        _ => {}
    }
    if stroke.phase == GesturePhase::Released {
        bench.editor.commit_change();
    }
}

/// The arrows only move the sight. The steering keys draw a line as they move it.
fn paint_by_keys(
    (actions, device): (Res<Actions>, Res<InputDevice>),
    mut bench: ResMut<EditorSession>,
    board: Single<(&Board, &mut Targeting)>,
    sight: Single<&Cell, With<Crosshair>>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let ((board, mut targeting), brush) = (board.into_inner(), bench.brush);
    let is_drawn = |&heading: &Heading| {
        actions.pressed_or_repeated(Action::Steer(heading)) && !actions.pressed_or_repeated(Action::Move(heading))
    };
    let next = Heading::ALL
        .into_iter()
        .find(is_drawn)
        .and_then(|heading| board.cells.size().step(sight.square, heading));
    match next {
        _ if device.is_gamepad() => {}
        Some(next) => {
            if brush.can_draw_lines() {
                bench.editor.draft.paint_line(brush, sight.square, next);
                bench.editor.commit_change();
            }
            board.move_crosshair(next, &mut commands);
        }
        None if actions.just_pressed(Action::Mark) => bench.paint_square(brush, sight.square, &mut status),
        None if actions.pressed_or_repeated(Action::Erase) || actions.pressed_or_repeated(Action::Clear) => {
            bench.paint_square(Brush::Sea, sight.square, &mut status)
        }
        None => {}
    }
    targeting.is_using_arrows =
        (targeting.is_using_arrows || next.is_some() || actions.pressed_or_repeated(Action::Mark))
            && !actions.used_pointer;
    targeting.shows_crosshair = targeting.is_using_arrows || device.is_gamepad();
}

/// A pad's main button paints, since it has no other for that.
pub fn on_target_submitted(
    _: On<TargetSubmitted>,
    device: Res<InputDevice>,
    mut bench: ResMut<EditorSession>,
    sight: Single<&Cell, With<Crosshair>>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    match (device.is_gamepad(), bench.brush) {
        (true, brush) => bench.paint_square(brush, sight.square, &mut status),
        (false, _) => commands.trigger(PlaytestChart),
    }
}

pub fn on_pencil_used(
    used: On<PencilUsed>,
    device: Res<InputDevice>,
    mut bench: ResMut<EditorSession>,
    mut status: ResMut<StatusLine>,
) {
    if !device.is_gamepad() {
        bench.paint_square(Brush::Sea, used.square, &mut status);
    }
}

fn undo_redo_by_keys(actions: Res<Actions>, mut commands: Commands) {
    if actions.pressed_or_repeated(Action::Undo) || actions.pressed_or_repeated(Action::UndoEdit) {
        commands.trigger(EditHistoryCommand::Undo);
    } else if actions.pressed_or_repeated(Action::Redo) || actions.pressed_or_repeated(Action::RedoEdit) {
        commands.trigger(EditHistoryCommand::Redo);
    }
}

fn on_edit_history_command(
    revise: On<EditHistoryCommand>,
    mut bench: ResMut<EditorSession>,
    mut status: ResMut<StatusLine>,
) {
    *status = StatusLine::Empty;
    match *revise {
        EditHistoryCommand::Undo => bench.editor.undo(),
        EditHistoryCommand::Redo => bench.editor.redo(),
    }
}
