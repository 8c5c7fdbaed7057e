//! A board that knows no game: cells to point at, sprites that follow them, and the panels that every game has.

pub mod afterword;
pub mod bar;
pub mod cell;
pub mod dialogs;
mod dressing;
pub mod effects;
pub mod ending;
pub mod frame;
pub mod hud;
pub mod images;
pub mod log;
mod minimap;
pub mod particles;
pub mod playback;
pub mod pointing;
pub mod sharing;
pub mod shells;
pub mod targeting;
mod view;
pub mod zoom;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pointing::plugin, targeting::plugin, zoom::plugin, dressing::plugin, view::plugin));
    app.add_plugins((shells::plugin, particles::plugin, dialogs::plugin, afterword::plugin, sharing::plugin));
}
