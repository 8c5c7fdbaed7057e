//! The systems that make the board show what the player may know of a Hunt.
//!
//! They only put components on the board and its cells. `board/sprite_sync.rs` then makes the sprites match those.

use super::hints::HuntHints;
use super::solver_replay::{SolverReplay, hunt_to_display};
use super::{CurrentHunt, appearance};
use crate::window::app::states::FrameSet;
use crate::window::board::animation::Displayed;
use crate::window::board::cell::{Board, BoardPieces, Cell, CellHovered, CellOutline, CellPencilMark, Crosshair};
use crate::window::board::targeting::Targeting;
use crate::window::ui::sketch::{SquareContent, WaterShade};
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::{Hunt, HuntSquare};
use dead_reckoning::state::PencilMark;
use dead_reckoning::strategy::sonar::SonarSolver;

/// Adds the systems that update a Hunt's board. They are chained, because the last reads what the other two insert.
///
/// They need no run condition: outside a Hunt their `Single` parameters match nothing, so Bevy skips them.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (update_hunt_board, show_pencil_marks, shade_cells)
            .chain()
            .in_set(FrameSet::UpdateDisplay),
    );
}

/// A query filter that matches the game's entity when anything that [`update_hunt_board`] reads from it has changed.
type HuntChangedFilter = Or<(Changed<Displayed<Hunt>>, Changed<HuntHints>, Changed<SolverReplay>)>;

/// Puts the shots and the visible ships on the board, whenever the displayed Hunt, its help or its replay changes.
fn update_hunt_board(
    mut commands: Commands,
    game: Single<(&Displayed<Hunt>, &HuntHints, Option<&SolverReplay>), HuntChangedFilter>,
    board: Single<(&Board, &mut BoardPieces, &mut Targeting)>,
) {
    let (displayed, hints, replay) = *game;
    let (board, mut pieces, mut targeting) = board.into_inner();
    let hunt = hunt_to_display(displayed, replay);

    let solver = if hints.shows_ruled_out && !hunt.is_game_over() {
        Some(SonarSolver::new(&hunt))
    } else {
        None
    };
    board.set_on_cells(&mut commands, |square| square_content(&hunt, solver.as_ref(), square));

    // A ship afloat is not put on the board at all unless the player may see it.
    pieces.0 = appearance::wreck_pieces(&hunt).collect();
    if hints.shows_ships || displayed.is_game_over() {
        for square in hunt.board().squares_with(HuntSquare::Ship) {
            pieces.0.push(appearance::ship_piece(square));
        }
    }

    targeting.shows_crosshair = !displayed.is_game_over();
}

/// What to draw on a square: the mark of a shot, or else a mark that it is ruled out. `solver` is `None` unless the
/// player has asked to see which squares are ruled out.
fn square_content(hunt: &Hunt, solver: Option<&SonarSolver>, square: Square) -> Option<SquareContent> {
    if let Some(mark) = appearance::shot_mark(hunt, square) {
        return Some(mark);
    }
    let is_ruled_out = solver.is_some_and(|solver| !solver.can_hold_ship(square));
    is_ruled_out.then_some(SquareContent::Blocked)
}

/// The components of the game's entity that [`show_pencil_marks`] reads.
type PencilMarkData<'a> = (&'a CurrentHunt, &'a Displayed<Hunt>, Option<&'a SolverReplay>);

/// In each frame, puts the pencil marks on the cells, and outlines the pinned buoys and the solver's latest shot.
/// Pencil marks and pins are hidden once the game is over.
fn show_pencil_marks(mut commands: Commands, game: Single<PencilMarkData>, board: Single<&Board>) {
    let (game, displayed, replay) = *game;
    let is_over = displayed.is_game_over();
    let visible_mark = |square| {
        if is_over {
            None
        } else {
            game.header().pencil.mark_at(Seat::First, square)
        }
    };
    board.set_on_cells(&mut commands, |square| visible_mark(square).map(CellPencilMark));

    let latest_solver_shot = replay.and_then(SolverReplay::latest_shown_shot);
    board.set_on_cells(&mut commands, |square| {
        let is_outlined = visible_mark(square) == Some(PencilMark::Pinned) || latest_solver_shot == Some(square);
        is_outlined.then_some(CellOutline(theme::POSITIVE))
    });
}

/// In each frame, shows the ring of each buoy that is outlined or pointed at, and darkens the ruled-out squares.
fn shade_cells(
    mut commands: Commands,
    game: Single<(&Displayed<Hunt>, Option<&SolverReplay>)>,
    board: Single<&Board>,
    crosshair_cell: Single<&Cell, With<Crosshair>>,
    hovered_cell: Option<Single<&Cell, With<CellHovered>>>,
    outlined_cells: Query<&Cell, With<CellOutline>>,
    contents: Query<&SquareContent>,
) {
    let (displayed, replay) = *game;
    let hunt = hunt_to_display(displayed, replay);

    let pointed_at = match hovered_cell {
        Some(cell) => cell.square,
        None => crosshair_cell.square,
    };
    // The solver's latest shot is outlined too, so its ring is shown as if it were pinned.
    let pinned: Vec<Square> = outlined_cells.iter().map(|cell| cell.square).collect();
    let ring_squares = appearance::buoy_rings(&hunt, &pinned, Some(pointed_at));

    board.set_on_cells(&mut commands, |square| {
        ring_squares[square].map(|ring_square| ring_square.rings)
    });
    board.set_on_cells(&mut commands, |square| {
        if let Some(ring_square) = ring_squares[square] {
            return Some(ring_square.shade);
        }
        let is_ruled_out = contents.get(board.cells[square]) == Ok(&SquareContent::Blocked);
        is_ruled_out.then_some(WaterShade::Dark)
    });
}
