//! The pages that belong to no one game.

mod help;
mod languages;
mod legend;
mod main_menu;
mod puzzles;
mod records;
mod settings;
mod today;
mod transfer;

use super::sail;
use super::ui::sketch::Sketch;
use super::ui::theme;
use bevy::prelude::*;
use dead_reckoning::analysis::survey::Survey;
use dead_reckoning::rules::chart_text;
use dead_reckoning::rules::grid::Size;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        main_menu::plugin,
        help::plugin,
        records::plugin,
        settings::plugin,
        languages::plugin,
        transfer::plugin,
    ));
    app.add_plugins((today::plugin, puzzles::plugin));
}

/// From rows parted by spaces.
fn chart_picture(rows: &str) -> Sketch {
    chart_text::read(&rows.replace(' ', "\n"))
        .map_or_else(|_| Sketch::blank(Size::new(2, 2)), |read| sail::sketch(read.chart.terrain()))
}

/// A [`chart_picture`] with a route that makes par.
fn voyage_picture(rows: &str) -> Sketch {
    let mut sketch = chart_picture(rows);
    if let Ok(read) = chart_text::read(&rows.replace(' ', "\n")) {
        sketch.pieces.extend(sail::trail(Survey::of(read.chart.terrain().clone()).route(), theme::BRASS));
    }
    sketch
}
