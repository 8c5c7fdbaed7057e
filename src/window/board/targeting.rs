//! The input system of a board that is aimed at: by a click or a tap, by the arrows and Enter, or by typing.

use super::cell::{Board, BoardFocus, Cell, CellHovered, Crosshair};
use super::pointing::CellClicked;
use crate::window::app::notices::StatusLine;
use crate::window::app::states::FrameSet;
use crate::window::input::{Action, Actions, board_has_keyboard_focus};
use crate::window::ui::art::square_centre;
use bevy::prelude::*;
use dead_reckoning::rules::grid::{Heading, Square};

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

/// On a board that takes targets.
#[derive(Component)]
pub struct Targeting {
    /// The text field's.
    pub typed_text: String,
    pub shows_crosshair: bool,
    /// The arrows were the last to move the sight.
    pub is_using_arrows: bool,
    /// The square that some typed text is about, so that the sight can go there.
    parse_square: fn(&str) -> Option<Square>,
}

/// Enter, or the button that stands for it.
#[derive(Event)]
pub(super) struct SubmitTarget;

/// A target was submitted on this board.
#[derive(EntityEvent)]
pub struct TargetSubmitted {
    pub entity: Entity,
    /// `None` if the field was empty. Then it is the [`Crosshair`] that is meant.
    pub typed_text: Option<String>,
}

impl Targeting {
    pub fn new(read: fn(&str) -> Option<Square>) -> Self {
        Self {
            typed_text: String::new(),
            shows_crosshair: true,
            is_using_arrows: false,
            parse_square: read,
        }
    }

    /// The sight follows what is typed, and an old refusal makes way.
    pub fn handle_text_changed(&mut self, board: &Board, status: &mut StatusLine, commands: &mut Commands) {
        self.is_using_arrows = false;
        if matches!(status, StatusLine::Error(_)) {
            *status = StatusLine::Empty;
        }
        if let Some(square) =
            (self.parse_square)(&self.typed_text).filter(|&square| board.cells.size().contains(square))
        {
            board.move_crosshair(square, commands);
        }
    }
}

impl Board {
    /// A pointer at rest elsewhere stops lighting its row and column.
    pub fn move_crosshair(&self, target: Square, commands: &mut Commands) {
        self.set_on_cells(commands, |square| (square == target).then_some(Crosshair));
        for (_, &cell) in self.cells.iter().filter(|&(square, _)| square != target) {
            commands.entity(cell).remove::<CellHovered>();
        }
    }
}

fn on_targeting_added(added: On<Add, Targeting>, boards: Query<&Board>, mut commands: Commands) {
    boards
        .get(added.entity)
        .into_iter()
        .for_each(|board| board.move_crosshair(Square::default(), &mut commands));
}

/// It always clears the field.
fn on_submit_target(_: On<SubmitTarget>, board: Single<(Entity, &mut Targeting)>, mut commands: Commands) {
    let (entity, mut targeting) = board.into_inner();
    let typed = Some(std::mem::take(&mut targeting.typed_text)).filter(|typed| !typed.trim().is_empty());
    commands.trigger(TargetSubmitted {
        entity,
        typed_text: typed,
    });
}

fn on_cell_clicked(
    click: On<CellClicked>,
    board: Single<(&Board, &mut Targeting)>,
    cells: Query<&Cell>,
    mut commands: Commands,
) {
    let (board, mut targeting) = board.into_inner();
    (targeting.typed_text, targeting.is_using_arrows) = default();
    cells
        .get(click.cell)
        .into_iter()
        .for_each(|cell| board.move_crosshair(cell.square, &mut commands));
}

fn target_by_keys(
    mut commands: Commands,
    actions: Res<Actions>,
    board: Single<(&Board, &mut Targeting)>,
    sight: Single<&Cell, With<Crosshair>>,
    mut status: ResMut<StatusLine>,
) {
    let (board, mut targeting) = board.into_inner();
    if let Some(heading) = Heading::ALL
        .into_iter()
        .find(|&heading| actions.pressed_or_repeated(Action::Move(heading)))
    {
        targeting.typed_text.clear();
        targeting.handle_text_changed(board, &mut status, &mut commands);
        targeting.is_using_arrows = true;
        board.move_crosshair(
            board.cells.size().step(sight.square, heading).unwrap_or(sight.square),
            &mut commands,
        );
    } else if actions.just_pressed(Action::Confirm) {
        commands.trigger(SubmitTarget);
    }
}

fn follow_crosshair(
    board: Single<(&Targeting, &mut BoardFocus)>,
    sight: Single<&Cell, With<Crosshair>>,
    hovered: Option<Single<&Cell, With<CellHovered>>>,
) {
    let (targeting, mut focus) = board.into_inner();
    let lit = hovered
        .map(|cell| cell.square)
        .or(targeting.shows_crosshair.then_some(sight.square));
    *focus = BoardFocus {
        highlighted_square: lit,
        follow_point: Some(square_centre(sight.square)),
    };
}
