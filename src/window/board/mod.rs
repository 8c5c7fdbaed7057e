//! A board that knows no game: cells to point at, sprites that follow them, and the panels that every game has.

pub mod animation;
pub mod cell;
pub mod dialogs;
pub mod effects;
pub mod geometry;
pub mod hud;
pub mod log;
mod minimap;
pub mod particles;
pub mod pointing;
pub mod prompt_bar;
pub mod result_panel;
pub mod sharing;
pub mod shell_flight;
pub mod sprite_images;
mod sprite_sync;
pub mod targeting;
mod view;
pub mod win_summary;
pub mod zoom;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        pointing::plugin,
        targeting::plugin,
        zoom::plugin,
        sprite_sync::plugin,
        view::plugin,
    ));
    app.add_plugins((
        shell_flight::plugin,
        particles::plugin,
        dialogs::plugin,
        win_summary::plugin,
        sharing::plugin,
    ));
}
