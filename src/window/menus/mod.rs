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

use super::{
    sail,
    ui::sketch::{Face, Shade, Sketch},
};
use bevy::prelude::*;
use dead_reckoning::{
    analysis::coach::percent,
    rules::{
        answer::Answer,
        chart_text,
        intel::Intel,
        options::{Lengths, Spacing, Waters},
    },
    strategy::odds::Odds,
};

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
        .map_or_else(|_| Sketch::drawn(".. ..", ""), |read| sail::sketch(read.chart.terrain()))
}

/// A [`Sketch::drawn`] of hits and misses, with the true odds for a ship of 4 and one of 3.
fn odds_picture(rows: &str) -> Sketch {
    let mut sketch = Sketch::drawn(rows, "");
    let Ok(lengths) = Lengths::new(vec![4, 3]) else { return sketch };
    let mut intel = Intel::new(&Waters { size: sketch.looks.size(), lengths, spacing: Spacing::Touching });
    for (square, face) in sketch.looks.iter().filter_map(|(square, look)| Some((square, look.face?))) {
        intel.record(square, if face == Face::Hit { Answer::Hit } else { Answer::Miss });
    }
    let Ok(Odds { chance, .. }) = Odds::of(&intel) else { return sketch };
    let best = intel.targets().map(|square| chance[square]).fold(f64::MIN_POSITIVE, f64::max);
    for square in intel.targets() {
        sketch.looks[square].shade =
            Shade::Heat { percent: percent(chance[square]), warmth: (chance[square] / best) as f32 };
    }
    sketch
}
