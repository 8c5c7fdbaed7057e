//! The panel that shows how a Hunt or a voyage ended.

use super::daily_summary::DailySummary;
use crate::window::i18n::Phrase;
use crate::window::ui::art::Art;
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, pictures, theme};
use bevy_egui::egui::Ui;
use dead_reckoning::state::{CopyDivergence, GameHeader, GameOrigin, HelpKind};

/// The vertical gap between the panel's paragraphs.
const PARAGRAPH_SPACING: ResponsiveSize = ResponsiveSize(size::ITEM_SPACING, size::ITEM_SPACING, 3.0);

/// The contents of the panel: a picture, with a few paragraphs under it.
pub struct ResultPanel {
    pub headline: Phrase,
    /// Whether the game was won, which decides the headline's colour.
    pub is_win: bool,
    /// The picture that is shown where stars are not.
    pub emblem: Art,
    /// How many of three stars were earned. `None` if the result has no rating.
    pub stars: Option<usize>,
    /// The sentence under the headline.
    pub detail: Phrase,
    /// Highlighted lines under the detail, such as a new personal best.
    pub notes: Vec<Phrase>,
    /// What goes under the text, after a daily puzzle.
    pub daily: Option<DailySummary>,
}

/// One paragraph of the panel.
struct Paragraph {
    style: TextStyle,
    text: Phrase,
}

impl ResultPanel {
    /// Draws the panel in the remaining space. The picture gets whatever height the text leaves.
    pub fn show(self, ui: &mut Ui, header: &GameHeader) {
        // A win with help is given no stars.
        let stars = if header.help.is_empty() { self.stars } else { None };

        layout::full_height_panel(ui, |ui| {
            let paragraphs = self.paragraphs(ui, header);
            let spacing = PARAGRAPH_SPACING.resolve(ui);
            let text_height: f32 = paragraphs
                .iter()
                .map(|paragraph| paragraph.style.height(ui, &paragraph.text) + spacing)
                .sum();
            let daily_height = self.daily.as_ref().map_or(0.0, |daily| daily.height(ui, spacing));
            let picture_height = ui.available_height() - text_height - daily_height;

            layout::scrollable(ui, |ui| {
                ui.spacing_mut().item_spacing.y = spacing;
                layout::centred(ui, |ui| {
                    match stars {
                        Some(earned) => pictures::show_stars(ui, earned, picture_height),
                        None => pictures::show_emblem(ui, self.emblem, picture_height),
                    }
                    for paragraph in paragraphs {
                        paragraph.style.show(ui, paragraph.text);
                    }
                    if let Some(daily) = &self.daily {
                        daily.show(ui);
                    }
                });
            });
        });
    }

    /// The panel's text from top to bottom. A win that sets no record ends with the reason.
    fn paragraphs(&self, ui: &Ui, header: &GameHeader) -> Vec<Paragraph> {
        let headline_colour = if self.is_win { theme::POSITIVE } else { theme::DANGER };
        let is_short_of_room = WindowShape::of(ui).is_small() || self.daily.is_some();
        let max_headline_lines = if is_short_of_room { 1 } else { 2 };
        let headline_style = TextStyle::TITLE
            .or_smaller(TextStyle::HEADING, ui, &self.headline, max_headline_lines)
            .coloured(headline_colour);

        let mut paragraphs = vec![
            Paragraph {
                style: headline_style,
                text: self.headline.clone(),
            },
            Paragraph {
                style: TextStyle::BODY,
                text: self.detail.clone(),
            },
        ];
        for note in &self.notes {
            paragraphs.push(Paragraph {
                style: TextStyle::STRONG.coloured(theme::POSITIVE),
                text: note.clone(),
            });
        }
        if self.is_win
            && let Some(reason) = no_record_reason(header)
        {
            paragraphs.push(Paragraph {
                style: TextStyle::DIM,
                text: reason,
            });
        }
        paragraphs
    }
}

/// Says why winning this game sets no record. `None` if it can set one.
pub fn no_record_reason(header: &GameHeader) -> Option<Phrase> {
    if header.may_set_record() {
        return None;
    }

    let is_copy = matches!(header.divergence, CopyDivergence::Diverged | CopyDivergence::Duplicate);
    let reason = match header.origin {
        GameOrigin::ChosenSeed => say!("no-record-seed"),
        GameOrigin::GivenPosition { .. } => say!("no-record-position"),
        _ if is_copy => say!("no-record-copy"),
        _ if header.help.contains(&HelpKind::Answer) => say!("no-record-answer"),
        _ => say!("no-record-help"),
    };
    Some(reason)
}
