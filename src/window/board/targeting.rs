//! Moves a board's [`Crosshair`] by a click or a tap, by the arrow keys, or by typing a square.
//!
//! Pressing Enter triggers [`TargetSubmitted`]. Nothing is fired here: each game observes that event and `CellClicked`,
//! and decides what they mean.

use super::cell::{Board, BoardFocus, Cell, CellHovered, Crosshair};
use super::pointing::CellClicked;
use crate::window::app::notices::StatusLine;
use crate::window::app::states::FrameSet;
use crate::window::input::{Action, Actions, board_has_keyboard_focus};
use crate::window::ui::art::square_centre;
use bevy::prelude::*;
use dead_reckoning::rules::grid::{Heading, Square};

/// Adds the observers and systems that move the crosshair and submit a target.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_targeting_added)
        .add_observer(on_cell_clicked)
        .add_observer(on_submit_target);
    app.add_systems(
        Update,
        target_by_keys
            .in_set(FrameSet::HandleInput)
            .run_if(board_has_keyboard_focus),
    );
    app.add_systems(Update, follow_crosshair.in_set(FrameSet::SyncSprites));
}

/// The state of aiming at a board. Adding it to the main board gives that board a [`Crosshair`].
#[derive(Component)]
pub struct Targeting {
    /// The contents of the prompt bar's text field.
    pub typed_text: String,
    /// Whether the crosshair is drawn. A cell has the [`Crosshair`] component even while it is not.
    pub shows_crosshair: bool,
    /// Whether the player last aimed with the arrows, and not by pointing or typing.
    pub is_using_arrows: bool,
    /// Finds the square that typed text names, so that the crosshair can follow the typing.
    parse_square: fn(&str) -> Option<Square>,
}

/// The event that Enter, or the prompt bar's button, was pressed. It leads to [`TargetSubmitted`].
#[derive(Event)]
pub(super) struct SubmitTarget;

/// The event that the player submitted a target, with Enter or the prompt bar's button.
#[derive(EntityEvent)]
pub struct TargetSubmitted {
    /// The board that is aimed at.
    pub entity: Entity,
    /// What was in the text field. `None` if it was blank, and then the target is the cell with the [`Crosshair`].
    pub typed_text: Option<String>,
}

impl Targeting {
    /// Starts with an empty field and a visible crosshair. `parse_square` reads the game's own notation for a square.
    pub fn new(parse_square: fn(&str) -> Option<Square>) -> Self {
        Self {
            typed_text: String::new(),
            shows_crosshair: true,
            is_using_arrows: false,
            parse_square,
        }
    }

    /// Responds to a change of [`Self::typed_text`]: clears any error, and moves the crosshair to the square typed.
    pub fn handle_text_changed(&mut self, board: &Board, status: &mut StatusLine, commands: &mut Commands) {
        self.is_using_arrows = false;
        if matches!(status, StatusLine::Error(_)) {
            *status = StatusLine::Empty;
        }

        if let Some(square) = (self.parse_square)(&self.typed_text)
            && board.cells.size().contains(square)
        {
            board.move_crosshair(square, commands);
        }
    }
}

impl Board {
    /// Moves the [`Crosshair`] to a square.
    ///
    /// Any other cell stops being hovered, so that a mouse at rest does not keep its row and column highlighted.
    pub fn move_crosshair(&self, target: Square, commands: &mut Commands) {
        self.set_on_cells(commands, |square| (square == target).then_some(Crosshair));
        for (square, &cell) in self.cells.iter() {
            if square != target {
                commands.entity(cell).remove::<CellHovered>();
            }
        }
    }
}

/// Puts the crosshair on the first square when a board is given [`Targeting`].
fn on_targeting_added(added: On<Add, Targeting>, boards: Query<&Board>, mut commands: Commands) {
    if let Ok(board) = boards.get(added.entity) {
        board.move_crosshair(Square::default(), &mut commands);
    }
}

/// Empties the text field on [`SubmitTarget`], and passes what was in it to the game as [`TargetSubmitted`].
fn on_submit_target(_: On<SubmitTarget>, board: Single<(Entity, &mut Targeting)>, mut commands: Commands) {
    let (entity, mut targeting) = board.into_inner();
    let text = std::mem::take(&mut targeting.typed_text);
    let typed_text = if text.trim().is_empty() { None } else { Some(text) };
    commands.trigger(TargetSubmitted { entity, typed_text });
}

/// Moves the crosshair to a cell that is clicked, and discards anything that was typed.
fn on_cell_clicked(
    click: On<CellClicked>,
    board: Single<(&Board, &mut Targeting)>,
    cells: Query<&Cell>,
    mut commands: Commands,
) {
    let (board, mut targeting) = board.into_inner();
    targeting.typed_text.clear();
    targeting.is_using_arrows = false;

    if let Ok(cell) = cells.get(click.cell) {
        board.move_crosshair(cell.square, &mut commands);
    }
}

/// Moves the crosshair with the arrows and submits it with Enter, while the board has the keyboard focus.
fn target_by_keys(
    mut commands: Commands,
    actions: Res<Actions>,
    board: Single<(&Board, &mut Targeting)>,
    crosshair: Single<&Cell, With<Crosshair>>,
    mut status: ResMut<StatusLine>,
) {
    let (board, mut targeting) = board.into_inner();
    let pressed_heading = Heading::ALL
        .into_iter()
        .find(|&heading| actions.pressed_or_repeated(Action::Move(heading)));

    if let Some(heading) = pressed_heading {
        targeting.typed_text.clear();
        targeting.handle_text_changed(board, &mut status, &mut commands);
        targeting.is_using_arrows = true;

        // At the edge of the board the crosshair stays where it is.
        let next_square = board.cells.size().step(crosshair.square, heading);
        board.move_crosshair(next_square.unwrap_or(crosshair.square), &mut commands);
    } else if actions.just_pressed(Action::Confirm) {
        commands.trigger(SubmitTarget);
    }
}

/// Sets the [`BoardFocus`] in every frame. A zoomed view follows the crosshair, and the labels that are highlighted are
/// those of the hovered cell, or else those of a visible crosshair.
fn follow_crosshair(
    board: Single<(&Targeting, &mut BoardFocus)>,
    crosshair: Single<&Cell, With<Crosshair>>,
    hovered_cell: Option<Single<&Cell, With<CellHovered>>>,
) {
    let (targeting, mut focus) = board.into_inner();
    let highlighted_square = match hovered_cell {
        Some(cell) => Some(cell.square),
        None if targeting.shows_crosshair => Some(crosshair.square),
        None => None,
    };
    *focus = BoardFocus {
        highlighted_square,
        follow_point: Some(square_centre(crosshair.square)),
    };
}
