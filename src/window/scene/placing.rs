//! The board on which a fleet is being placed.

use super::{
    BoardScene, Face, Labels, Shade, Viewer,
    battle::{berthed, ship_art, ship_piece},
};
use crate::{
    play::placing::Placing,
    rules::options::{Spacing, Waters},
    store::position::Opponent,
    window::{art::Art, theme},
};
use bevy_egui::egui::Color32;

pub(super) fn board(placing: &Placing, viewer: &Viewer) -> BoardScene {
    let (dock, Waters { size, lengths, spacing }) = (&placing.dock, &placing.rules().waters);
    let mut board = BoardScene::open_sea(*size, Labels::Letters);
    if viewer.curtain.is_some() {
        return board;
    }
    board.title = match placing.opponent() {
        Opponent::Human => format!("{}'s fleet", Opponent::Human.seat_name(placing.seat())),
        Opponent::Computer(_) => "Your fleet".into(),
    };
    for (ship, berth) in dock.placed() {
        board.pieces.push(berthed(ship_art(lengths, ship), berth, dock.bows()[ship]));
        for square in berth.margin(*size).filter(|_| *spacing == Spacing::Apart) {
            (board.cells[square].face, board.cells[square].shade) = (Some(Face::Barred), Shade::Dark);
        }
    }
    if let Some(preview) = viewer.hand.preview(dock) {
        let tint = if preview.berth.is_ok() { theme::LEGAL } else { theme::ILLEGAL };
        let ghost =
            ship_piece(ship_art(lengths, preview.ship), preview.first.as_vec2() + 0.5, preview.lie, preview.bow, tint);
        board.pieces.push(ghost);
        match preview.berth {
            Ok(berth) => {
                berth.squares().for_each(|square| board.cells[square].shade = Shade::Hovered);
                berth
                    .margin(*size)
                    .filter(|_| *spacing == Spacing::Apart)
                    .for_each(|square| board.cells[square].face = Some(Face::Barred));
            }
            Err(_) => board.pieces.push(super::Piece { art: Art::Cross, tint: Color32::WHITE, ..ghost }),
        }
    }
    viewer.hand.bow.into_iter().for_each(|bow| board.mark(Art::Aimed, bow, theme::BRASS));
    if viewer.aim.field_shows_sight {
        board.mark(Art::Sight, viewer.aim.sight, theme::BRASS);
    }
    board.lit = viewer.aim.hovered.or(viewer.aim.field_shows_sight.then_some(viewer.aim.sight));
    BoardScene { focus: Some(super::centre_of(viewer.aim.sight)), ..board }
}
