//! A chart to choose, with how it has gone so far.

use crate::window::shell::launch::Launch;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, side};
use crate::window::ui::shape::Measure;
use crate::window::ui::sketch::Sketch;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, pictures, theme};
use crate::window::words::Phrase;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui};
use dead_reckoning::analysis::voyages::stars;
use dead_reckoning::store::records::{Category, Entry, Records};

/// The least room for a chart, and how much of it is words.
pub const CARD: Vec2 = Vec2::new(180.0, 140.0);
const CAPTION: Measure = Measure::always(36.0);

pub fn across(ui: &Ui) -> usize {
    ((ui.available_width() / CARD.x) as usize).clamp(2, 4)
}

/// The player's games on one chart.
pub struct Attempts<'a> {
    under_way: Option<&'a Entry>,
    best: Option<usize>,
    has_won: bool,
}

impl<'a> Attempts<'a> {
    pub fn of(records: &'a Records, is_it: impl Fn(&Category) -> bool) -> Self {
        let attempts = || records.entries.iter().filter(|entry| is_it(&entry.category));
        Self {
            under_way: attempts().next().filter(|latest| latest.can_go_on && !latest.header.abandoned),
            best: records
                .tallies
                .iter()
                .filter(|(category, _)| is_it(category))
                .filter_map(|(_, tally)| tally.best())
                .min(),
            has_won: attempts().any(|entry| entry.standing.win().is_some()),
        }
    }

    pub fn way_on(&self) -> Option<Launch> {
        self.under_way.map(|entry| Launch::Continue(entry.id.clone()))
    }

    /// The line under a voyage's title, and its stars.
    pub fn caption(&self, par: usize) -> Caption {
        let (words, ink) = match self.best {
            _ if self.under_way.is_some() => (say!("voyage-under-way"), theme::BRASS),
            Some(best) => (say!("voyage-best", best, par), theme::DIM),
            None if self.has_won => (say!("voyage-finished"), theme::GOOD),
            None => (say!("voyage-par", par), theme::DIM),
        };
        Caption { words, ink, stars: Some(self.best.map_or(0, |best| stars(best, par))) }
    }
}

pub struct Caption {
    pub words: Phrase,
    pub ink: Color32,
    pub stars: Option<usize>,
}

/// It fills what is left. Returns whether it was chosen.
pub fn show(
    ui: &mut Ui,
    title: Phrase,
    is_first: bool,
    picture: &Sketch,
    Caption { words, ink, stars }: Caption,
) -> bool {
    Button::new(&title).first(is_first).card(ui, size::SPACE, |ui| {
        side(ui, Edge::Bottom, CAPTION, |ui| {
            ui.spacing_mut().item_spacing = default();
            Text::STRONG.or_smaller(Text::BODY, ui, &title, 1).line(ui, title);
            let earned = |ui: &mut Ui| stars.into_iter().for_each(|earned| pictures::stars(ui, earned, 0.0));
            layout::row(ui, ui.available_height(), earned, |ui| Text::SMALL.coloured(ink).line(ui, words));
        });
        pictures::sketch(ui, picture);
    })
}
