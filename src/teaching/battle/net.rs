//! Nets: sets of squares that the shortest ship afloat cannot avoid.
//!
//! A ship of length n covers one square of every nth diagonal. A net is the squares of such diagonals on which that ship
//! can still lie.

use super::room::shortest_length;
use super::ways::{PositionWays, count_by_square};
use crate::rules::grid::Square;

/// Every net for the shortest ship afloat, smallest first. There is none for a ship of one square.
pub fn nets(ways: &PositionWays) -> Vec<Vec<Square>> {
    let length = shortest_length(ways.intel);
    if length == 1 {
        return Vec::new();
    }
    let size = ways.intel.size();
    let counts = count_by_square(size, ways.iter().filter(|ship| ship.length() == length));
    let open: Vec<Square> = ways.intel.legal_targets().filter(|&at| counts[at] > 0).collect();

    let mut nets: Vec<Vec<Square>> = Vec::new();
    for offset in 0..length {
        let is_on_rising = |square: &Square| (square.col + square.row) % length == offset;
        let is_on_falling = |square: &Square| (square.col + size.rows - square.row) % length == offset;
        nets.push(open.iter().copied().filter(is_on_rising).collect());
        nets.push(open.iter().copied().filter(is_on_falling).collect());
    }
    nets.sort_by_key(Vec::len);
    nets
}

/// The smallest of the [`nets`] that has the square.
pub fn smallest_net_with(nets: &[Vec<Square>], square: Square) -> Option<&[Square]> {
    nets.iter().map(Vec::as_slice).find(|net| net.contains(&square))
}
