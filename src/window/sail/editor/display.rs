//! Shows the draft on a board, with its shortest route, or with a mark on the square that keeps it from being won.

use super::draft_check::{self, DraftChecker};
use super::{EditorSession, is_editing, painting};
use crate::window::app::states::{FrameSet, Mode};
use crate::window::board::cell::{AxisLabels, Board, BoardPieces, MainBoard, spawn_board};
use crate::window::board::targeting::Targeting;
use crate::window::sail::appearance::{boats_at_start, square_content, trail_pieces};
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::analysis::chart_check::ChartCheck;
use dead_reckoning::rules::grid::GridSize;

/// Adds the systems that spawn and update the editor's board.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (respawn_board_if_resized, update_draft_cells, update_route_and_markers)
            .chain()
            .in_set(FrameSet::UpdateDisplay)
            .run_if(is_editing),
    );
}

/// Spawns the board when the editor opens, and again whenever the draft is resized, since a board's size is fixed.
fn respawn_board_if_resized(mut commands: Commands, session: Res<EditorSession>, boards: Query<(Entity, &Board)>) {
    let size = session.editor.draft.terrain.size();
    if boards.iter().any(|(_, board)| board.cells.size() == size) {
        return;
    }

    for (old_board, _) in &boards {
        commands.entity(old_board).despawn();
    }

    // The editor has no field for typing a square, and its crosshair is hidden until keys or a gamepad are used.
    let mut targeting = Targeting::new(|_| None);
    targeting.shows_crosshair = false;
    spawn_board(&mut commands, Mode::Editor, size, AxisLabels::Numbers)
        .insert((MainBoard, targeting))
        .observe(painting::on_target_submitted)
        .observe(painting::on_pencil_used)
        .observe(draft_check::on_route_toggled);
}

/// Puts the draft's terrain on the cells, whenever the session has changed or the board is new.
fn update_draft_cells(mut commands: Commands, session: Res<EditorSession>, board: Single<Ref<Board>>) {
    if !session.is_changed() && !board.is_added() {
        return;
    }
    let terrain = &session.editor.draft.terrain;
    board.set_on_cells(&mut commands, |square| {
        square_content(terrain.size(), |square| terrain[square], square)
    });
}

/// Sets the pieces on the board in every frame: the route, the boat, and the mark on a square that is a problem.
fn update_route_and_markers(
    session: Res<EditorSession>,
    checker: Single<&DraftChecker>,
    mut board_pieces: Single<&mut BoardPieces>,
) {
    let terrain = &session.editor.draft.terrain;
    // The latest check may be of the draft before it was made smaller.
    let latest_check = checker.result.value.as_ref();
    let check = latest_check.filter(|check| fits_board(check, terrain.size()));

    let mut pieces = match check {
        Some(check) if checker.shows_route(&session) => trail_pieces(check.route(), theme::BRASS),
        _ => Vec::new(),
    };
    pieces.extend(boats_at_start(terrain));
    if let Some(square) = check.and_then(ChartCheck::problem_square) {
        pieces.push(BoardPiece::at(Art::Crosshair, square).tinted(theme::DANGER));
        pieces.push(BoardPiece::at(Art::Ripple, square).tinted(theme::DANGER));
    }
    board_pieces.set_if_neq(BoardPieces(pieces));
}

/// Whether every square that a check names is on a board of this size.
fn fits_board(check: &ChartCheck, size: GridSize) -> bool {
    let is_on_board = |square| size.contains(square);
    check.route().all(is_on_board) && check.problem_square().is_none_or(is_on_board)
}
