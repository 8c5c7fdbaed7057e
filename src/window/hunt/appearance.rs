//! How the squares of a Hunt look. The board and the illustrations both use this, so that they always agree.

use crate::window::board::lettered_rings::LetteredRing;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::sketch::{BoardSketch, SonarRings, SquareAppearance, SquareContent, WaterShade};
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::rules::grid::{Grid, GridSize, Square};
use dead_reckoning::rules::hunt::{HUNT_BOARD_SIZE, Hunt, HuntSquare};
use dead_reckoning::strategy::sonar::SonarSolver;

/// The mark that a shot has left on a square. `None` if the square has not been fired at.
pub fn shot_mark(hunt: &Hunt, square: Square) -> Option<SquareContent> {
    match hunt.board()[square] {
        HuntSquare::Miss => match hunt.buoy_distance(square) {
            Some(distance) => Some(SquareContent::Buoy(distance)),
            // Once no ship is left a buoy has no number, and a starting buoy must not look like a miss.
            None if hunt.starting_buoys().contains(&square) => None,
            None => Some(SquareContent::Miss),
        },
        HuntSquare::Hit => Some(SquareContent::Sunk),
        HuntSquare::Empty | HuntSquare::Ship => None,
    }
}

/// The picture of a ship on this square.
pub fn ship_piece(square: Square) -> BoardPiece {
    // All of Hunt's ships are one square long, so each looks like the only ship of this fleet.
    let ship_lengths = [1];
    BoardPiece::at(Art::ship(&ship_lengths, 0), square)
}

/// The pictures of the ships that have been sunk.
pub fn wreck_pieces(hunt: &Hunt) -> impl Iterator<Item = BoardPiece> {
    hunt.board()
        .squares_with(HuntSquare::Hit)
        .map(|square| ship_piece(square).tinted(theme::WRECK_TINT))
}

/// How a square looks when it lies on the ring of one buoy or more.
#[derive(Clone, Copy, Default)]
pub struct RingSquare {
    /// The rings that pass through the square.
    pub rings: SonarRings,
    /// The colour of its water, which is different where rings cross.
    pub shade: WaterShade,
}

/// The rings of the buoys that are pinned or pointed at. A square that is on none of them has `None`.
///
/// A ring leaves out the squares that have been fired at, and those that another buoy rules out.
pub fn buoy_rings(hunt: &Hunt, pinned: &[Square], pointed_at: Option<Square>) -> Grid<Option<RingSquare>> {
    let solver = SonarSolver::new(hunt);
    let is_pointed_buoy_pinned = pointed_at.is_some_and(|buoy| pinned.contains(&buoy));

    Grid::from_fn(HUNT_BOARD_SIZE, |square| {
        let is_on_ring_of = |buoy: Square| {
            solver.can_hold_ship(square) && hunt.buoy_distance(buoy) == Some(buoy.manhattan_distance(square))
        };
        let rings = SonarRings {
            is_pointed_at: pointed_at.is_some_and(is_on_ring_of),
            pinned_count: pinned.iter().filter(|&&buoy| is_on_ring_of(buoy)).count(),
        };

        // A buoy that is both pinned and pointed at still has only one ring.
        let mut ring_count = rings.pinned_count;
        if rings.is_pointed_at && !is_pointed_buoy_pinned {
            ring_count += 1;
        }

        let shade = match ring_count {
            0 => return None,
            1 => WaterShade::Ring,
            _ => WaterShade::RingIntersection,
        };
        Some(RingSquare { rings, shade })
    })
}

/// How many buoys were placed before the one on this square.
pub fn buoy_index(hunt: &Hunt, buoy: Square) -> usize {
    let earlier_squares = hunt.tried_squares().take_while(|&square| square != buoy);
    earlier_squares
        .filter(|&square| hunt.board()[square] == HuntSquare::Miss)
        .count()
}

/// A buoy's ring, with its letter on each of its squares for which `has_letter` is true. `None` if there is no buoy.
pub fn lettered_ring(hunt: &Hunt, buoy: Square, has_letter: impl Fn(Square) -> bool) -> Option<LetteredRing> {
    let distance = hunt.buoy_distance(buoy)?;
    let mut line_squares: Vec<Square> = HUNT_BOARD_SIZE.squares().collect();
    line_squares.retain(|&square| buoy.manhattan_distance(square) == distance && !hunt.is_tried(square));
    let mut lettered_squares = line_squares.clone();
    lettered_squares.retain(|&square| has_letter(square));

    Some(LetteredRing {
        buoy,
        distance,
        index: buoy_index(hunt, buoy),
        line_squares,
        lettered_squares,
    })
}

/// The rings of these buoys, each with its letter on the squares that can hold a ship.
pub fn pinned_rings(hunt: &Hunt, pinned: &[Square]) -> Vec<LetteredRing> {
    let solver = SonarSolver::new(hunt);
    let mut rings = Vec::new();
    for &buoy in pinned {
        if let Some(mut ring) = lettered_ring(hunt, buoy, |square| solver.can_hold_ship(square)) {
            // Several lines across the ruled-out water would only be clutter.
            ring.line_squares.clone_from(&ring.lettered_squares);
            rings.push(ring);
        }
    }
    rings.sort_by_key(|ring| ring.index);
    rings
}

/// A still picture of the top left corner of a Hunt's board, of this size.
pub fn corner_sketch(hunt: &Hunt, size: GridSize, pinned: &[Square], pointed_at: Option<Square>) -> BoardSketch {
    let ring_squares = buoy_rings(hunt, pinned, pointed_at);
    let squares = Grid::from_fn(size, |square| {
        let RingSquare { rings, shade } = ring_squares[square].unwrap_or_default();
        SquareAppearance {
            content: shot_mark(hunt, square),
            shade,
            rings,
            outline: pinned.contains(&square).then_some(theme::POSITIVE),
            ..default()
        }
    });

    BoardSketch {
        squares,
        pieces: wreck_pieces(hunt).collect(),
    }
}
