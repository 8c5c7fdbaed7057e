//! Hunt's board.

use super::{BoardScene, Face, Labels, Shade, Viewer};
use crate::{
    rules::{
        hunt::{Hunt, SIZE, Water},
        ship_names::Class,
    },
    strategy::sonar::Soundings,
    window::{art::Art, theme},
};
use bevy_egui::egui::Color32;

pub(super) fn board(hunt: &Hunt, viewer: &Viewer) -> BoardScene {
    const SHIP: Art = Art::Ship(Class::Gunboat, 1);
    let mut board = BoardScene::open_sea(SIZE, Labels::Numbers);
    let soundings = (viewer.aids.odds_shown && !hunt.is_game_over()).then(|| Soundings::of(hunt));
    for (square, water) in hunt.board().iter() {
        board.cells[square].face = match water {
            Water::Miss => Some(hunt.buoy(square).map_or(Face::Miss, Face::Buoy)),
            Water::Hit => Some(Face::Sunk),
            _ => soundings.as_ref().filter(|soundings| !soundings.allows(square)).map(|_| Face::Barred),
        };
        match water {
            Water::Hit => board.mark(SHIP, square, theme::WRECK),
            Water::Ship if viewer.aids.ships_shown => board.mark(SHIP, square, Color32::WHITE),
            _ if board.cells[square].face == Some(Face::Barred) => board.cells[square].shade = Shade::Dark,
            _ => {}
        }
    }
    let pointed_at = viewer.aim.hovered.unwrap_or(viewer.aim.sight);
    if let Some(reading) = hunt.buoy(pointed_at) {
        SIZE.squares()
            .filter(|square| square.distance(pointed_at) == reading)
            .for_each(|square| board.cells[square].shade = Shade::Ring);
    }
    if !hunt.is_game_over() {
        board.show_aim(&viewer.aim, &viewer.aids);
    }
    board
}
