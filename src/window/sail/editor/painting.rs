//! The editor's input: strokes of the mouse or a finger, and keys.

use super::{SailIt, Workbench, is_editing};
use crate::window::board::cell::{Board, Cell, Pressed, Sight};
use crate::window::board::frame::OnScreen;
use crate::window::board::pointing::PencilUsed;
use crate::window::board::targeting::{Entered, Targeting};
use crate::window::board::zoom::Zoom;
use crate::window::input::stroke::Stage;
use crate::window::input::{Action, Actions, Device, board_has_the_keys};
use crate::window::shell::notices::Status;
use crate::window::shell::states::{Pause, Step};
use bevy::prelude::*;
use dead_reckoning::rules::draft::Brush;
use dead_reckoning::rules::grid::{Heading, Square};

pub(super) fn plugin(app: &mut App) {
    let systems = (paint_by_pointer, (paint_by_keys, go_through_history).run_if(board_has_the_keys));
    app.add_observer(revise)
        .add_systems(Update, systems.in_set(Step::Resolve).run_if(is_editing.and_then(in_state(Pause::Off))));
}

#[derive(Event, Clone, Copy)]
pub enum Revise {
    Undo,
    Redo,
}

impl Workbench {
    /// A whole change, of one square.
    fn dab(&mut self, brush: Brush, square: Square, status: &mut Status) {
        status.report(self.editor.draft.dab(brush, square));
        self.editor.keep();
    }
}

/// A stroke is one change, however long. A second finger calls it off, so that a pinch leaves no blot.
fn paint_by_pointer(
    actions: Res<Actions>,
    mut bench: ResMut<Workbench>,
    board: Single<(&OnScreen, &mut Zoom)>,
    pressed: Query<&Cell, With<Pressed>>,
    mut status: ResMut<Status>,
    mut last: Local<Square>,
) {
    let (on_screen, mut zoom) = board.into_inner();
    zoom.is_carrying = actions.pointing().is_some();
    let (Some(stroke), Some(frame), Some(start)) = (actions.pointing(), on_screen.0, pressed.iter().next()) else {
        return;
    };
    let (brush, here) = (bench.brush, frame.square_near(stroke.to));
    match (stroke.stage, here) {
        (Stage::Cancelled, _) => bench.editor.drop_change(),
        (Stage::Began, _) if brush.draws_lines() => {
            status.report(bench.editor.draft.dab(brush, start.square));
            *last = start.square;
        }
        (_, Some(here)) if brush.draws_lines() && here != *last => {
            bench.editor.draft.draw(brush, std::mem::replace(&mut *last, here), here);
            *status = Status::Quiet;
        }
        (Stage::Lifted, Some(here)) if !brush.draws_lines() => bench.dab(brush, here, &mut status),
        _ => {}
    }
    if stroke.stage == Stage::Lifted {
        bench.editor.keep();
    }
}

/// The arrows only move the sight. The steering keys draw a line as they move it.
fn paint_by_keys(
    (actions, device): (Res<Actions>, Res<Device>),
    mut bench: ResMut<Workbench>,
    board: Single<(&Board, &mut Targeting)>,
    sight: Single<&Cell, With<Sight>>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let ((board, mut targeting), brush) = (board.into_inner(), bench.brush);
    let is_drawn = |&heading: &Heading| actions.has(Action::Steer(heading)) && !actions.has(Action::Move(heading));
    let next =
        Heading::ALL.into_iter().find(is_drawn).and_then(|heading| board.cells.size().step(sight.square, heading));
    match next {
        _ if device.is_pad() => {}
        Some(next) => {
            if brush.draws_lines() {
                bench.editor.draft.draw(brush, sight.square, next);
                bench.editor.keep();
            }
            board.aim_at(next, &mut commands);
        }
        None if actions.has_fresh(Action::Mark) => bench.dab(brush, sight.square, &mut status),
        None if actions.has(Action::Erase) || actions.has(Action::Clear) => {
            bench.dab(Brush::Sea, sight.square, &mut status)
        }
        None => {}
    }
    targeting.by_arrows = (targeting.by_arrows || next.is_some() || actions.has(Action::Mark)) && !actions.used_pointer;
    targeting.shows_sight = targeting.by_arrows || device.is_pad();
}

/// A pad's main button paints, since it has no other for that.
pub fn confirm(
    _: On<Entered>,
    device: Res<Device>,
    mut bench: ResMut<Workbench>,
    sight: Single<&Cell, With<Sight>>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    match (device.is_pad(), bench.brush) {
        (true, brush) => bench.dab(brush, sight.square, &mut status),
        (false, _) => commands.trigger(SailIt),
    }
}

pub fn rub_out(used: On<PencilUsed>, device: Res<Device>, mut bench: ResMut<Workbench>, mut status: ResMut<Status>) {
    if !device.is_pad() {
        bench.dab(Brush::Sea, used.square, &mut status);
    }
}

fn go_through_history(actions: Res<Actions>, mut commands: Commands) {
    if actions.has(Action::Undo) || actions.has(Action::UndoEdit) {
        commands.trigger(Revise::Undo);
    } else if actions.has(Action::Redo) || actions.has(Action::RedoEdit) {
        commands.trigger(Revise::Redo);
    }
}

fn revise(revise: On<Revise>, mut bench: ResMut<Workbench>, mut status: ResMut<Status>) {
    *status = Status::Quiet;
    match *revise {
        Revise::Undo => bench.editor.undo(),
        Revise::Redo => bench.editor.redo(),
    }
}
