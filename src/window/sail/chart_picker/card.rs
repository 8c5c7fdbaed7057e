//! A chart to choose, with how it has gone so far.

use crate::window::app::launch::Launch;
use crate::window::i18n::Phrase;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, edge_strip};
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::sketch::BoardSketch;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, pictures, theme};
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui};
use dead_reckoning::analysis::voyages::star_rating;
use dead_reckoning::store::records::{RecordCategory, RecordEntry, Records};

/// The least room for a chart, and how much of it is words.
pub const MIN_CARD_SIZE: Vec2 = Vec2::new(180.0, 140.0);
const CAPTION_HEIGHT: ResponsiveSize = ResponsiveSize::fixed(36.0);

pub fn column_count(ui: &Ui) -> usize {
    ((ui.available_width() / MIN_CARD_SIZE.x) as usize).clamp(2, 4)
}

/// The player's games on one chart.
pub struct ChartAttempts<'a> {
    unfinished_game: Option<&'a RecordEntry>,
    best_moves: Option<usize>,
    has_won: bool,
}

impl<'a> ChartAttempts<'a> {
    pub fn from_records(records: &'a Records, is_it: impl Fn(&RecordCategory) -> bool) -> Self {
        let attempts = || records.entries.iter().filter(|entry| is_it(&entry.category));
        Self {
            unfinished_game: attempts()
                .next()
                .filter(|latest| latest.can_continue && !latest.header.abandoned),
            best_moves: records
                .stats
                .iter()
                .filter(|(category, _)| is_it(category))
                .filter_map(|(_, tally)| tally.best_score())
                .min(),
            has_won: attempts().any(|entry| entry.status.winning_score().is_some()),
        }
    }

    pub fn continue_launch(&self) -> Option<Launch> {
        self.unfinished_game
            .map(|entry| Launch::Continue(entry.file_name.clone()))
    }

    /// The line under a voyage's title, and its stars.
    pub fn caption(&self, par: usize) -> ChartCaption {
        let (words, ink) = match self.best_moves {
            _ if self.unfinished_game.is_some() => (say!("voyage-under-way"), theme::BRASS),
            Some(best) => (say!("voyage-best", best, par), theme::DIM_TEXT),
            None if self.has_won => (say!("voyage-finished"), theme::POSITIVE),
            None => (say!("voyage-par", par), theme::DIM_TEXT),
        };
        ChartCaption {
            text: words,
            colour: ink,
            stars: Some(self.best_moves.map_or(0, |best| star_rating(best, par))),
        }
    }
}

pub struct ChartCaption {
    pub text: Phrase,
    pub colour: Color32,
    pub stars: Option<usize>,
}

/// It fills what is left. Returns whether it was chosen.
pub fn show(
    ui: &mut Ui,
    title: Phrase,
    is_first: bool,
    picture: &BoardSketch,
    ChartCaption {
        text: words,
        colour: ink,
        stars,
    }: ChartCaption,
) -> bool {
    Button::new(&title)
        .initial_focus(is_first)
        .show_as_card(ui, size::ITEM_SPACING, |ui| {
            edge_strip(ui, Edge::Bottom, CAPTION_HEIGHT, |ui| {
                ui.spacing_mut().item_spacing = default();
                TextStyle::STRONG
                    .or_smaller(TextStyle::BODY, ui, &title, 1)
                    .show_one_line(ui, title);
                let earned = |ui: &mut Ui| {
                    stars
                        .into_iter()
                        .for_each(|earned| pictures::show_stars(ui, earned, 0.0))
                };
                layout::split_row(ui, ui.available_height(), earned, |ui| {
                    TextStyle::SMALL.coloured(ink).show_one_line(ui, words)
                });
            });
            pictures::show_sketch(ui, picture);
        })
}
