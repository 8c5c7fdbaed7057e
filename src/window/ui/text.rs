//! The kinds of text.

use super::theme::{self, Measure};
use bevy_egui::egui::{Color32, FontId, Label, RichText, Ui};
use std::fmt::Display;

#[derive(Clone, Copy)]
pub struct Text {
    face: fn(f32) -> FontId,
    size: Measure,
    colour: Color32,
}

impl Text {
    pub const BANNER: Self = Self { face: theme::title, size: Measure(76.0, 58.0), colour: theme::TEXT };
    pub const TITLE: Self = Self { face: theme::title, size: Measure(30.0, 26.0), colour: theme::TEXT };
    pub const HEADING: Self = Self { face: theme::title, size: Measure(23.0, 20.0), colour: theme::TEXT };
    pub const FIGURE: Self = Self { face: theme::strong, size: Measure(28.0, 20.0), colour: theme::TEXT };
    pub const LEAD: Self = Self { face: theme::strong, size: Measure(16.0, 15.0), colour: theme::TEXT };
    pub const STRONG: Self = Self { face: theme::strong, size: Measure(14.0, 14.0), colour: theme::TEXT };
    pub const SUBTITLE: Self = Self { face: theme::body, size: Measure(18.0, 17.0), colour: theme::DIM };
    pub const PROSE: Self = Self { face: theme::body, size: Measure(15.0, 15.0), colour: theme::DIM };
    pub const BODY: Self = Self { face: theme::body, size: Measure(14.0, 13.0), colour: theme::TEXT };
    pub const DIM: Self = Self::BODY.coloured(theme::DIM);
    pub const SMALL: Self = Self { face: theme::body, size: Measure(13.0, 12.5), colour: theme::DIM };

    pub const fn coloured(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub fn font(self, ui: &Ui) -> FontId {
        (self.face)(self.size.at(ui))
    }

    pub fn rich(self, ui: &Ui, words: impl Display) -> RichText {
        RichText::new(words.to_string()).font(self.font(ui)).color(self.colour)
    }

    /// This kind if the words then fit in so many lines.
    pub fn or_smaller(self, smaller: Self, ui: &Ui, words: impl Display, lines: usize) -> Self {
        let laid_out = ui.painter().layout(words.to_string(), self.font(ui), self.colour, ui.available_width());
        if laid_out.rows.len() <= lines { self } else { smaller }
    }

    /// On as many lines as it takes.
    pub fn show(self, ui: &mut Ui, words: impl Display) {
        let lines = self.rich(ui, words).line_height(Some((self.size.at(ui) * 1.3).round()));
        ui.add(Label::new(lines).wrap());
    }

    /// On one line. If that is too short, pointing at it shows the rest.
    pub fn line(self, ui: &mut Ui, words: impl Display) {
        ui.add(Label::new(self.rich(ui, words)).truncate());
    }

    /// A small heading in capitals.
    pub fn caption(ui: &mut Ui, words: impl Display, colour: Color32) {
        let capitals = RichText::new(words.to_string().to_uppercase()).font(theme::strong(12.0));
        ui.add(Label::new(capitals.color(colour).extra_letter_spacing(1.0)).truncate());
    }
}
