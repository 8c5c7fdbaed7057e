//! Pictures of small Sail charts, for the main menu and How to play.
//!
//! A chart is written with the symbols of a chart file, but with a space between rows in place of a line break.

use crate::window::sail;
use crate::window::ui::sketch::BoardSketch;
use crate::window::ui::theme;
use dead_reckoning::analysis::chart_check::ChartCheck;
use dead_reckoning::rules::chart_text::{self, TitledChart};
use dead_reckoning::rules::grid::GridSize;

/// A picture of the chart. It is open sea if the rows are not a valid chart.
pub fn sketch_chart(rows: &str) -> BoardSketch {
    match parse_rows(rows) {
        Some(parsed) => sail::chart_sketch(parsed.chart.terrain()),
        None => BoardSketch::blank(GridSize::new(2, 2)),
    }
}

/// A picture of the chart, with the trail of a shortest winning route.
pub fn sketch_chart_with_route(rows: &str) -> BoardSketch {
    let mut sketch = sketch_chart(rows);
    if let Some(parsed) = parse_rows(rows) {
        let check = ChartCheck::from_terrain(parsed.chart.terrain().clone());
        sketch.pieces.extend(sail::trail_pieces(check.route(), theme::BRASS));
    }
    sketch
}

fn parse_rows(rows: &str) -> Option<TitledChart> {
    chart_text::parse_chart(&rows.replace(' ', "\n")).ok()
}
