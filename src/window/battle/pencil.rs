//! Pencil marks on the other side's waters, which are saved with the game.

use super::CurrentBattle;
use super::curtain::Curtain;
use crate::window::board::cell::{Board, MainBoard, Pencilled};
use crate::window::board::pointing::PencilUsed;
use crate::window::shell::states::Step;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_marks.in_set(Step::Show));
}

pub fn use_pencil(used: On<PencilUsed>, game: Single<(&mut CurrentBattle, &Curtain)>) {
    let (mut game, curtain) = game.into_inner();
    if game.battle().hit_miss(curtain.viewer()).check_aim(used.square).is_ok() {
        game.pencil(curtain.viewer(), used.square);
    }
}

type Changing = Or<(Changed<CurrentBattle>, Changed<Curtain>)>;

/// One player's guesses are not for the other to see.
fn show_marks(
    mut commands: Commands,
    game: Single<(&CurrentBattle, &Curtain), Changing>,
    board: Single<&Board, With<MainBoard>>,
) {
    let (game, curtain) = *game;
    let is_shown = curtain.down_for.is_none() && game.state().outcome().is_none();
    board.set(&mut commands, |square| {
        game.header().pencil.at(curtain.viewer(), square).filter(|_| is_shown).map(Pencilled)
    });
}
