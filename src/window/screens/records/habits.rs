//! Where the player puts their ships: the very games that the Admiral learns from.

use super::{Place, list, two_lines};
use crate::{
    analysis::coach::percent,
    rules::{options::Spacing, wording::counted},
    store::records::{Placings, Records},
    window::{
        scene::{BoardScene, Labels, Shade},
        screens::prelude::*,
    },
};

pub(super) fn show(ui: &Ui, mut rest: Rect, gap: f32, records: &Records, place: &mut Place, learns: &mut bool) {
    let mut left = rest.cut_left(rest.width() * 0.42, gap);
    let mut about = titled_panel(ui, left.cut_top(170.0, gap), "The Admiral learns");
    controls::switch(ui, about.cut_bottom(34.0, 4.0), learns);
    let how = "It studies your last 30 finished games on the same board and fleet, and acts only on a habit far beyond chance.";
    paragraph(ui, &mut about, how, theme::body(13.5), theme::TEXT);

    let placings: Vec<_> = records.placings.iter().collect();
    if placings.is_empty() {
        return super::nothing_here(
            ui,
            rest,
            "Finish a Battle against the computer to see where you tend to put your ships.",
        );
    }
    list(ui, left, placings.len(), 48.0, place, |index, rect| {
        let (waters, placings) = placings[index];
        let apart = if waters.spacing == Spacing::Apart { ", apart" } else { "" };
        two_lines(
            ui,
            rect,
            Align2::LEFT_CENTER,
            &format!("{}, fleet {}{apart}", waters.size, waters.lengths),
            &counted(placings.games, "game"),
        );
    });
    pictures::sketch(
        ui,
        titled_panel(ui, rest, "Games with a ship on each square, in %"),
        &heat_map(placings[place.selected].1),
        theme::PANEL,
    );
}

fn heat_map(Placings { games, uses }: &Placings) -> BoardScene {
    let mut scene = BoardScene::open_sea(uses.size(), Labels::Letters);
    let most = uses.iter().map(|(_, &uses)| uses).max().unwrap_or(1);
    for (square, &uses) in uses.iter() {
        scene.cells[square].shade =
            Shade::Heat { percent: percent(uses as f64 / *games as f64), warmth: uses as f32 / most as f32 };
    }
    scene
}
