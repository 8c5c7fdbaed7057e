//! The look, and the few things that every page is built from. Measures in points stay on this floor.

pub mod art;
mod backing;
pub mod button;
pub mod camera;
pub mod cards;
pub mod compass;
pub mod controls;
pub mod field;
pub mod fleet_list;
mod focus;
pub mod graph;
pub mod keys;
pub mod layout;
pub mod lines;
pub mod page;
pub mod pictures;
pub mod qr;
pub mod shape;
pub mod sketch;
pub mod text;
pub mod text_size;
pub mod theme;
pub mod toolbar;
pub mod typefaces;
mod warnings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(EguiPrimaryContextPass, (Layer::Prepare, Layer::Page, Layer::Dialog, Layer::Sprites).chain());
    app.add_plugins((theme::plugin, typefaces::plugin, page::plugin, backing::plugin, warnings::plugin));
    app.add_plugins((button::plugin, focus::plugin));
}

/// The order of egui's pass.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Prepare,
    Page,
    Dialog,
    /// Sprites go where the page has left room for them.
    Sprites,
}
