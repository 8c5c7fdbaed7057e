//! Sets of squares of the Hunt board, as bits.

use crate::rules::grid::Square;
use crate::rules::hunt::HUNT_BOARD_SIZE;
use std::iter;

/// A set of squares of the Hunt board, with one bit for each square in reading order.
pub type HuntMask = u128;

const COLS: usize = HUNT_BOARD_SIZE.cols as usize;
const ROWS: usize = HUNT_BOARD_SIZE.rows as usize;
pub const SQUARE_COUNT: usize = COLS * ROWS;
pub const WHOLE_BOARD: HuntMask = (1 << SQUARE_COUNT) - 1;

/// A distance that is greater than any between two squares.
const BEYOND_BOARD: usize = COLS + ROWS - 1;

/// For each square and each distance, the squares that are nearer to it than that.
static NEARER: [[HuntMask; BEYOND_BOARD + 1]; SQUARE_COUNT] = {
    let mut table = [[0; BEYOND_BOARD + 1]; SQUARE_COUNT];
    let mut from = 0;
    while from < SQUARE_COUNT {
        let mut to = 0;
        while to < SQUARE_COUNT {
            let distance = (from % COLS).abs_diff(to % COLS) + (from / COLS).abs_diff(to / COLS);
            table[from][distance + 1] |= 1 << to;
            to += 1;
        }
        let mut distance = 1;
        while distance <= BEYOND_BOARD {
            table[from][distance] |= table[from][distance - 1];
            distance += 1;
        }
        from += 1;
    }
    table
};

/// The set of this one square. It is empty if the square is off the board.
pub fn bit(square: Square) -> HuntMask {
    if HUNT_BOARD_SIZE.contains(square) {
        1 << HUNT_BOARD_SIZE.index_of(square)
    } else {
        0
    }
}

pub fn from_squares(squares: &[Square]) -> HuntMask {
    let mut mask = 0;
    for &square in squares {
        mask |= bit(square);
    }
    mask
}

/// The squares that are fewer than `distance` steps from `centre`. There are none if `centre` is off the board.
pub fn nearer_than(centre: Square, distance: u8) -> HuntMask {
    if HUNT_BOARD_SIZE.contains(centre) {
        NEARER[HUNT_BOARD_SIZE.index_of(centre)][usize::from(distance).min(BEYOND_BOARD)]
    } else {
        0
    }
}

/// The steps from `centre` to the nearest square of the set. `None` if the set is empty.
pub fn distance_to_nearest(centre: Square, mask: HuntMask) -> Option<u8> {
    let nearer = NEARER.get(HUNT_BOARD_SIZE.index_of(centre))?;
    let mut distance = 0;
    while nearer.get(distance + 1)? & mask == 0 {
        distance += 1;
    }
    Some(distance as u8)
}

/// Whether the set has exactly one square.
pub fn is_single(mask: HuntMask) -> bool {
    mask != 0 && mask & (mask - 1) == 0
}

/// The index in reading order of each square of the set.
pub fn indices(mut mask: HuntMask) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let index = mask.trailing_zeros() as usize;
        mask &= mask - 1;
        Some(index)
    })
}

/// The squares of the set, in reading order.
pub fn squares(mask: HuntMask) -> impl Iterator<Item = Square> {
    indices(mask).map(|index| Square::new((index % COLS) as u8, (index / COLS) as u8))
}
