//! Where the player puts their ships: the very games that the Admiral learns from.

use super::{draw_empty_message, draw_list_pane};
use crate::window::i18n::Localize;
use crate::window::ui::layout::{panel, titled_panel};
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::sketch::{BoardSketch, SquareAppearance, WaterShade};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{controls, layout, pictures, theme};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::rules::grid::Grid;
use dead_reckoning::rules::options::ShipSpacing;
use dead_reckoning::store::records::{PlacementHeatmap, Records};

pub fn show(ui: &mut Ui, records: &Records, selected: &mut usize, learns: &mut bool) {
    let placings: Vec<_> = records.heatmaps.iter().collect();
    draw_list_pane(ui, 0.47, |ui| {
        panel(ui, |ui| {
            ui.spacing_mut().item_spacing.y = ResponsiveSize(size::ITEM_SPACING, size::ITEM_SPACING, 4.0).resolve(ui);
            TextStyle::show_caption(ui, say!("admiral-learns"), theme::DIM_TEXT);
            TextStyle::BODY.show(ui, say!("how-it-learns"));
            controls::on_off_switch(ui, learns);
        });
        controls::selectable_list(ui, placings.len(), 2, selected, |ui, index| {
            let (waters, placings) = placings[index];
            layout::without_spacing(ui, default(), |ui| {
                TextStyle::STRONG.show_one_line(
                    ui,
                    if waters.spacing == ShipSpacing::Apart {
                        say!("waters-apart", waters)
                    } else {
                        waters.to_phrase()
                    },
                );
                TextStyle::SMALL.show_one_line(ui, say!("games", count = placings.game_count));
            });
        });
    });
    match placings.get(*selected) {
        Some((_, placings)) => titled_panel(ui, say!("habits-title"), |ui| {
            pictures::show_sketch(ui, &heat_map(placings))
        }),
        None => draw_empty_message(ui, say!("no-habits")),
    }
}

fn heat_map(
    PlacementHeatmap {
        game_count: games,
        ship_counts: uses,
    }: &PlacementHeatmap,
) -> BoardSketch {
    let most = uses.iter().map(|(_, &uses)| uses).max().unwrap_or(1);
    let heat = |uses: usize| WaterShade::Heat {
        percent: rounded_percent(uses as f64 / *games as f64),
        heat: uses as f32 / most as f32,
    };
    BoardSketch {
        squares: Grid::from_fn(uses.size(), |square| SquareAppearance {
            shade: heat(uses[square]),
            ..default()
        }),
        pieces: Vec::new(),
    }
}
