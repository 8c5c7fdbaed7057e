//! The look, and the few things that every page is built from. Measures in points stay on this floor.

pub mod art;
mod backing;
mod button;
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
mod page;
pub mod pictures;
pub mod qr;
pub mod shape;
pub mod sketch;
mod text;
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

/// What nearly every system that draws a page needs.
pub mod prelude {
    pub use super::{
        Layer,
        button::{Button, group},
        cards, controls,
        keys::{cap_of, device, pressed, written},
        layout::{self, Edge, Extent, columns, panel, side, tall_panel, titled_panel},
        lines,
        page::Page,
        pictures,
        shape::{Measure, Shape},
        text::Text,
        text_size,
        theme::{self, size},
        toolbar::{Flow, Tool},
    };
    pub use crate::window::{
        input::{Action, Device},
        shell::states::{Go, Pause, Room, Screen, Step, showing},
        words::{Legible, Phrase, Value, Worded},
    };
    pub use bevy::prelude::*;
    pub use bevy_egui::{
        EguiPrimaryContextPass as Drawing,
        egui::{Align, Color32, Ui},
    };
}
