//! The pieces of layout that several tabs of Records share.

use crate::window::i18n::Phrase;
use crate::window::ui::layout::{self, Edge, StripSize, edge_strip, full_height_panel};
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use bevy_egui::egui::Ui;

/// The width, in points, below which a list is narrow. A narrow list spreads each row over more lines.
pub const MIN_WIDE_LIST_WIDTH: f32 = 400.0;

/// A list's part of the height in a portrait window.
const PORTRAIT_LIST_HEIGHT: StripSize = StripSize::Fraction(0.44);

/// Takes the space for a list, and calls `draw_list` in it. That is a strip of this width at the left of the page, or
/// in a portrait window the top of the page.
pub fn draw_list_pane(ui: &mut Ui, width: StripSize, draw_list: impl FnOnce(&mut Ui)) {
    if WindowShape::of(ui) == WindowShape::Portrait {
        edge_strip(ui, Edge::Top, PORTRAIT_LIST_HEIGHT, draw_list);
    } else {
        edge_strip(ui, Edge::Left, width, draw_list);
    }
}

/// Fills the remaining space with a panel that says why there is nothing to show.
pub fn draw_empty_message(ui: &mut Ui, message: Phrase) {
    full_height_panel(ui, |ui| layout::centred(ui, |ui| TextStyle::PROSE.show(ui, message)));
}
