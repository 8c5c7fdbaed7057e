//! The input system of a board that is aimed at: by a click or a tap, by the arrows and Enter, or by typing.

use super::cell::{Board, Cell, Focus, Hovered, Sight};
use super::pointing::CellClicked;
use crate::window::input::{Action, Actions, board_has_the_keys};
use crate::window::shell::notices::Status;
use crate::window::shell::states::Step;
use crate::window::ui::art::centre_of;
use bevy::prelude::*;
use dead_reckoning::rules::grid::{Heading, Square};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(give_sight).add_observer(target_by_pointer).add_observer(submit);
    app.add_systems(Update, target_by_keys.in_set(Step::Input).run_if(board_has_the_keys));
    app.add_systems(Update, follow_sight.in_set(Step::Dress));
}

/// On a board that takes targets.
#[derive(Component)]
pub struct Targeting {
    /// The text field's.
    pub typed: String,
    pub shows_sight: bool,
    /// The arrows were the last to move the sight.
    pub by_arrows: bool,
    /// The square that some typed text is about, so that the sight can go there.
    read: fn(&str) -> Option<Square>,
}

/// Enter, or the button that stands for it.
#[derive(Event)]
pub(super) struct Submit;

/// A target was submitted on this board.
#[derive(EntityEvent)]
pub struct Entered {
    pub entity: Entity,
    /// `None` if the field was empty. Then it is the [`Sight`] that is meant.
    pub typed: Option<String>,
}

impl Targeting {
    pub fn new(read: fn(&str) -> Option<Square>) -> Self {
        Self { typed: String::new(), shows_sight: true, by_arrows: false, read }
    }

    /// The sight follows what is typed, and an old refusal makes way.
    pub fn note_typing(&mut self, board: &Board, status: &mut Status, commands: &mut Commands) {
        self.by_arrows = false;
        if matches!(status, Status::Refusal(_)) {
            *status = Status::Quiet;
        }
        if let Some(square) = (self.read)(&self.typed).filter(|&square| board.cells.size().contains(square)) {
            board.aim_at(square, commands);
        }
    }
}

impl Board {
    /// A pointer at rest elsewhere stops lighting its row and column.
    pub fn aim_at(&self, target: Square, commands: &mut Commands) {
        self.set(commands, |square| (square == target).then_some(Sight));
        for (_, &cell) in self.cells.iter().filter(|&(square, _)| square != target) {
            commands.entity(cell).remove::<Hovered>();
        }
    }
}

fn give_sight(added: On<Add, Targeting>, boards: Query<&Board>, mut commands: Commands) {
    boards.get(added.entity).into_iter().for_each(|board| board.aim_at(Square::default(), &mut commands));
}

/// It always clears the field.
fn submit(_: On<Submit>, board: Single<(Entity, &mut Targeting)>, mut commands: Commands) {
    let (entity, mut targeting) = board.into_inner();
    let typed = Some(std::mem::take(&mut targeting.typed)).filter(|typed| !typed.trim().is_empty());
    commands.trigger(Entered { entity, typed });
}

fn target_by_pointer(
    click: On<CellClicked>,
    board: Single<(&Board, &mut Targeting)>,
    cells: Query<&Cell>,
    mut commands: Commands,
) {
    let (board, mut targeting) = board.into_inner();
    (targeting.typed, targeting.by_arrows) = default();
    cells.get(click.cell).into_iter().for_each(|cell| board.aim_at(cell.square, &mut commands));
}

fn target_by_keys(
    mut commands: Commands,
    actions: Res<Actions>,
    board: Single<(&Board, &mut Targeting)>,
    sight: Single<&Cell, With<Sight>>,
    mut status: ResMut<Status>,
) {
    let (board, mut targeting) = board.into_inner();
    if let Some(heading) = Heading::ALL.into_iter().find(|&heading| actions.has(Action::Move(heading))) {
        targeting.typed.clear();
        targeting.note_typing(board, &mut status, &mut commands);
        targeting.by_arrows = true;
        board.aim_at(board.cells.size().step(sight.square, heading).unwrap_or(sight.square), &mut commands);
    } else if actions.has_fresh(Action::Confirm) {
        commands.trigger(Submit);
    }
}

fn follow_sight(
    board: Single<(&Targeting, &mut Focus)>,
    sight: Single<&Cell, With<Sight>>,
    hovered: Option<Single<&Cell, With<Hovered>>>,
) {
    let (targeting, mut focus) = board.into_inner();
    let lit = hovered.map(|cell| cell.square).or(targeting.shows_sight.then_some(sight.square));
    *focus = Focus { lit, followed: Some(centre_of(sight.square)) };
}
