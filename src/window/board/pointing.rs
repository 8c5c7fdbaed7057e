//! Resolves the pointer to a [`Cell`] entity.

use super::{
    cell::{Board, Cell, Hovered, MainBoard},
    frame::OnScreen,
};
use crate::window::{
    input::{Actions, board_has_the_keys},
    shell::states::Step,
};
use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hover.after(Step::Gather).before(Step::Input).run_if(board_has_the_keys));
}

/// The one cell under the pointer is [`Hovered`], unless a warning lies over it.
fn hover(
    mut commands: Commands,
    actions: Res<Actions>,
    board: Single<(&Board, &OnScreen), With<MainBoard>>,
    hovered: Query<Entity, (With<Cell>, With<Hovered>)>,
    mut context: Single<&mut EguiContext>,
) {
    if !actions.used_pointer {
        return;
    }
    let (board, OnScreen(frame)) = *board;
    let is_uncovered =
        |at: &egui::Pos2| context.get_mut().layer_id_at(*at).is_none_or(|layer| layer.order == egui::Order::Background);
    hovered.iter().for_each(|cell| _ = commands.entity(cell).remove::<Hovered>());
    if let Some(square) = actions.pointer.filter(is_uncovered).and_then(|at| frame.as_ref()?.square_at(at)) {
        commands.entity(board.cells[square]).insert(Hovered);
    }
}
