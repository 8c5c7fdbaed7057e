//! How the squares of a Hunt look, on its board and in the pictures of it.

use crate::window::ui::art::{Art, Piece};
use crate::window::ui::sketch::{Face, Look, Rings, Shade, Sketch};
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::rules::grid::{Grid, Size, Square};
use dead_reckoning::rules::hunt::{Hunt, SIZE, Water};
use dead_reckoning::strategy::sonar::Soundings;

/// What a shot has left on the square.
pub fn face(hunt: &Hunt, square: Square) -> Option<Face> {
    match hunt.board()[square] {
        Water::Miss => Some(hunt.buoy(square).map_or(Face::Miss, Face::Buoy)),
        Water::Hit => Some(Face::Sunk),
        Water::Empty | Water::Ship => None,
    }
}

pub fn ship(square: Square) -> Piece {
    Piece::at(Art::ship(&[1], 0), square)
}

pub fn wrecks(hunt: &Hunt) -> impl Iterator<Item = Piece> {
    hunt.board().find(Water::Hit).map(|square| ship(square).tinted(theme::WRECK))
}

/// The rings of the buoys that are pinned or pointed at, and the shade that they give the water. They leave out the
/// squares that have been called, and those that another buoy rules out.
pub fn rings(hunt: &Hunt, pinned: &[Square], pointed_at: Option<Square>) -> Grid<Option<(Rings, Shade)>> {
    let soundings = Soundings::of(hunt);
    let pointed_at_alone = pointed_at.filter(|buoy| !pinned.contains(buoy));
    Grid::from_fn(SIZE, |square| {
        let passes = |buoy: Square| soundings.allows(square) && hunt.buoy(buoy) == Some(buoy.distance(square));
        let pinned = pinned.iter().filter(|&&buoy| passes(buoy)).count();
        let rings = Rings { is_pointed_at: pointed_at.is_some_and(passes), pinned };
        match pinned + usize::from(pointed_at_alone.is_some_and(passes)) {
            0 => None,
            1 => Some((rings, Shade::Ring)),
            _ => Some((rings, Shade::Crossing)),
        }
    })
}

/// The top left corner of a hunt's board.
pub fn sketch(hunt: &Hunt, corner: Size, pinned: &[Square], pointed_at: Option<Square>) -> Sketch {
    let rings = rings(hunt, pinned, pointed_at);
    let look = |square| {
        let (rings, shade) = rings[square].unwrap_or_default();
        let outline = pinned.contains(&square).then_some(theme::GOOD);
        Look { face: face(hunt, square), shade, rings, outline, ..default() }
    };
    Sketch { looks: Grid::from_fn(corner, look), pieces: wrecks(hunt).collect() }
}
