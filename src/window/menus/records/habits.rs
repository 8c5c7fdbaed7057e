//! The Your habits tab: heatmaps of where the player puts their ships, from the same games that the Admiral learns
//! from.

use super::panes::{draw_empty_message, draw_list_pane};
use crate::window::i18n::Localize;
use crate::window::ui::layout::{StripSize, panel, titled_panel};
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::sketch::{BoardSketch, SquareAppearance, WaterShade};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{controls, layout, pictures, theme};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::rules::grid::Grid;
use dead_reckoning::rules::options::{FleetRules, ShipSpacing};
use dead_reckoning::store::records::{PlacementHeatmap, Records};

const LIST_WIDTH: StripSize = StripSize::Fraction(0.47);
const TEXT_LINES_PER_ROW: u8 = 2;

/// The space between the lines of the panel that has the switch.
const SWITCH_PANEL_SPACING: ResponsiveSize = ResponsiveSize(size::ITEM_SPACING, size::ITEM_SPACING, 4.0);

/// Draws the switch for whether the Admiral learns, a row for each set of fleet rules that has a heatmap, and the
/// selected row's heatmap.
pub fn draw_tab(ui: &mut Ui, records: &Records, selected_row: &mut usize, learns_habits: &mut bool) {
    let rows: Vec<(&FleetRules, &PlacementHeatmap)> = records.heatmaps.iter().collect();

    draw_list_pane(ui, LIST_WIDTH, |ui| {
        panel(ui, |ui| draw_learning_switch(ui, learns_habits));
        controls::selectable_list(ui, rows.len(), TEXT_LINES_PER_ROW, selected_row, |ui, index| {
            let (fleet_rules, heatmap) = rows[index];
            draw_fleet_rules_row(ui, fleet_rules, heatmap.game_count);
        });
    });

    match rows.get(*selected_row) {
        Some((_, heatmap)) => titled_panel(ui, say!("habits-title"), |ui| {
            pictures::show_sketch(ui, &sketch_heatmap(heatmap));
        }),
        None => draw_empty_message(ui, say!("no-habits")),
    }
}

fn draw_learning_switch(ui: &mut Ui, learns_habits: &mut bool) {
    ui.spacing_mut().item_spacing.y = SWITCH_PANEL_SPACING.resolve(ui);
    TextStyle::show_caption(ui, say!("admiral-learns"), theme::DIM_TEXT);
    TextStyle::BODY.show(ui, say!("how-it-learns"));
    controls::on_off_switch(ui, learns_habits);
}

/// Draws a description of the fleet rules, and under it how many games their heatmap is made from.
fn draw_fleet_rules_row(ui: &mut Ui, fleet_rules: &FleetRules, game_count: usize) {
    let description = match fleet_rules.spacing {
        ShipSpacing::Apart => say!("fleet-rules-apart", fleet_rules),
        ShipSpacing::Touching => fleet_rules.to_phrase(),
    };
    layout::without_spacing(ui, default(), |ui| {
        TextStyle::STRONG.show_one_line(ui, description);
        TextStyle::SMALL.show_one_line(ui, say!("games", count = game_count));
    });
}

/// A picture of the board. Each square has the percentage of games in which it held a ship, and is coloured by how that
/// compares with the most used square.
fn sketch_heatmap(heatmap: &PlacementHeatmap) -> BoardSketch {
    let counts = &heatmap.ship_counts;
    let max_count = counts.iter().map(|(_, &count)| count).max().unwrap_or(1);

    let squares = Grid::from_fn(counts.size(), |square| {
        let count = counts[square];
        let shade = WaterShade::Heat {
            percent: rounded_percent(count as f64 / heatmap.game_count as f64),
            heat: count as f32 / max_count as f32,
        };
        SquareAppearance { shade, ..default() }
    });
    BoardSketch {
        squares,
        pieces: Vec::new(),
    }
}
