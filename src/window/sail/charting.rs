//! How a chart's squares and the courses over it look, for play, the editor and pictures alike.

use crate::window::ui::art::{Art, Piece, centre_of};
use crate::window::ui::sketch::{Face, Look, Sketch};
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::rules::chart::Terrain;
use dead_reckoning::rules::grid::{Grid, Size, Square};
use std::collections::BTreeSet;

pub fn face(size: Size, terrain: impl Fn(Square) -> Terrain, square: Square) -> Option<Face> {
    const AROUND: [(i8, i8); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
    // Land runs on past the chart's edge.
    let is_land = |(cols, rows)| {
        let beside = Square::new(
            square.col.saturating_add_signed(cols).min(size.last().col),
            square.row.saturating_add_signed(rows).min(size.last().row),
        );
        terrain(beside) == Terrain::Land
    };
    match terrain(square) {
        Terrain::Ocean | Terrain::Start => None,
        Terrain::Land => Some(Face::Land((0..8).map(|bit| u8::from(is_land(AROUND[bit])) << bit).sum())),
        Terrain::Cargo => Some(Face::Cargo),
        Terrain::Harbour => Some(Face::Harbour),
        Terrain::Current(heading) => Some(Face::Current(heading)),
    }
}

/// With the boat at its start.
pub fn sketch(terrain: &Grid<Terrain>) -> Sketch {
    let look = |square| Look { face: face(terrain.size(), |square| terrain[square], square), ..default() };
    Sketch {
        looks: Grid::from_fn(terrain.size(), look),
        pieces: terrain.find(Terrain::Start).map(|start| Piece::at(Art::Boat, start)).collect(),
    }
}

/// A stretch that is sailed again is drawn once, so a wake of any length is bounded by its chart.
pub fn trail(squares: impl Iterator<Item = Square>, tint: Color32) -> Vec<Piece> {
    let mut stretches = BTreeSet::new();
    let mut previous: Option<Square> = None;
    for square in squares {
        if let Some(from) = previous.replace(square) {
            stretches.insert([from.min(square), from.max(square)]);
        }
    }
    let piece = |[from, to]: [Vec2; 2]| Piece {
        art: Art::Trail,
        centre: from.midpoint(to),
        angle: (to - from).to_angle(),
        tint,
    };
    stretches.into_iter().map(|ends| piece(ends.map(centre_of))).collect()
}
