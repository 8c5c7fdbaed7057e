//! The theme, the fonts, and the widgets and layouts that every page is built from.
//!
//! Pages are drawn with egui, which lays out the whole window anew in each *pass*. A frame usually has one pass, and
//! has another when a layout needs to know its own size. Sizes are in egui's *points* unless they say otherwise.
//!
//! A widget is given a `Ui` and cannot reach Bevy's resources, so what widgets share is kept in egui's memory. That is
//! a map keyed by an id and a type, in which `Id::NULL` holds the one value of a type that belongs to no widget.

pub mod art;
mod art_textures;
pub mod button;
pub mod camera;
pub mod cards;
pub mod compass;
pub mod controls;
mod egui_input;
pub mod fleet_list;
mod focus;
pub mod fonts;
pub mod graph;
pub mod keycap;
pub mod layout;
pub mod line_breaks;
mod menu_background;
pub mod page;
mod panel_background;
pub mod pass_input;
pub mod pictures;
pub mod progress_dots;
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

/// Orders the [`UiSet`]s, and adds the systems that the widgets rely on.
pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        EguiPrimaryContextPass,
        (UiSet::Prepare, UiSet::Page, UiSet::Dialog, UiSet::AfterLayout).chain(),
    );
    app.add_plugins((
        theme::plugin,
        fonts::plugin,
        egui_input::plugin,
        panel_background::plugin,
        warning_strip::plugin,
        button::plugin,
        focus::plugin,
    ));
}

/// The stages of one egui pass, in the order in which they run.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum UiSet {
    /// Stores this pass's input, language and text scale in egui's memory.
    Prepare,
    /// Draws the current screen.
    Page,
    /// Draws what lies over the page: a dialog or a warning.
    Dialog,
    /// Uses the finished layout, for example to move sprites to the space that the page has left for them.
    AfterLayout,
}
