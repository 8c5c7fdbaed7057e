//! The kinds of text.

use super::pass_input::translate;
use super::responsive::ResponsiveSize;
use super::theme::size::MIN_TEXT;
use super::theme::{self};
use super::{line_breaks, text_scale};
use crate::window::i18n::MessageArg;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{self, Color32, FontId, Label, Response, RichText, TextFormat, Ui};

#[derive(Clone, Copy)]
pub struct TextStyle {
    font_fn: fn(f32) -> FontId,
    size: ResponsiveSize,
    colour: Color32,
}

impl TextStyle {
    pub const BANNER: Self = Self {
        font_fn: theme::title_font,
        size: ResponsiveSize(76.0, 58.0, 40.0),
        colour: theme::TEXT,
    };
    pub const RESULT: Self = Self {
        font_fn: theme::title_font,
        size: ResponsiveSize::fixed(52.0),
        colour: theme::TEXT,
    };
    pub const TITLE: Self = Self {
        font_fn: theme::title_font,
        size: ResponsiveSize(30.0, 26.0, 23.0),
        colour: theme::TEXT,
    };
    pub const HEADING: Self = Self {
        font_fn: theme::title_font,
        size: ResponsiveSize(23.0, 20.0, 18.0),
        colour: theme::TEXT,
    };
    pub const STAT: Self = Self {
        font_fn: theme::strong_font,
        size: ResponsiveSize(28.0, 20.0, 18.0),
        colour: theme::TEXT,
    };
    pub const SUBHEADING: Self = Self {
        font_fn: theme::strong_font,
        size: ResponsiveSize(16.0, 15.0, 15.0),
        colour: theme::TEXT,
    };
    pub const STRONG: Self = Self {
        font_fn: theme::strong_font,
        size: ResponsiveSize::fixed(14.0),
        colour: theme::TEXT,
    };
    pub const SUBTITLE: Self = Self {
        font_fn: theme::body_font,
        size: ResponsiveSize(18.0, 17.0, 15.0),
        colour: theme::DIM_TEXT,
    };
    pub const PROSE: Self = Self {
        font_fn: theme::body_font,
        size: ResponsiveSize(15.0, 15.0, 14.0),
        colour: theme::DIM_TEXT,
    };
    pub const BODY: Self = Self {
        font_fn: theme::body_font,
        size: ResponsiveSize(14.0, MIN_TEXT, MIN_TEXT),
        colour: theme::TEXT,
    };
    pub const DIM: Self = Self::BODY.coloured(theme::DIM_TEXT);
    pub const SMALL: Self = Self {
        font_fn: theme::body_font,
        size: ResponsiveSize::fixed(MIN_TEXT),
        colour: theme::DIM_TEXT,
    };

    pub const fn coloured(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    fn font_size(self, context: &egui::Context) -> f32 {
        (self.size.resolve(context) * text_scale::current(context)).round()
    }

    pub fn font(self, context: &egui::Context) -> FontId {
        (self.font_fn)(self.font_size(context))
    }

    pub fn rich_text(self, ui: &Ui, words: impl MessageArg) -> RichText {
        RichText::new(translate(ui, words))
            .font(self.font(ui))
            .color(self.colour)
    }

    pub fn text_format(self, ui: &Ui) -> TextFormat {
        let line_height = Some((self.font_size(ui) * 1.27).floor());
        TextFormat {
            line_height,
            ..TextFormat::simple(self.font(ui), self.colour)
        }
    }

    pub fn layout_job(self, ui: &Ui, words: impl MessageArg) -> LayoutJob {
        LayoutJob::single_section(translate(ui, words), self.text_format(ui))
    }

    /// On one line.
    pub fn width(self, ui: &Ui, words: impl MessageArg) -> f32 {
        ui.painter()
            .layout_no_wrap(translate(ui, words), self.font(ui), self.colour)
            .size()
            .x
    }

    /// On as many lines as it takes in the width that is left.
    pub fn height(self, ui: &Ui, words: impl MessageArg) -> f32 {
        line_breaks::layout_wrapped(ui, self.layout_job(ui, words)).size().y
    }

    /// Whether the words go into so many lines of the width that is left, with none of them broken.
    pub fn fits(self, ui: &Ui, words: impl MessageArg, lines: usize) -> bool {
        let laid_out = line_breaks::layout_wrapped(ui, self.layout_job(ui, words));
        laid_out.rows.len() <= lines && !line_breaks::splits_word(&laid_out)
    }

    /// This kind if the words then fit in so many lines.
    pub fn or_smaller(self, smaller: Self, ui: &Ui, words: impl MessageArg, lines: usize) -> Self {
        if self.fits(ui, words, lines) { self } else { smaller }
    }

    /// On as many lines as it takes.
    pub fn show(self, ui: &mut Ui, words: impl MessageArg) {
        let words = words.to_value();
        let factor = text_scale::largest_fitting(ui, text_scale::current(ui), || self.fits(ui, &words, usize::MAX));
        text_scale::scaled(ui, factor, |ui| {
            line_breaks::show_wrapped(ui, self.layout_job(ui, words))
        });
    }

    /// On one line. If that is too short, pointing at it or tapping it shows the rest.
    pub fn show_one_line(self, ui: &mut Ui, words: impl MessageArg) {
        let words = words.to_value();
        let factor = text_scale::largest_fitting(ui, text_scale::current(ui), || {
            self.width(ui, &words) <= ui.available_width()
        });
        let font = text_scale::with_scale(ui, factor, || self.font(ui));
        Self::show_with_row_limit(ui, words, TextFormat::simple(font, self.colour), 1);
    }

    /// Like [`Self::line`], on as many lines as there is height for.
    pub fn show_truncated(self, ui: &mut Ui, words: impl MessageArg) {
        Self::show_with_row_limit(
            ui,
            words,
            self.text_format(ui),
            (ui.available_height() / self.height(ui, "")).max(1.0) as usize,
        );
    }

    fn show_with_row_limit(ui: &mut Ui, words: impl MessageArg, format: TextFormat, max_rows: usize) {
        let words = translate(ui, words);
        let mut job = LayoutJob::single_section(words.clone(), format);
        job.wrap = TextWrapping {
            max_rows,
            break_anywhere: max_rows == 1,
            ..Default::default()
        };
        let lines = line_breaks::layout_wrapped(ui, job);
        let response = ui.add(Label::new(lines.clone()).show_tooltip_when_elided(false));
        if lines.elided {
            show_tooltip(&response, words);
        }
    }

    /// A small heading in capitals.
    pub fn show_caption(ui: &mut Ui, words: impl MessageArg, colour: Color32) {
        let capitals =
            RichText::new(to_capitals(&translate(ui, words))).font(theme::strong_font(Self::SMALL.font_size(ui)));
        ui.add(Label::new(capitals.color(colour).extra_letter_spacing(0.6)).wrap());
    }
}

/// A Georgian name stays as it is: few fonts have the capitals that Unicode gives it.
fn to_capitals(words: &str) -> String {
    let capital = |letter: char| match letter {
        'ა'..='ჿ' => letter.to_string(),
        _ => letter.to_uppercase().to_string(),
    };
    words.chars().map(capital).collect()
}

/// Shows a note while the mouse is over something, and from a tap on it until the next press.
pub fn show_tooltip(response: &Response, words: impl MessageArg) {
    let (context, tapped) = (&response.ctx, response.id.with("tapped"));
    let pointer = context.input(|input| input.pointer.clone());
    let was_tapped = context.data(|data| data.get_temp(tapped)).unwrap_or(false) && !pointer.any_pressed();
    let is_tapped = was_tapped || pointer.any_click() && response.contains_pointer();
    context.data_mut(|data| data.insert_temp(tapped, is_tapped));
    if response.enabled() && (response.contains_pointer() || is_tapped && !pointer.has_pointer()) {
        let note = egui::Tooltip::always_open(context.clone(), response.layer_id, tapped, response.rect);
        note.width(context.content_rect().width().min(320.0))
            .show(|ui| text_scale::enlarged(ui, |ui| TextStyle::BODY.show(ui, words)));
    }
}
