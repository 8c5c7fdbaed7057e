//! The look, and the few things that every page is built from. Measures in points stay on this floor.

pub mod art;
pub mod button;
pub mod camera;
pub mod cards;
pub mod compass;
pub mod controls;
pub mod fleet_list;
mod focus;
pub mod fonts;
pub mod graph;
pub mod layout;
pub mod line_breaks;
pub mod page;
mod panel_background;
pub mod pass_input;
pub mod pictures;
pub mod qr;
pub mod responsive;
pub mod sketch;
pub mod text;
pub mod text_field;
pub mod text_scale;
pub mod theme;
pub mod toolbar;
mod warning_strip;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        EguiPrimaryContextPass,
        (UiSet::Prepare, UiSet::Page, UiSet::Dialog, UiSet::AfterLayout).chain(),
    );
    app.add_plugins((
        theme::plugin,
        fonts::plugin,
        page::plugin,
        panel_background::plugin,
        warning_strip::plugin,
    ));
    app.add_plugins((button::plugin, focus::plugin));
}

/// The order of egui's pass.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum UiSet {
    Prepare,
    Page,
    Dialog,
    /// Sprites go where the page has left room for them.
    AfterLayout,
}
