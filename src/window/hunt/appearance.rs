//! How the squares of a Hunt look, on its board and in the pictures of it.

use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::sketch::{BoardSketch, SonarRings, SquareAppearance, SquareContent, WaterShade};
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::rules::grid::{Grid, GridSize, Square};
use dead_reckoning::rules::hunt::{HUNT_BOARD_SIZE, Hunt, HuntSquare};
use dead_reckoning::strategy::sonar::SonarSolver;

/// What a shot has left on the square.
pub fn face_at(hunt: &Hunt, square: Square) -> Option<SquareContent> {
    match hunt.board()[square] {
        HuntSquare::Miss => Some(
            hunt.buoy_distance(square)
                .map_or(SquareContent::Miss, SquareContent::Buoy),
        ),
        HuntSquare::Hit => Some(SquareContent::Sunk),
        HuntSquare::Empty | HuntSquare::Ship => None,
    }
}

pub fn ship_piece(square: Square) -> BoardPiece {
    BoardPiece::at(Art::ship(&[1], 0), square)
}

pub fn wreck_pieces(hunt: &Hunt) -> impl Iterator<Item = BoardPiece> {
    hunt.board()
        .squares_with(HuntSquare::Hit)
        .map(|square| ship_piece(square).tinted(theme::WRECK_TINT))
}

/// The rings of the buoys that are pinned or pointed at, and the shade that they give the water. They leave out the
/// squares that have been called, and those that another buoy rules out.
pub fn buoy_rings(
    hunt: &Hunt,
    pinned: &[Square],
    pointed_at: Option<Square>,
) -> Grid<Option<(SonarRings, WaterShade)>> {
    let soundings = SonarSolver::new(hunt);
    let pointed_at_alone = pointed_at.filter(|buoy| !pinned.contains(buoy));
    Grid::from_fn(HUNT_BOARD_SIZE, |square| {
        let passes = |buoy: Square| {
            soundings.can_hold_ship(square) && hunt.buoy_distance(buoy) == Some(buoy.manhattan_distance(square))
        };
        let pinned = pinned.iter().filter(|&&buoy| passes(buoy)).count();
        let rings = SonarRings {
            is_pointed_at: pointed_at.is_some_and(passes),
            pinned_count: pinned,
        };
        match pinned + usize::from(pointed_at_alone.is_some_and(passes)) {
            0 => None,
            1 => Some((rings, WaterShade::Ring)),
            _ => Some((rings, WaterShade::RingIntersection)),
        }
    })
}

/// The top left corner of a hunt's board.
pub fn corner_sketch(hunt: &Hunt, corner: GridSize, pinned: &[Square], pointed_at: Option<Square>) -> BoardSketch {
    let rings = buoy_rings(hunt, pinned, pointed_at);
    let look = |square| {
        let (rings, shade) = rings[square].unwrap_or_default();
        let outline = pinned.contains(&square).then_some(theme::POSITIVE);
        SquareAppearance {
            content: face_at(hunt, square),
            shade,
            rings,
            outline,
            ..default()
        }
    };
    BoardSketch {
        squares: Grid::from_fn(corner, look),
        pieces: wreck_pieces(hunt).collect(),
    }
}
