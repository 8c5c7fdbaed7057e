//! A picture with words: under it where there is height, and beside it where there is width.

use super::button::Button;
use super::layout::{self, Edge, StripSize, edge_strip};
use super::pass_input::{keycap_label, show_keycap};
use super::sketch::BoardSketch;
use super::text::TextStyle;
use super::theme::{self, size};
use super::{pictures, text_scale};
use crate::window::i18n::Phrase;
use crate::window::input::Action;
use bevy_egui::egui::{Align, Layout, Ui, vec2};

const TITLE_HEIGHT: f32 = 32.0;
/// A card this many times as wide as it is high has its picture at the left.
const WIDE_ASPECT_RATIO: f32 = 1.5;
const PICTURE_WIDTH_FRACTION: f32 = 0.42;

/// A game to choose, with its key. Returns whether it was chosen.
pub fn game_card(ui: &mut Ui, number: u8, is_first: bool, name: Phrase, about: Phrase, picture: &BoardSketch) -> bool {
    let is_wide = ui.available_width() > ui.available_height() * WIDE_ASPECT_RATIO;
    Button::new(&name)
        .shortcut(Action::PickNumber(number))
        .initial_focus(is_first)
        .show_as_card(ui, size::PANEL_PADDING.resolve(ui), |ui| {
            let room_for_prose = ui.available_height() - TITLE_HEIGHT - 2.0;
            let words = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                let cap = |ui: &mut Ui| {
                    keycap_label(ui, Action::PickNumber(number))
                        .iter()
                        .for_each(|cap| show_keycap(ui, cap, theme::DIM_TEXT))
                };
                layout::split_row(ui, TITLE_HEIGHT, cap, |ui| TextStyle::TITLE.show_one_line(ui, &name));
                let fits = || TextStyle::PROSE.height(ui, &about) <= room_for_prose;
                let factor =
                    text_scale::largest_fitting(ui, if is_wide { text_scale::requested(ui) } else { 1.0 }, fits);
                text_scale::scaled(ui, factor, |ui| TextStyle::PROSE.show(ui, &about));
            };
            if is_wide {
                edge_strip(ui, Edge::Left, StripSize::Fraction(PICTURE_WIDTH_FRACTION), |ui| {
                    let height = pictures::sketch_size(ui, picture).y;
                    layout::centred_box(ui, vec2(f32::INFINITY, height + 1.0), |ui| {
                        pictures::show_sketch(ui, picture)
                    });
                });
                layout::vertically_centred(ui, Align::Min, words);
            } else {
                // Cards side by side have pictures of one height, if their words are of a usual length.
                let lines = TextStyle::PROSE
                    .height(ui, &about)
                    .max(4.0 * TextStyle::PROSE.height(ui, ""));
                let room = vec2(
                    ui.available_width(),
                    ui.available_height() - TITLE_HEIGHT - lines - 1.5 * size::ITEM_SPACING,
                );
                ui.allocate_ui(room, |ui| pictures::show_sketch(ui, picture));
                words(ui);
            }
        })
}

/// A lesson in a panel as high as it needs to be.
pub fn horizontal_lesson(ui: &mut Ui, title: &Phrase, text: &Phrase, picture: &BoardSketch) {
    layout::panel(ui, |ui| {
        ui.horizontal_top(|ui| {
            let room = vec2(
                (ui.available_width() * PICTURE_WIDTH_FRACTION).min(size::PICTURE_HEIGHT),
                size::PICTURE_HEIGHT,
            );
            ui.allocate_ui_with_layout(room, Layout::top_down(Align::Min), |ui| {
                pictures::show_sketch(ui, picture)
            });
            ui.vertical(|ui| {
                TextStyle::HEADING.show(ui, title);
                TextStyle::PROSE.show(ui, text);
            });
        });
    });
}

/// A lesson in a panel that fills what is left.
pub fn vertical_lesson(ui: &mut Ui, title: &Phrase, text: &Phrase, picture: &BoardSketch) {
    layout::full_height_panel(ui, |ui| {
        pictures::show_sketch(ui, picture);
        TextStyle::HEADING.show(ui, title);
        layout::scrollable_text(ui, |ui| TextStyle::PROSE.show(ui, text));
    });
}
