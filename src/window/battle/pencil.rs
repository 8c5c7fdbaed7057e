//! Pencil marks on the other side's waters, which are saved with the game.

use super::CurrentBattle;
use super::curtain::Curtain;
use crate::window::app::states::FrameSet;
use crate::window::board::cell::{Board, CellPencilMark, MainBoard};
use crate::window::board::pointing::PencilUsed;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_pencil_marks.in_set(FrameSet::UpdateDisplay));
}

pub fn on_pencil_used(used: On<PencilUsed>, game: Single<(&mut CurrentBattle, &Curtain)>) {
    let (mut game, curtain) = game.into_inner();
    if game.battle().hit_miss(curtain.viewer()).check_aim(used.square).is_ok() {
        game.cycle_pencil_mark(curtain.viewer(), used.square);
    }
}

type PencilChangedFilter = Or<(Changed<CurrentBattle>, Changed<Curtain>)>;

/// One player's guesses are not for the other to see.
fn show_pencil_marks(
    mut commands: Commands,
    game: Single<(&CurrentBattle, &Curtain), PencilChangedFilter>,
    board: Single<&Board, With<MainBoard>>,
) {
    let (game, curtain) = *game;
    let is_shown = curtain.waiting_for.is_none() && game.state().outcome().is_none();
    board.set_on_cells(&mut commands, |square| {
        game.header()
            .pencil
            .mark_at(curtain.viewer(), square)
            .filter(|_| is_shown)
            .map(CellPencilMark)
    });
}
