//! The systems that make the board show what the player may know of a Hunt.
//!
//! They only put components on the board and its cells. `board/sprite_sync.rs` then makes the sprites match those.

use super::explanation::SonarExplanation;
use super::hints::{HintExplanations, HuntHints};
use super::review::OpenHuntLesson;
use super::solver_replay::{SolverReplay, hunt_to_display};
use super::{CurrentHunt, appearance};
use crate::window::app::states::FrameSet;
use crate::window::board::animation::Displayed;
use crate::window::board::cell::{Board, BoardPieces, Cell, CellHovered, CellOutline, CellPencilMark, Crosshair};
use crate::window::board::lettered_rings::LetteredRings;
use crate::window::board::stepped_hint::SteppedHint;
use crate::window::board::targeting::Targeting;
use crate::window::ui::sketch::{SquareContent, WaterShade};
use crate::window::ui::theme;
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::{Hunt, HuntSquare};
use dead_reckoning::state::PencilMark;
use dead_reckoning::strategy::sonar::SonarSolver;

/// Adds the systems that update a Hunt's board in each frame. They are chained, because the last reads the outlines.
///
/// They need no run condition: outside a Hunt their `Single` parameters match nothing, so Bevy skips them.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_ships_and_crosshair, show_shots, show_pencil_marks, show_rings)
            .chain()
            .in_set(FrameSet::UpdateDisplay),
    );
}

/// The components of the game's entity that decide what the board shows.
#[derive(QueryData)]
struct HuntDisplayData {
    current: &'static CurrentHunt,
    displayed: &'static Displayed<Hunt>,
    hints: &'static HuntHints,
    replay: Option<&'static SolverReplay>,
    lesson: Option<&'static OpenHuntLesson>,
}

/// The system parameter that says what is to be shown.
#[derive(SystemParam)]
struct ShownHunt<'w, 's> {
    game: Single<'w, 's, HuntDisplayData>,
    /// This query is empty unless a hint is on screen.
    hint: Query<'w, 's, (&'static SteppedHint, &'static HintExplanations)>,
}

impl ShownHunt<'_, '_> {
    fn hunt(&self) -> Hunt {
        hunt_to_display(self.game.displayed, self.game.replay)
    }

    /// What a hint or a lesson is explaining, if either is.
    fn explanation(&self) -> Option<&SonarExplanation> {
        if let Some(lesson) = self.game.lesson {
            return lesson.explanation.as_ref();
        }
        let (hint, explanations) = self.hint.iter().next()?;
        Some(explanations.at(hint.step()))
    }

    /// Whether the squares that are too near a buoy are marked.
    fn shows_ruled_out(&self, hunt: &Hunt) -> bool {
        self.game.hints.shows_ruled_out && !hunt.is_game_over()
    }

    /// The player's mark on a square. Marks and pins are hidden once the game is over, and under an explanation.
    fn pencil_mark(&self, square: Square) -> Option<PencilMark> {
        if self.game.displayed.is_game_over() || self.explanation().is_some() {
            return None;
        }
        match self.game.lesson {
            Some(lesson) => lesson.pencil.mark_at(Seat::First, square),
            None => self.game.current.header().pencil.mark_at(Seat::First, square),
        }
    }
}

/// Puts the visible ships on the board, and shows the crosshair while there is something to aim for.
fn show_ships_and_crosshair(shown: ShownHunt, board: Single<(&mut BoardPieces, &mut Targeting)>) {
    let (mut board_pieces, mut targeting) = board.into_inner();
    let hunt = shown.hunt();
    let is_over = shown.game.displayed.is_game_over();

    // A ship afloat is not put on the board at all unless the player may see it.
    let mut pieces: Vec<_> = appearance::wreck_pieces(&hunt).collect();
    if is_over || (shown.game.hints.shows_ships && shown.game.lesson.is_none()) {
        for square in hunt.board().squares_with(HuntSquare::Ship) {
            pieces.push(appearance::ship_piece(square));
        }
    }
    board_pieces.set_if_neq(BoardPieces(pieces));

    targeting.shows_crosshair = !is_over && !shown.game.lesson.is_some_and(OpenHuntLesson::is_answered);
}

/// Puts the marks of the shots on the cells, and hatches the squares that are ruled out.
fn show_shots(mut commands: Commands, shown: ShownHunt, board: Single<&Board>) {
    let hunt = shown.hunt();
    let solver = shown.shows_ruled_out(&hunt).then(|| SonarSolver::new(&hunt));
    board.set_on_cells(&mut commands, |square| {
        let is_in_diagram = shown.explanation().is_some_and(|reason| reason.argues_about(square));
        let hatching_solver = if is_in_diagram { None } else { solver.as_ref() };
        square_content(&hunt, hatching_solver, square)
    });
}

/// What to draw on a square: the mark of a shot, or else a mark that it is ruled out. `solver` is `None` unless the
/// squares that are ruled out are shown.
fn square_content(hunt: &Hunt, solver: Option<&SonarSolver>, square: Square) -> Option<SquareContent> {
    if let Some(mark) = appearance::shot_mark(hunt, square) {
        return Some(mark);
    }
    let is_ruled_out = solver.is_some_and(|solver| !solver.can_hold_ship(square));
    is_ruled_out.then_some(SquareContent::Blocked)
}

/// Puts the pencil marks on the cells, and outlines the pinned buoys and the solver's latest shot.
fn show_pencil_marks(mut commands: Commands, shown: ShownHunt, board: Single<&Board>) {
    board.set_on_cells(&mut commands, |square| shown.pencil_mark(square).map(CellPencilMark));

    let latest_solver_shot = shown.game.replay.and_then(SolverReplay::latest_shown_shot);
    board.set_on_cells(&mut commands, |square| {
        let is_outlined = shown.pencil_mark(square) == Some(PencilMark::Pinned) || latest_solver_shot == Some(square);
        is_outlined.then_some(CellOutline(theme::POSITIVE))
    });
}

/// Shows the rings that an explanation names, or else those of the buoys that are outlined or pointed at. It also
/// darkens the ruled-out squares.
fn show_rings(
    mut commands: Commands,
    shown: ShownHunt,
    board: Single<(Entity, &Board)>,
    crosshair_cell: Single<&Cell, With<Crosshair>>,
    hovered_cell: Option<Single<&Cell, With<CellHovered>>>,
    outlined_cells: Query<&Cell, With<CellOutline>>,
    contents: Query<&SquareContent>,
) {
    let (board_entity, board) = *board;
    let hunt = shown.hunt();

    let pointed_at = match hovered_cell {
        Some(cell) => cell.square,
        None => crosshair_cell.square,
    };
    // The solver's latest shot is outlined too, so its ring is shown as if it were pinned.
    let pinned: Vec<Square> = outlined_cells.iter().map(|cell| cell.square).collect();
    let has_argument = shown.explanation().is_some_and(SonarExplanation::draws_argument);
    let ring_squares = appearance::buoy_rings(&hunt, &pinned, (!has_argument).then_some(pointed_at));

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

    let lettered_rings = match shown.explanation() {
        Some(explanation) => explanation.rings.clone(),
        None => appearance::pinned_rings(&hunt, &pinned),
    };
    commands.entity(board_entity).insert(LetteredRings(lettered_rings));
}
