//! The pages that belong to no one game.

mod controls_legend;
mod daily_puzzles;
mod how_to_play;
mod import_export;
mod languages;
mod main_menu;
mod puzzles;
mod records;
mod settings;

use super::sail;
use super::ui::sketch::BoardSketch;
use super::ui::theme;
use bevy::prelude::*;
use dead_reckoning::analysis::chart_check::ChartCheck;
use dead_reckoning::rules::chart_text;
use dead_reckoning::rules::grid::GridSize;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        main_menu::plugin,
        how_to_play::plugin,
        records::plugin,
        settings::plugin,
        languages::plugin,
        import_export::plugin,
    ));
    app.add_plugins((daily_puzzles::plugin, puzzles::plugin));
}

/// From rows parted by spaces.
fn sketch_chart_rows(rows: &str) -> BoardSketch {
    chart_text::parse_chart(&rows.replace(' ', "\n")).map_or_else(
        |_| BoardSketch::blank(GridSize::new(2, 2)),
        |read| sail::chart_sketch(read.chart.terrain()),
    )
}

/// A [`chart_picture`] with a route that makes par.
fn sketch_voyage_rows(rows: &str) -> BoardSketch {
    let mut sketch = sketch_chart_rows(rows);
    if let Ok(read) = chart_text::parse_chart(&rows.replace(' ', "\n")) {
        sketch.pieces.extend(sail::trail_pieces(
            ChartCheck::from_terrain(read.chart.terrain().clone()).route(),
            theme::BRASS,
        ));
    }
    sketch
}
