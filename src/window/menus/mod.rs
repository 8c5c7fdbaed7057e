//! The pages that belong to no one game.

mod help;
mod legend;
mod main_menu;
mod records;
mod settings;
mod transfer;

use super::{sail, ui::sketch::Sketch};
use crate::rules::chart_text;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((main_menu::plugin, help::plugin, records::plugin, settings::plugin, transfer::plugin));
}

/// From rows parted by spaces.
fn chart_picture(rows: &str) -> Sketch {
    chart_text::read(&rows.replace(' ', "\n"))
        .map_or_else(|_| Sketch::drawn(".. ..", ""), |read| sail::sketch(read.chart))
}
