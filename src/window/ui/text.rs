//! The styles of text, with the ways to measure and draw each, and tooltips.

use super::pass_input::translate;
use super::responsive::ResponsiveSize;
use super::theme::size::MIN_TEXT;
use super::{line_breaks, text_scale, theme};
use crate::window::i18n::MessageArg;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{self, Color32, FontId, Label, Response, RichText, TextFormat, Ui};
use std::ops::RangeInclusive;

/// The height of a line of wrapped text, as a multiple of the font's size.
const LINE_HEIGHT_RATIO: f32 = 1.27;
const CAPTION_LETTER_SPACING: f32 = 0.6;
const MAX_TOOLTIP_WIDTH: f32 = 320.0;

/// A font, a size and a colour for text. Its methods translate a message, and then measure or draw it.
#[derive(Clone, Copy)]
pub struct TextStyle {
    /// The function of `theme` that gives this style's font at any size.
    font_fn: fn(f32) -> FontId,
    /// The font's size before the text scale is applied.
    size: ResponsiveSize,
    colour: Color32,
}

impl TextStyle {
    /// The largest text, for the game's name.
    pub const BANNER: Self = Self {
        font_fn: theme::title_font,
        size: ResponsiveSize(76.0, 58.0, 40.0),
        colour: theme::TEXT,
    };
    /// The word or two that say how a game ended.
    pub const RESULT: Self = Self {
        font_fn: theme::title_font,
        size: ResponsiveSize::fixed(52.0),
        colour: theme::TEXT,
    };
    /// The title of a page, a dialog or a card.
    pub const TITLE: Self = Self {
        font_fn: theme::title_font,
        size: ResponsiveSize(30.0, 26.0, 23.0),
        colour: theme::TEXT,
    };
    /// A heading within a page.
    pub const HEADING: Self = Self {
        font_fn: theme::title_font,
        size: ResponsiveSize(23.0, 20.0, 18.0),
        colour: theme::TEXT,
    };
    /// A large number that is shown with a caption.
    pub const STAT: Self = Self {
        font_fn: theme::strong_font,
        size: ResponsiveSize(28.0, 20.0, 18.0),
        colour: theme::TEXT,
    };
    /// A small heading, such as the name of a setting.
    pub const SUBHEADING: Self = Self {
        font_fn: theme::strong_font,
        size: ResponsiveSize(16.0, 15.0, 15.0),
        colour: theme::TEXT,
    };
    /// Bold text, as on a button or in a text field.
    pub const STRONG: Self = Self {
        font_fn: theme::strong_font,
        size: ResponsiveSize::fixed(14.0),
        colour: theme::TEXT,
    };
    /// The line under a banner.
    pub const SUBTITLE: Self = Self {
        font_fn: theme::body_font,
        size: ResponsiveSize(18.0, 17.0, 15.0),
        colour: theme::DIM_TEXT,
    };
    /// A paragraph, such as a lesson.
    pub const PROSE: Self = Self {
        font_fn: theme::body_font,
        size: ResponsiveSize(15.0, 15.0, 14.0),
        colour: theme::DIM_TEXT,
    };
    /// Ordinary text.
    pub const BODY: Self = Self {
        font_fn: theme::body_font,
        size: ResponsiveSize(14.0, MIN_TEXT, MIN_TEXT),
        colour: theme::TEXT,
    };
    /// Ordinary text of less importance.
    pub const DIM: Self = Self::BODY.coloured(theme::DIM_TEXT);
    /// A caption or a note, in the smallest size.
    pub const SMALL: Self = Self {
        font_fn: theme::body_font,
        size: ResponsiveSize::fixed(MIN_TEXT),
        colour: theme::DIM_TEXT,
    };

    /// Returns this style in another colour.
    pub const fn coloured(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    /// Returns the font's size for this window and the current text scale, in whole points.
    fn font_size(self, context: &egui::Context) -> f32 {
        (self.size.resolve(context) * text_scale::current(context)).round()
    }

    /// Returns the font at its size for this window and the current text scale.
    pub fn font(self, context: &egui::Context) -> FontId {
        (self.font_fn)(self.font_size(context))
    }

    /// Returns the text in this style, for one of egui's own widgets.
    pub fn rich_text(self, ui: &Ui, text: impl MessageArg) -> RichText {
        RichText::new(translate(ui, text))
            .font(self.font(ui))
            .color(self.colour)
    }

    /// Returns this style as the format of one section of a [`LayoutJob`].
    pub fn text_format(self, ui: &Ui) -> TextFormat {
        let line_height = (self.font_size(ui) * LINE_HEIGHT_RATIO).floor();
        TextFormat {
            line_height: Some(line_height),
            ..TextFormat::simple(self.font(ui), self.colour)
        }
    }

    /// Returns the text in this style, ready to be broken into lines.
    pub fn layout_job(self, ui: &Ui, text: impl MessageArg) -> LayoutJob {
        LayoutJob::single_section(translate(ui, text), self.text_format(ui))
    }

    /// Returns the width of the text on one line.
    pub fn width(self, ui: &Ui, text: impl MessageArg) -> f32 {
        let galley = ui
            .painter()
            .layout_no_wrap(translate(ui, text), self.font(ui), self.colour);
        galley.size().x
    }

    /// Returns the height of the text when it is wrapped to the available width. Empty text is one line high.
    pub fn height(self, ui: &Ui, text: impl MessageArg) -> f32 {
        line_breaks::layout_wrapped(ui, self.layout_job(ui, text)).size().y
    }

    /// Returns whether the text fits in `max_lines` of the available width without splitting a word.
    pub fn fits(self, ui: &Ui, text: impl MessageArg, max_lines: usize) -> bool {
        let galley = line_breaks::layout_wrapped(ui, self.layout_job(ui, text));
        galley.rows.len() <= max_lines && !line_breaks::splits_word(&galley)
    }

    /// Returns this style if the text [fits](Self::fits) in it, or else `smaller`.
    pub fn or_smaller(self, smaller: Self, ui: &Ui, text: impl MessageArg, max_lines: usize) -> Self {
        if self.fits(ui, text, max_lines) { self } else { smaller }
    }

    /// Draws the text on as many lines as it takes. Enlarged text is made smaller if a word would be split.
    pub fn show(self, ui: &mut Ui, text: impl MessageArg) {
        let text = text.to_value();
        let keeps_words_whole = || self.fits(ui, &text, usize::MAX);
        let scale = text_scale::largest_fitting(ui, text_scale::current(ui), keeps_words_whole);
        text_scale::scaled(ui, scale, |ui| {
            line_breaks::show_wrapped(ui, self.layout_job(ui, text));
        });
    }

    /// Draws the text on one line. If it is cut short, pointing at it or tapping it shows all of it.
    pub fn show_one_line(self, ui: &mut Ui, text: impl MessageArg) {
        let text = text.to_value();
        let fits = || self.width(ui, &text) <= ui.available_width();
        let scale = text_scale::largest_fitting(ui, text_scale::current(ui), fits);
        let font = text_scale::with_scale(ui, scale, || self.font(ui));
        show_with_row_limit(ui, text, TextFormat::simple(font, self.colour), 1);
    }

    /// Draws the text on as many lines as there is height for. If it is cut short, pointing at it or tapping it shows
    /// all of it.
    pub fn show_truncated(self, ui: &mut Ui, text: impl MessageArg) {
        let line_height = self.height(ui, "");
        let max_rows = (ui.available_height() / line_height).max(1.0) as usize;
        show_with_row_limit(ui, text, self.text_format(ui), max_rows);
    }

    /// Draws a small heading in capitals.
    pub fn show_caption(ui: &mut Ui, text: impl MessageArg, colour: Color32) {
        let caption = RichText::new(to_capitals(&translate(ui, text)))
            .font(theme::strong_font(Self::SMALL.font_size(ui)))
            .color(colour)
            .extra_letter_spacing(CAPTION_LETTER_SPACING);
        ui.add(Label::new(caption).wrap());
    }
}

/// Draws at most `max_rows` lines of the text. If that cuts it short, all of it is in a tooltip.
fn show_with_row_limit(ui: &mut Ui, text: impl MessageArg, format: TextFormat, max_rows: usize) {
    let text = translate(ui, text);
    let mut job = LayoutJob::single_section(text.clone(), format);
    job.wrap = TextWrapping {
        max_rows,
        break_anywhere: max_rows == 1,
        ..Default::default()
    };

    let galley = line_breaks::layout_wrapped(ui, job);
    let response = ui.add(Label::new(galley.clone()).show_tooltip_when_elided(false));
    if galley.elided {
        show_tooltip(&response, text);
    }
}

/// Converts text to upper case, except for Georgian letters: few fonts have the capitals that Unicode gives them.
fn to_capitals(text: &str) -> String {
    const GEORGIAN_LETTERS: RangeInclusive<char> = 'ა'..='ჿ';

    let mut capitals = String::new();
    for character in text.chars() {
        if GEORGIAN_LETTERS.contains(&character) {
            capitals.push(character);
        } else {
            capitals.extend(character.to_uppercase());
        }
    }
    capitals
}

/// Shows a tooltip while the pointer is over a widget, and from a tap on the widget until the next press.
pub fn show_tooltip(response: &Response, text: impl MessageArg) {
    let context = &response.ctx;
    let pointer = context.input(|input| input.pointer.clone());

    // Whether the widget has been tapped is remembered under this id, which is also the tooltip's.
    let id = response.id.with("tapped");
    let was_tapped = context.data(|data| data.get_temp(id)).unwrap_or(false);
    let is_still_tapped = was_tapped && !pointer.any_pressed();
    let is_newly_tapped = pointer.any_click() && response.contains_pointer();
    let is_tapped = is_still_tapped || is_newly_tapped;
    context.data_mut(|data| data.insert_temp(id, is_tapped));

    // A finger that has lifted leaves no pointer. A mouse always has one, so its click keeps no tooltip open.
    let is_open_after_tap = is_tapped && !pointer.has_pointer();
    if response.enabled() && (response.contains_pointer() || is_open_after_tap) {
        egui::Tooltip::always_open(context.clone(), response.layer_id, id, response.rect)
            .width(context.content_rect().width().min(MAX_TOOLTIP_WIDTH))
            .show(|ui| text_scale::enlarged(ui, |ui| TextStyle::BODY.show(ui, text)));
    }
}
