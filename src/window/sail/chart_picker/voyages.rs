//! The twelve voyages, as cards.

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
use dead_reckoning::store::records::Records;
use dead_reckoning::store::settings::LastChart;

/// Each one's picture and par.
#[derive(Component)]
pub struct VoyageCards(Vec<(BoardSketch, usize)>);

impl VoyageCards {
    pub fn new() -> Self {
        let charts = BUILT_IN_VOYAGES
            .iter()
            .flat_map(|voyage| voyage.parse())
            .map(|read| read.chart);
        Self(
            charts
                .map(|chart| {
                    (
                        chart_sketch(chart.terrain()),
                        RouteFinder::new(&chart).par_route().map_or(0, |route| route.len()),
                    )
                })
                .collect(),
        )
    }

    pub fn show(&self, ui: &mut Ui, commands: &mut Commands, records: &Records, last: &mut LastChart) {
        TextStyle::show_caption(ui, say!("voyages-caption"), theme::DIM_TEXT);
        layout::grid(
            ui,
            self.0.len(),
            card::column_count(ui),
            MIN_CARD_SIZE.y..=f32::INFINITY,
            size::PANEL_GAP.resolve(ui),
            |ui, place| {
                let ((picture, par), number) = (&self.0[place], place as u8 + 1);
                let (attempts, this) = (
                    ChartAttempts::from_records(records, |category| category.is_voyage(number)),
                    LastChart::Voyage(number),
                );
                let title = say!("voyage-card", number, title = say!("voyage-title", number));
                if card::show(ui, title, *last == this, picture, attempts.caption(*par)) {
                    *last = this;
                    match attempts.continue_launch() {
                        Some(launch) => commands.trigger(launch),
                        None => commands.trigger(StartSailGame(this)),
                    }
                }
            },
        );
    }
}
