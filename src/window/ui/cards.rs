//! A picture with words: under it where there is height, and beside it where there is width.

use super::button::Button;
use super::keys::{cap_of, keycap};
use super::layout::{self, Edge, Extent, side};
use super::sketch::Sketch;
use super::text::Text;
use super::theme::{self, size};
use super::{pictures, text_size};
use crate::window::input::Action;
use crate::window::words::Phrase;
use bevy_egui::egui::{Align, Layout, Ui, vec2};

const TITLE_HEIGHT: f32 = 32.0;
/// A card this many times as wide as it is high has its picture at the left.
const WIDE: f32 = 1.5;
const PICTURES_SHARE: f32 = 0.42;

/// A game to choose, with its key. Returns whether it was chosen.
pub fn game(ui: &mut Ui, number: u8, is_first: bool, name: Phrase, about: Phrase, picture: &Sketch) -> bool {
    let is_wide = ui.available_width() > ui.available_height() * WIDE;
    Button::new(&name).key(Action::Pick(number)).first(is_first).card(ui, size::PADDING.at(ui), |ui| {
        let room_for_prose = ui.available_height() - TITLE_HEIGHT - 2.0;
        let words = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let cap = |ui: &mut Ui| cap_of(ui, Action::Pick(number)).iter().for_each(|cap| keycap(ui, cap, theme::DIM));
            layout::row(ui, TITLE_HEIGHT, cap, |ui| Text::TITLE.line(ui, &name));
            let fits = || Text::PROSE.height(ui, &about) <= room_for_prose;
            let factor = text_size::largest(ui, if is_wide { text_size::wanted(ui) } else { 1.0 }, fits);
            text_size::scaled(ui, factor, |ui| Text::PROSE.show(ui, &about));
        };
        if is_wide {
            side(ui, Edge::Left, Extent::Share(PICTURES_SHARE), |ui| {
                let height = pictures::sketch_size(ui, picture).y;
                layout::middle(ui, vec2(f32::INFINITY, height + 1.0), |ui| pictures::sketch(ui, picture));
            });
            layout::halfway_down(ui, Align::Min, words);
        } else {
            // Cards side by side have pictures of one height, if their words are of a usual length.
            let lines = Text::PROSE.height(ui, &about).max(4.0 * Text::PROSE.height(ui, ""));
            let room = vec2(ui.available_width(), ui.available_height() - TITLE_HEIGHT - lines - 1.5 * size::SPACE);
            ui.allocate_ui(room, |ui| pictures::sketch(ui, picture));
            words(ui);
        }
    })
}

/// A lesson in a panel as high as it needs to be.
pub fn lesson_in_a_row(ui: &mut Ui, title: &Phrase, text: &Phrase, picture: &Sketch) {
    layout::panel(ui, |ui| {
        ui.horizontal_top(|ui| {
            let room = vec2((ui.available_width() * PICTURES_SHARE).min(size::FIGURE), size::FIGURE);
            ui.allocate_ui_with_layout(room, Layout::top_down(Align::Min), |ui| pictures::sketch(ui, picture));
            ui.vertical(|ui| {
                Text::HEADING.show(ui, title);
                Text::PROSE.show(ui, text);
            });
        });
    });
}

/// A lesson in a panel that fills what is left.
pub fn lesson_in_a_column(ui: &mut Ui, title: &Phrase, text: &Phrase, picture: &Sketch) {
    layout::tall_panel(ui, |ui| {
        pictures::sketch(ui, picture);
        Text::HEADING.show(ui, title);
        layout::reading(ui, |ui| Text::PROSE.show(ui, text));
    });
}
