//! What Battle, Hunt and Sail share on screen: a board of squares, and the page around it. Nothing here knows the rules
//! of any game.
//!
//! A board is made of Bevy entities and sprites, and the page around it is drawn by egui. In each frame:
//!
//! 1. [`pointing`] and [`targeting`] turn the player's input into events about cells, which a game observes.
//! 2. The game applies a move, and [`animation`] reveals its outcome step by step.
//! 3. The game puts components on the cells (see [`cell`]), and `sprite_sync` makes the sprites match them.
//! 4. The game describes its page to the [`hud`], which lays it out and decides each board's [`geometry`].
//! 5. `view_sync` moves the sprites to that place, and [`sprite_images`] gives them images of the right size.
//!
//! A game teaches with three parts: a [`diagram`] over the board, a [`stepped_hint`], and `hud/lesson_page.rs`.

pub mod animation;
mod axis_labels;
pub mod cell;
pub mod daily_summary;
pub mod diagram;
pub mod dialogs;
pub mod effects;
pub mod geometry;
pub mod hud;
pub mod lettered_rings;
pub mod log;
mod minimap;
pub mod particles;
pub mod pointing;
pub mod prompt_bar;
pub mod result_panel;
pub mod sharing;
pub mod shell_flight;
mod sprite_art;
pub mod sprite_images;
mod sprite_sync;
pub mod stepped_hint;
pub mod targeting;
mod view;
mod view_sync;
pub mod win_summary;
pub mod zoom;
mod zoom_input;

use bevy::prelude::*;

/// Adds the input, the sprites and the dialogs of boards.
///
/// Two plugins are added elsewhere: each game adds [`animation::plugin`] for its own state, and
/// [`sprite_images::plugin`] is added only where there is a real screen.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        pointing::plugin,
        targeting::plugin,
        zoom_input::plugin,
        sprite_sync::plugin,
        view_sync::plugin,
    ));
    app.add_plugins((
        shell_flight::plugin,
        particles::plugin,
        dialogs::plugin,
        win_summary::plugin,
        sharing::plugin,
        stepped_hint::plugin,
    ));
}
