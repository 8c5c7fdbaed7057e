//! Panels that pair a picture of a board with text: the cards that choose a game, and the lessons of How to play.

use super::button::Button;
use super::keycap::{keycap_label, show_keycap};
use super::layout::{self, Edge, StripSize, edge_strip};
use super::sketch::BoardSketch;
use super::text::TextStyle;
use super::theme::{self, size};
use super::{pictures, text_scale};
use crate::window::i18n::Phrase;
use crate::window::input::Action;
use bevy_egui::egui::{Align, Layout, Ui, vec2};

const TITLE_HEIGHT: f32 = 32.0;
/// The space between a card's title and its description.
const TITLE_GAP: f32 = 2.0;
/// A card that is more than this many times as wide as it is high has its picture at the left, and not on top.
const WIDE_ASPECT_RATIO: f32 = 1.5;
/// The fraction of the width that a picture at the left takes.
const PICTURE_WIDTH_FRACTION: f32 = 0.42;
/// A picture on top leaves space for at least this many lines, so that cards side by side have pictures of one height.
const RESERVED_DESCRIPTION_LINES: f32 = 4.0;

/// Draws a card that fills the remaining space, with `number` as its shortcut. Returns whether it was pressed.
pub fn game_card(
    ui: &mut Ui,
    number: u8,
    has_initial_focus: bool,
    name: Phrase,
    description: Phrase,
    picture: &BoardSketch,
) -> bool {
    let is_wide = ui.available_width() > ui.available_height() * WIDE_ASPECT_RATIO;
    let card = GameCard {
        shortcut: Action::PickNumber(number),
        name,
        description,
        picture,
    };

    let button = Button::new(&card.name)
        .shortcut(card.shortcut)
        .initial_focus(has_initial_focus);
    button.show_as_card(ui, size::PANEL_PADDING.resolve(ui), |ui| {
        let max_description_height = ui.available_height() - TITLE_HEIGHT - TITLE_GAP;
        if is_wide {
            card.show_picture_at_left(ui);
            layout::vertically_centred(ui, Align::Min, |ui| {
                card.show_text(ui, text_scale::requested(ui), max_description_height);
            });
        } else {
            card.show_picture_on_top(ui);
            card.show_text(ui, 1.0, max_description_height);
        }
    })
}

/// The contents of a [`game_card`].
struct GameCard<'a> {
    shortcut: Action,
    name: Phrase,
    description: Phrase,
    picture: &'a BoardSketch,
}

impl GameCard<'_> {
    fn show_picture_at_left(&self, ui: &mut Ui) {
        edge_strip(ui, Edge::Left, StripSize::Fraction(PICTURE_WIDTH_FRACTION), |ui| {
            // The spare point keeps the picture from being rounded down to a smaller size inside the box.
            let height = pictures::sketch_size(ui, self.picture).y + 1.0;
            layout::centred_box(ui, vec2(f32::INFINITY, height), |ui| {
                pictures::show_sketch(ui, self.picture);
            });
        });
    }

    fn show_picture_on_top(&self, ui: &mut Ui) {
        let line_height = TextStyle::PROSE.height(ui, "");
        let description_height = TextStyle::PROSE
            .height(ui, &self.description)
            .max(RESERVED_DESCRIPTION_LINES * line_height);
        let height = ui.available_height() - TITLE_HEIGHT - description_height - 1.5 * size::ITEM_SPACING;
        ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
            pictures::show_sketch(ui, self.picture);
        });
    }

    /// Draws the name with its keycap, and under them the description, enlarged as far as both limits allow.
    fn show_text(&self, ui: &mut Ui, max_scale: f32, max_description_height: f32) {
        ui.spacing_mut().item_spacing.y = TITLE_GAP;

        let add_keycap = |ui: &mut Ui| {
            if let Some(keycap) = keycap_label(ui, self.shortcut) {
                show_keycap(ui, &keycap, theme::DIM_TEXT);
            }
        };
        let add_name = |ui: &mut Ui| TextStyle::TITLE.show_one_line(ui, &self.name);
        layout::split_row(ui, TITLE_HEIGHT, add_keycap, add_name);

        let fits = || TextStyle::PROSE.height(ui, &self.description) <= max_description_height;
        let scale = text_scale::largest_fitting(ui, max_scale, fits);
        text_scale::scaled(ui, scale, |ui| TextStyle::PROSE.show(ui, &self.description));
    }
}

/// Draws a lesson with its picture at the left, in a panel that is as high as it needs to be.
pub fn horizontal_lesson(ui: &mut Ui, title: &Phrase, text: &Phrase, picture: &BoardSketch) {
    layout::panel(ui, |ui| {
        ui.horizontal_top(|ui| {
            let picture_width = (ui.available_width() * PICTURE_WIDTH_FRACTION).min(size::PICTURE_HEIGHT);
            let picture_size = vec2(picture_width, size::PICTURE_HEIGHT);
            ui.allocate_ui_with_layout(picture_size, Layout::top_down(Align::Min), |ui| {
                pictures::show_sketch(ui, picture);
            });

            ui.vertical(|ui| {
                TextStyle::HEADING.show(ui, title);
                TextStyle::PROSE.show(ui, text);
            });
        });
    });
}

/// Draws a lesson with its picture on top, in a panel that fills the remaining space.
pub fn vertical_lesson(ui: &mut Ui, title: &Phrase, text: &Phrase, picture: &BoardSketch) {
    layout::full_height_panel(ui, |ui| {
        pictures::show_sketch(ui, picture);
        TextStyle::HEADING.show(ui, title);
        layout::scrollable_text(ui, |ui| TextStyle::PROSE.show(ui, text));
    });
}
