//! A chart's card in the picker: a button with the chart's picture, its title, and how the player has done on it.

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

/// The smallest size of a card, in points. A card is narrower only where two would not fit side by side.
pub const MIN_CARD_SIZE: Vec2 = Vec2::new(180.0, 140.0);
/// The height of the title and the caption together, at the bottom of a card.
const TEXT_HEIGHT: ResponsiveSize = ResponsiveSize::fixed(36.0);
const MIN_COLUMNS: usize = 2;
const MAX_COLUMNS: usize = 4;

/// The number of cards in each row, for the available width.
pub fn column_count(ui: &Ui) -> usize {
    let cards_that_fit = (ui.available_width() / MIN_CARD_SIZE.x) as usize;
    cards_that_fit.clamp(MIN_COLUMNS, MAX_COLUMNS)
}

/// A summary of the player's games on one chart.
pub struct ChartAttempts<'a> {
    /// The latest game on the chart, if it can be continued and was not abandoned.
    unfinished_game: Option<&'a RecordEntry>,
    /// The fewest moves in any win that counts for the records.
    best_moves: Option<usize>,
    /// Whether any game was won, even one that does not count for the records.
    has_won: bool,
}

impl<'a> ChartAttempts<'a> {
    /// Summarises the games whose category is accepted by `is_this_chart`.
    pub fn from_records(records: &'a Records, is_this_chart: impl Fn(&RecordCategory) -> bool) -> Self {
        let latest_game = records.entries.iter().find(|entry| is_this_chart(&entry.category));
        let unfinished_game = latest_game.filter(|game| game.can_continue && !game.header.abandoned);

        let best_moves = records
            .stats
            .iter()
            .filter(|(category, _)| is_this_chart(category))
            .filter_map(|(_, stats)| stats.best_score())
            .min();
        let has_won = records
            .entries
            .iter()
            .any(|entry| is_this_chart(&entry.category) && entry.status.winning_score().is_some());

        Self {
            unfinished_game,
            best_moves,
            has_won,
        }
    }

    /// The event that continues the unfinished game on this chart. `None` if there is no such game.
    pub fn continue_launch(&self) -> Option<Launch> {
        let game = self.unfinished_game?;
        Some(Launch::Continue(game.file_name.clone()))
    }

    /// The caption for a voyage that has this par.
    pub fn caption(&self, par: usize) -> ChartCaption {
        let (text, colour) = if self.unfinished_game.is_some() {
            (say!("voyage-under-way"), theme::BRASS)
        } else if let Some(best) = self.best_moves {
            (say!("voyage-best", best, par), theme::DIM_TEXT)
        } else if self.has_won {
            (say!("voyage-finished"), theme::POSITIVE)
        } else {
            (say!("voyage-par", par), theme::DIM_TEXT)
        };
        let stars = self.best_moves.map_or(0, |best| star_rating(best, par));
        ChartCaption {
            text,
            colour,
            stars: Some(stars),
        }
    }
}

/// The line under a card's title.
pub struct ChartCaption {
    pub text: Phrase,
    pub colour: Color32,
    /// How many of the three stars are lit. `None` for a chart that has no par, and so shows no stars.
    pub stars: Option<usize>,
}

impl ChartCaption {
    /// Draws the text on the left of the remaining space, and the stars on the right.
    fn show(self, ui: &mut Ui) {
        let draw_stars = |ui: &mut Ui| {
            if let Some(earned) = self.stars {
                // A preferred height of zero gives the smallest stars.
                pictures::show_stars(ui, earned, 0.0);
            }
        };
        let draw_text = |ui: &mut Ui| TextStyle::SMALL.coloured(self.colour).show_one_line(ui, self.text);
        layout::split_row(ui, ui.available_height(), draw_stars, draw_text);
    }
}

/// Draws a card that fills the remaining space. Returns whether it was pressed.
pub fn show(
    ui: &mut Ui,
    title: Phrase,
    has_initial_focus: bool,
    thumbnail: &BoardSketch,
    caption: ChartCaption,
) -> bool {
    let button = Button::new(&title).initial_focus(has_initial_focus);
    button.show_as_card(ui, size::ITEM_SPACING, |ui| {
        edge_strip(ui, Edge::Bottom, TEXT_HEIGHT, |ui| {
            ui.spacing_mut().item_spacing = default();
            let title_style = TextStyle::STRONG.or_smaller(TextStyle::BODY, ui, &title, 1);
            title_style.show_one_line(ui, title);
            caption.show(ui);
        });
        pictures::show_sketch(ui, thumbnail);
    })
}
