//! Where the player puts their ships: the very games that the Admiral learns from.

use super::{list_side, nothing_here};
use crate::window::ui::layout::{panel, titled_panel};
use crate::window::ui::shape::Measure;
use crate::window::ui::sketch::{Look, Shade, Sketch};
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{controls, layout, pictures, theme};
use crate::window::words::Worded;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::coach::percent;
use dead_reckoning::rules::grid::Grid;
use dead_reckoning::rules::options::Spacing;
use dead_reckoning::store::records::{Placings, Records};

pub fn show(ui: &mut Ui, records: &Records, selected: &mut usize, learns: &mut bool) {
    let placings: Vec<_> = records.placings.iter().collect();
    list_side(ui, 0.47, |ui| {
        panel(ui, |ui| {
            ui.spacing_mut().item_spacing.y = Measure(size::SPACE, size::SPACE, 4.0).at(ui);
            Text::caption(ui, say!("admiral-learns"), theme::DIM);
            Text::BODY.show(ui, say!("how-it-learns"));
            controls::switch(ui, learns);
        });
        controls::list(ui, placings.len(), 2, selected, |ui, index| {
            let (waters, placings) = placings[index];
            layout::tight(ui, default(), |ui| {
                Text::STRONG.line(
                    ui,
                    if waters.spacing == Spacing::Apart { say!("waters-apart", waters) } else { waters.words() },
                );
                Text::SMALL.line(ui, say!("games", count = placings.games));
            });
        });
    });
    match placings.get(*selected) {
        Some((_, placings)) => titled_panel(ui, say!("habits-title"), |ui| pictures::sketch(ui, &heat_map(placings))),
        None => nothing_here(ui, say!("no-habits")),
    }
}

fn heat_map(Placings { games, uses }: &Placings) -> Sketch {
    let most = uses.iter().map(|(_, &uses)| uses).max().unwrap_or(1);
    let heat =
        |uses: usize| Shade::Heat { percent: percent(uses as f64 / *games as f64), warmth: uses as f32 / most as f32 };
    Sketch {
        looks: Grid::from_fn(uses.size(), |square| Look { shade: heat(uses[square]), ..default() }),
        pieces: Vec::new(),
    }
}
