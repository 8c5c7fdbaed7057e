//! The kinds of text.

use super::keys::written;
use super::shape::Measure;
use super::theme::size::LEAST_TEXT;
use super::theme::{self};
use super::{lines, text_size};
use crate::window::words::Legible;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{self, Color32, FontId, Label, Response, RichText, TextFormat, Ui};

#[derive(Clone, Copy)]
pub struct Text {
    face: fn(f32) -> FontId,
    size: Measure,
    colour: Color32,
}

impl Text {
    pub const BANNER: Self = Self { face: theme::title, size: Measure(76.0, 58.0, 40.0), colour: theme::TEXT };
    pub const VERDICT: Self = Self { face: theme::title, size: Measure::always(52.0), colour: theme::TEXT };
    pub const TITLE: Self = Self { face: theme::title, size: Measure(30.0, 26.0, 23.0), colour: theme::TEXT };
    pub const HEADING: Self = Self { face: theme::title, size: Measure(23.0, 20.0, 18.0), colour: theme::TEXT };
    pub const FIGURE: Self = Self { face: theme::strong, size: Measure(28.0, 20.0, 18.0), colour: theme::TEXT };
    pub const LEAD: Self = Self { face: theme::strong, size: Measure(16.0, 15.0, 15.0), colour: theme::TEXT };
    pub const STRONG: Self = Self { face: theme::strong, size: Measure::always(14.0), colour: theme::TEXT };
    pub const SUBTITLE: Self = Self { face: theme::body, size: Measure(18.0, 17.0, 15.0), colour: theme::DIM };
    pub const PROSE: Self = Self { face: theme::body, size: Measure(15.0, 15.0, 14.0), colour: theme::DIM };
    pub const BODY: Self = Self { face: theme::body, size: Measure(14.0, LEAST_TEXT, LEAST_TEXT), colour: theme::TEXT };
    pub const DIM: Self = Self::BODY.coloured(theme::DIM);
    pub const SMALL: Self = Self { face: theme::body, size: Measure::always(LEAST_TEXT), colour: theme::DIM };

    pub const fn coloured(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    fn points(self, context: &egui::Context) -> f32 {
        (self.size.at(context) * text_size::current(context)).round()
    }

    pub fn font(self, context: &egui::Context) -> FontId {
        (self.face)(self.points(context))
    }

    pub fn rich(self, ui: &Ui, words: impl Legible) -> RichText {
        RichText::new(written(ui, words)).font(self.font(ui)).color(self.colour)
    }

    pub fn format(self, ui: &Ui) -> TextFormat {
        let line_height = Some((self.points(ui) * 1.27).floor());
        TextFormat { line_height, ..TextFormat::simple(self.font(ui), self.colour) }
    }

    pub fn job(self, ui: &Ui, words: impl Legible) -> LayoutJob {
        LayoutJob::single_section(written(ui, words), self.format(ui))
    }

    /// On one line.
    pub fn width(self, ui: &Ui, words: impl Legible) -> f32 {
        ui.painter().layout_no_wrap(written(ui, words), self.font(ui), self.colour).size().x
    }

    /// On as many lines as it takes in the width that is left.
    pub fn height(self, ui: &Ui, words: impl Legible) -> f32 {
        lines::wrapped(ui, self.job(ui, words)).size().y
    }

    /// Whether the words go into so many lines of the width that is left, with none of them broken.
    pub fn fits(self, ui: &Ui, words: impl Legible, lines: usize) -> bool {
        let laid_out = lines::wrapped(ui, self.job(ui, words));
        laid_out.rows.len() <= lines && !lines::breaks_a_word(&laid_out)
    }

    /// This kind if the words then fit in so many lines.
    pub fn or_smaller(self, smaller: Self, ui: &Ui, words: impl Legible, lines: usize) -> Self {
        if self.fits(ui, words, lines) { self } else { smaller }
    }

    /// On as many lines as it takes.
    pub fn show(self, ui: &mut Ui, words: impl Legible) {
        let words = words.value();
        let factor = text_size::largest(ui, text_size::current(ui), || self.fits(ui, &words, usize::MAX));
        text_size::scaled(ui, factor, |ui| lines::show(ui, self.job(ui, words)));
    }

    /// On one line. If that is too short, pointing at it or tapping it shows the rest.
    pub fn line(self, ui: &mut Ui, words: impl Legible) {
        let words = words.value();
        let factor = text_size::largest(ui, text_size::current(ui), || self.width(ui, &words) <= ui.available_width());
        let font = text_size::with(ui, factor, || self.font(ui));
        Self::cut(ui, words, TextFormat::simple(font, self.colour), 1);
    }

    /// Like [`Self::line`], on as many lines as there is height for.
    pub fn cut_to_fit(self, ui: &mut Ui, words: impl Legible) {
        Self::cut(ui, words, self.format(ui), (ui.available_height() / self.height(ui, "")).max(1.0) as usize);
    }

    fn cut(ui: &mut Ui, words: impl Legible, format: TextFormat, max_rows: usize) {
        let words = written(ui, words);
        let mut job = LayoutJob::single_section(words.clone(), format);
        job.wrap = TextWrapping { max_rows, break_anywhere: max_rows == 1, ..Default::default() };
        let lines = lines::wrapped(ui, job);
        let response = ui.add(Label::new(lines.clone()).show_tooltip_when_elided(false));
        if lines.elided {
            explain(&response, words);
        }
    }

    /// A small heading in capitals.
    pub fn caption(ui: &mut Ui, words: impl Legible, colour: Color32) {
        let capitals = RichText::new(in_capitals(&written(ui, words))).font(theme::strong(Self::SMALL.points(ui)));
        ui.add(Label::new(capitals.color(colour).extra_letter_spacing(0.6)).wrap());
    }
}

/// A Georgian name stays as it is: few fonts have the capitals that Unicode gives it.
fn in_capitals(words: &str) -> String {
    let capital = |letter: char| match letter {
        'ა'..='ჿ' => letter.to_string(),
        _ => letter.to_uppercase().to_string(),
    };
    words.chars().map(capital).collect()
}

/// Shows a note while the mouse is over something, and from a tap on it until the next press.
pub fn explain(response: &Response, words: impl Legible) {
    let (context, tapped) = (&response.ctx, response.id.with("tapped"));
    let pointer = context.input(|input| input.pointer.clone());
    let was_tapped = context.data(|data| data.get_temp(tapped)).unwrap_or(false) && !pointer.any_pressed();
    let is_tapped = was_tapped || pointer.any_click() && response.contains_pointer();
    context.data_mut(|data| data.insert_temp(tapped, is_tapped));
    if response.enabled() && (response.contains_pointer() || is_tapped && !pointer.has_pointer()) {
        let note = egui::Tooltip::always_open(context.clone(), response.layer_id, tapped, response.rect);
        note.width(context.content_rect().width().min(320.0))
            .show(|ui| text_size::enlarged(ui, |ui| Text::BODY.show(ui, words)));
    }
}
