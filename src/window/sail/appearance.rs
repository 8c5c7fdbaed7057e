//! How a chart's squares and the courses over it look, for play, the editor and pictures alike.

use crate::window::ui::art::{Art, BoardPiece, square_centre};
use crate::window::ui::sketch::{BoardSketch, SquareAppearance, SquareContent};
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::rules::chart::Terrain;
use dead_reckoning::rules::grid::{Grid, GridSize, Square};
use std::collections::BTreeSet;

pub fn terrain_face(size: GridSize, terrain: impl Fn(Square) -> Terrain, square: Square) -> Option<SquareContent> {
    const NEIGHBOUR_OFFSETS: [(i8, i8); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
    // Land runs on past the chart's edge.
    let is_land = |(cols, rows)| {
        let beside = Square::new(
            square.col.saturating_add_signed(cols).min(size.last_square().col),
            square.row.saturating_add_signed(rows).min(size.last_square().row),
        );
        terrain(beside) == Terrain::Land
    };
    match terrain(square) {
        Terrain::Ocean | Terrain::Start => None,
        Terrain::Land => Some(SquareContent::Land(
            (0..8).map(|bit| u8::from(is_land(NEIGHBOUR_OFFSETS[bit])) << bit).sum(),
        )),
        Terrain::Cargo => Some(SquareContent::Cargo),
        Terrain::Harbour => Some(SquareContent::Harbour),
        Terrain::Current(heading) => Some(SquareContent::Current(heading)),
    }
}

/// With the boat at its start.
pub fn chart_sketch(terrain: &Grid<Terrain>) -> BoardSketch {
    let look = |square| SquareAppearance {
        content: terrain_face(terrain.size(), |square| terrain[square], square),
        ..default()
    };
    BoardSketch {
        squares: Grid::from_fn(terrain.size(), look),
        pieces: terrain
            .squares_with(Terrain::Start)
            .map(|start| BoardPiece::at(Art::Boat, start))
            .collect(),
    }
}

/// A stretch that is sailed again is drawn once, so a wake of any length is bounded by its chart.
pub fn trail_pieces(squares: impl Iterator<Item = Square>, tint: Color32) -> Vec<BoardPiece> {
    let mut stretches = BTreeSet::new();
    let mut previous: Option<Square> = None;
    for square in squares {
        if let Some(from) = previous.replace(square) {
            stretches.insert([from.min(square), from.max(square)]);
        }
    }
    let piece = |[from, to]: [Vec2; 2]| BoardPiece {
        art: Art::Trail,
        centre: from.midpoint(to),
        angle: (to - from).to_angle(),
        tint,
    };
    stretches
        .into_iter()
        .map(|ends| piece(ends.map(square_centre)))
        .collect()
}
