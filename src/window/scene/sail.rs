//! Sail's chart, with the boat wherever its passage has got to.

use super::{BoardScene, Face, Labels, Piece, Viewer, angle_of, centre_of};
use crate::{
    rules::{
        chart::Terrain,
        grid::Square,
        sail::{Leg, Sail, Ship},
    },
    store::position::SailState,
    window::{art::Art, playback::Flight, theme},
};
use bevy::math::{Rot2, Vec2};
use bevy_egui::egui::Color32;

/// How many squares of the course are marked behind the boat.
const TRAIL_LENGTH: usize = 40;

/// The chart as it now is, without the boat.
pub fn chart(sail: &Sail) -> BoardScene {
    let size = sail.chart().size();
    let mut board = BoardScene::open_sea(size, Labels::Numbers);
    // Land runs on past the chart's edge.
    let is_land = |square: Square, (cols, rows): (i8, i8)| {
        let beside = Square::new(
            square.col.saturating_add_signed(cols).min(size.cols - 1),
            square.row.saturating_add_signed(rows).min(size.rows - 1),
        );
        sail.terrain(beside) == Terrain::Land
    };
    let around = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
    for square in size.squares() {
        board.cells[square].face = match sail.terrain(square) {
            Terrain::Ocean | Terrain::Start => None,
            Terrain::Land => Some(Face::Land((0..8).map(|bit| u8::from(is_land(square, around[bit])) << bit).sum())),
            Terrain::Cargo => Some(Face::Cargo),
            Terrain::Harbour => Some(Face::Harbour),
            Terrain::Current(heading) => Some(Face::Current(heading)),
        };
    }
    board
}

pub(super) fn board(SailState { sail, .. }: &SailState, viewer: &Viewer) -> BoardScene {
    let (mut board, ship) = (chart(sail), sail.ship());
    let behind =
        sail.course().iter().rev().flat_map(|leg| leg.passage.iter().rev().copied()).chain([sail.chart().start()]);
    lay_trail(&mut board, &behind.take(TRAIL_LENGTH).map(centre_of).collect::<Vec<_>>(), theme::TRAIL);
    let boat = match viewer.playback.in_flight() {
        Some((Flight::Boat { from, leg }, progress)) => boat_under_way(*from, leg, progress),
        _ => {
            preview_heading(&mut board, sail, viewer);
            boat_at_rest(ship)
        }
    };
    viewer.aids.hinted.iter().for_each(|&square| board.mark(Art::Hint, square, Color32::WHITE));
    board.pieces.push(boat);
    BoardScene { lit: Some(ship.square), focus: Some(boat.centre), ..board }
}

fn lay_trail(board: &mut BoardScene, places: &[Vec2], tint: Color32) {
    let stretch = |pair: &[Vec2]| Piece {
        art: Art::Trail,
        centre: pair[0].midpoint(pair[1]),
        angle: (pair[1] - pair[0]).to_angle(),
        tint,
    };
    board.pieces.extend(places.windows(2).map(stretch));
}

/// Where the heading that is pointed at would end, currents and all.
fn preview_heading(board: &mut BoardScene, sail: &Sail, viewer: &Viewer) {
    let heading = viewer.aim.hovered_heading.or(viewer.aim.hovered.and_then(|square| sail.heading_to(square)));
    let Some(heading) = heading.filter(|_| sail.ship().ending.is_none()) else { return };
    let (ship, passage) = sail.ship().move_ship(sail.chart(), heading);
    let is_wrecked = ship.is_wrecked();
    let tint = if is_wrecked { theme::FIRE } else { theme::BRASS };
    lay_trail(board, &[sail.ship().square].into_iter().chain(passage).map(centre_of).collect::<Vec<_>>(), tint);
    board.pieces.push(match is_wrecked {
        true => Piece { centre: resting_place(ship), ..Piece::at(Art::Cross, ship.square) },
        false => Piece { tint, ..Piece::at(Art::Sight, ship.square) },
    });
}

/// A sunk ship lies on the shore, and a lost one over the edge.
pub fn resting_place(ship: Ship) -> Vec2 {
    let onward = if ship.is_sunk() {
        -0.35
    } else if ship.is_lost() {
        0.55
    } else {
        0.0
    };
    centre_of(ship.square) + Vec2::from_angle(angle_of(ship.heading)) * onward
}

pub fn boat_at_rest(ship: Ship) -> Piece {
    let art = if ship.is_sunk() { Art::BoatWreck } else { Art::Boat };
    let tint = if ship.is_lost() { theme::FADED } else { Color32::WHITE };
    Piece { art, centre: resting_place(ship), angle: angle_of(ship.heading), tint }
}

fn boat_under_way(from: Ship, leg: &Leg, progress: f32) -> Piece {
    let end = boat_at_rest(leg.ship);
    let passed = leg.passage.len() - usize::from(!leg.ship.is_lost());
    let places: Vec<Vec2> = [from.square]
        .iter()
        .chain(&leg.passage[..passed])
        .map(|&square| centre_of(square))
        .chain([end.centre])
        .collect();
    let glided = (1.0 - (1.0 - progress).powf(1.6)) * (places.len() - 1) as f32;
    let stretch = (glided as usize).min(places.len() - 2);
    let along = glided - stretch as f32;
    let course = |stretch: usize| Rot2::radians((places[stretch + 1] - places[stretch]).to_angle());
    let before = if stretch == 0 { Rot2::radians(angle_of(from.heading)) } else { course(stretch - 1) };
    Piece {
        art: Art::Boat,
        centre: places[stretch].lerp(places[stretch + 1], along),
        angle: before.slerp(course(stretch), (along * 1.8).min(1.0)).as_radians(),
        tint: Color32::WHITE.lerp_to_gamma(end.tint, if stretch + 2 == places.len() { along } else { 0.0 }),
    }
}
