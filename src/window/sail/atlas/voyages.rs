//! The twelve voyages, as cards.

use super::SetSail;
use super::card::{self, Attempts, CARD};
use crate::window::sail::sketch;
use crate::window::ui::sketch::Sketch;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, theme};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::route::Router;
use dead_reckoning::analysis::voyages::VOYAGES;
use dead_reckoning::store::records::Records;
use dead_reckoning::store::settings::LastChart;

/// Each one's picture and par.
#[derive(Component)]
pub struct Voyages(Vec<(Sketch, usize)>);

impl Voyages {
    pub fn new() -> Self {
        let charts = VOYAGES.iter().flat_map(|voyage| voyage.read()).map(|read| read.chart);
        Self(
            charts
                .map(|chart| (sketch(chart.terrain()), Router::new(&chart).par_route().map_or(0, |route| route.len())))
                .collect(),
        )
    }

    pub fn show(&self, ui: &mut Ui, commands: &mut Commands, records: &Records, last: &mut LastChart) {
        Text::caption(ui, say!("voyages-caption"), theme::DIM);
        layout::grid(ui, self.0.len(), card::across(ui), CARD.y..=f32::INFINITY, size::GAP.at(ui), |ui, place| {
            let ((picture, par), number) = (&self.0[place], place as u8 + 1);
            let (attempts, this) =
                (Attempts::of(records, |category| category.is_voyage(number)), LastChart::Voyage(number));
            let title = say!("voyage-card", number, title = say!("voyage-title", number));
            if card::show(ui, title, *last == this, picture, attempts.caption(*par)) {
                *last = this;
                match attempts.way_on() {
                    Some(launch) => commands.trigger(launch),
                    None => commands.trigger(SetSail(this)),
                }
            }
        });
    }
}
