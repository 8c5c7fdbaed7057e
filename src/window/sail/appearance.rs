//! How a chart's squares and the trails over them look. The game, the editor and the pictures on cards all use this.

use crate::window::ui::art::{Art, BoardPiece, square_centre};
use crate::window::ui::sketch::{BoardSketch, SquareAppearance, SquareContent};
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::rules::chart::Terrain;
use dead_reckoning::rules::grid::{Grid, GridSize, Square};
use std::collections::BTreeSet;

/// The columns and rows from a square to each of its eight neighbours, clockwise from north.
const NEIGHBOUR_OFFSETS: [(i8, i8); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// What is drawn on a square of a chart of this size. `None` for open water.
pub fn square_content(size: GridSize, terrain_at: impl Fn(Square) -> Terrain, square: Square) -> Option<SquareContent> {
    match terrain_at(square) {
        Terrain::Ocean | Terrain::Start => None,
        Terrain::Land => Some(SquareContent::Land(land_neighbour_mask(size, terrain_at, square))),
        Terrain::Cargo => Some(SquareContent::Cargo),
        Terrain::Harbour => Some(SquareContent::Harbour),
        Terrain::Current(heading) => Some(SquareContent::Current(heading)),
    }
}

/// One bit for each neighbour of a square that is land, in the order of [`NEIGHBOUR_OFFSETS`].
fn land_neighbour_mask(size: GridSize, terrain_at: impl Fn(Square) -> Terrain, square: Square) -> u8 {
    let last_square = size.last_square();
    let mut mask = 0;
    for (bit, (col_offset, row_offset)) in NEIGHBOUR_OFFSETS.into_iter().enumerate() {
        // A neighbour that is off the chart counts as the nearest square on it, so that land runs on past the edge.
        let neighbour = Square::new(
            square.col.saturating_add_signed(col_offset).min(last_square.col),
            square.row.saturating_add_signed(row_offset).min(last_square.row),
        );
        if terrain_at(neighbour) == Terrain::Land {
            mask |= 1 << bit;
        }
    }
    mask
}

/// A picture of a chart, with the boat at its start.
pub fn chart_sketch(terrain: &Grid<Terrain>) -> BoardSketch {
    let appearance_of = |square| SquareAppearance {
        content: square_content(terrain.size(), |square| terrain[square], square),
        ..default()
    };
    BoardSketch {
        squares: Grid::from_fn(terrain.size(), appearance_of),
        pieces: boats_at_start(terrain).collect(),
    }
}

/// A boat on each starting square. A chart has exactly one, but a draft need not.
pub fn boats_at_start(terrain: &Grid<Terrain>) -> impl Iterator<Item = BoardPiece> {
    terrain
        .squares_with(Terrain::Start)
        .map(|start| BoardPiece::at(Art::Boat, start))
}

/// A line through these squares, as one piece for each segment from a square to the next.
///
/// A segment that is sailed again is drawn once, so the size of the chart bounds the number of pieces.
pub fn trail_pieces(squares: impl Iterator<Item = Square>, tint: Color32) -> Vec<BoardPiece> {
    let mut segments = BTreeSet::new();
    let mut previous: Option<Square> = None;
    for square in squares {
        if let Some(previous) = previous {
            // The ends are sorted, so that a segment is the same in either direction.
            segments.insert([previous.min(square), previous.max(square)]);
        }
        previous = Some(square);
    }

    let segment_piece = |ends: [Square; 2]| {
        let [from, to] = ends.map(square_centre);
        BoardPiece {
            art: Art::Trail,
            centre: from.midpoint(to),
            angle: (to - from).to_angle(),
            tint,
        }
    };
    segments.into_iter().map(segment_piece).collect()
}
