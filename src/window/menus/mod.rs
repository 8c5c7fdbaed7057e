//! The pages that belong to no one game: the main menu, the puzzles, How to play, Records and Settings.

mod chart_sketches;
mod controls_legend;
mod daily_puzzles;
mod how_to_play;
mod import_export;
mod languages;
mod main_menu;
mod puzzles;
mod records;
mod settings;

use bevy::prelude::*;

/// Adds each of these pages.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        main_menu::plugin,
        how_to_play::plugin,
        records::plugin,
        settings::plugin,
        languages::plugin,
        import_export::plugin,
        daily_puzzles::plugin,
        puzzles::plugin,
    ));
}
