//! Placing a fleet before a Battle: by clicking and dragging, with the crosshair, by typing a bow and a stern, or at
//! random.
//!
//! `input.rs` and `panels.rs` turn what the player does into calls on the [`PlacementCursor`], which changes the
//! `FleetBuilder` in [`CurrentPlacing`]. `display.rs` shows the result.

mod cursor;
mod display;
mod input;
mod panels;
mod random_placement;
mod ship_tray;

use super::CurrentPlacing;
use crate::window::app::states::FrameSet;
use bevy::prelude::*;
pub use cursor::PlacementCursor;
use display::{play_placement_sound, update_placing_board};
pub use input::{on_cell_clicked, on_target_submitted};

/// Adds the page and the input for placing, and the systems that save and show the fleet.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((panels::plugin, random_placement::plugin, input::plugin));
    app.add_systems(
        Update,
        (save_placed_ships, update_placing_board, play_placement_sound).in_set(FrameSet::UpdateDisplay),
    );
}

/// The fleet that is being placed and its cursor, for a system that changes them.
type PlacingQuery<'w, 's> = Single<'w, 's, (&'static mut CurrentPlacing, &'static mut PlacementCursor)>;

/// Saves each change to the fleet as one step for Undo.
///
/// It waits while a ship is held, because that ship is off the board and may yet go back to where it was.
fn save_placed_ships(game: PlacingQuery) {
    let (mut placing, cursor) = game.into_inner();
    if !cursor.is_holding_ship() && placing.has_uncommitted_change() {
        placing.commit_change();
    }
}
