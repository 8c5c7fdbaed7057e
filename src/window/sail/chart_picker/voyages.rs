//! The chart picker's tab for the built-in voyages, with a card for each.

use super::StartSailGame;
use super::card::{self, ChartAttempts, MIN_CARD_SIZE};
use crate::window::sail::chart_sketch;
use crate::window::ui::sketch::BoardSketch;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, theme};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::route::RouteFinder;
use dead_reckoning::analysis::voyages::BUILT_IN_VOYAGES;
use dead_reckoning::rules::chart::Chart;
use dead_reckoning::store::records::Records;
use dead_reckoning::store::settings::LastChart;

/// The cards of the built-in voyages, in the order of their numbers.
#[derive(Component)]
pub struct VoyageCards(Vec<VoyageCard>);

impl VoyageCards {
    pub fn new() -> Self {
        let mut cards = Vec::new();
        for voyage in &BUILT_IN_VOYAGES {
            if let Ok(parsed) = voyage.parse() {
                cards.push(VoyageCard::from_chart(&parsed.chart));
            }
        }
        Self(cards)
    }

    /// Draws the tab. Pressing a card makes its voyage the `last_chart`.
    pub fn show(&self, ui: &mut Ui, commands: &mut Commands, records: &Records, last_chart: &mut LastChart) {
        TextStyle::show_caption(ui, say!("voyages-caption"), theme::DIM_TEXT);

        let column_count = card::column_count(ui);
        let card_heights = MIN_CARD_SIZE.y..=f32::INFINITY;
        let gap = size::PANEL_GAP.resolve(ui);
        layout::grid(ui, self.0.len(), column_count, card_heights, gap, |ui, index| {
            let number = index as u8 + 1;
            self.0[index].show(ui, commands, records, number, last_chart);
        });
    }
}

/// What a built-in voyage's card needs of its chart. It is computed once, when the page opens.
struct VoyageCard {
    thumbnail: BoardSketch,
    par: usize,
}

impl VoyageCard {
    fn from_chart(chart: &Chart) -> Self {
        Self {
            thumbnail: chart_sketch(chart.terrain()),
            par: RouteFinder::new(chart).par_route().map_or(0, |route| route.len()),
        }
    }

    /// Draws the card of the voyage with this number. A press continues its unfinished game, or else starts a new one.
    fn show(&self, ui: &mut Ui, commands: &mut Commands, records: &Records, number: u8, last_chart: &mut LastChart) {
        let this_chart = LastChart::Voyage(number);
        let attempts = ChartAttempts::from_records(records, |category| category.is_voyage(number));
        let title = say!("voyage-card", number, title = say!("voyage-title", number));
        let has_initial_focus = *last_chart == this_chart;

        let is_pressed = card::show(
            ui,
            title,
            has_initial_focus,
            &self.thumbnail,
            attempts.caption(self.par),
        );
        if is_pressed {
            *last_chart = this_chart;
            match attempts.continue_launch() {
                Some(launch) => commands.trigger(launch),
                None => commands.trigger(StartSailGame(this_chart)),
            }
        }
    }
}
