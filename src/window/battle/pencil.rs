//! Pencil marks: the player's own notes on squares of the enemy's board. They are saved with the game.

use super::CurrentBattle;
use super::curtain::Curtain;
use crate::window::app::states::FrameSet;
use crate::window::board::cell::{Board, CellPencilMark, MainBoard};
use crate::window::board::pointing::PencilUsed;
use bevy::prelude::*;

/// Adds the system that shows the marks. `setup.rs` attaches [`on_pencil_used`].
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_pencil_marks.in_set(FrameSet::UpdateDisplay));
}

/// When the pencil is used on a square that can still be fired at, changes its mark to the next kind.
pub fn on_pencil_used(pencil: On<PencilUsed>, game: Single<(&mut CurrentBattle, &Curtain)>) {
    let (mut game, curtain) = game.into_inner();
    let viewer = curtain.viewer();
    if game.battle().hit_miss(viewer).check_aim(pencil.square).is_ok() {
        game.cycle_pencil_mark(viewer, pencil.square);
    }
}

/// Matches the game when it or its curtain has changed.
type GameOrCurtainChanged = Or<(Changed<CurrentBattle>, Changed<Curtain>)>;

/// Puts the viewer's marks on the enemy's board whenever they may have changed.
///
/// None is shown once the game is over, nor while the curtain is down, when the other player may be looking.
fn show_pencil_marks(
    mut commands: Commands,
    game: Single<(&CurrentBattle, &Curtain), GameOrCurtainChanged>,
    board: Single<&Board, With<MainBoard>>,
) {
    let (game, curtain) = *game;
    if curtain.is_down() || game.state().outcome().is_some() {
        board.remove_from_cells::<CellPencilMark>(&mut commands);
        return;
    }

    let marks = &game.header().pencil;
    board.set_on_cells(&mut commands, |square| {
        marks.mark_at(curtain.viewer(), square).map(CellPencilMark)
    });
}
