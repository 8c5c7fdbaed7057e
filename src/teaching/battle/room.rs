//! Measures the room around a square: how far a ship could stretch from it, whatever the other ships do.

use super::hits::AXES;
use crate::rules::grid::{Heading, Square};
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::options::ShipSpacing;
use crate::rules::placement::{Orientation, Placement};

/// The fewest ships that get in each other's way enough to move the odds.
const MIN_CROWD: usize = 3;

/// Whether the marks let a ship afloat have this square.
pub fn is_open(intel: &Intel, square: Square) -> bool {
    matches!(intel.marks()[square], SquareMark::Unknown | SquareMark::Hit)
}

/// The length of the shortest ship afloat, or 1 if there is none.
pub fn shortest_length(intel: &Intel) -> u8 {
    intel.lengths_afloat().last().copied().unwrap_or(1)
}

/// The squares from the one next to `from` to the edge of the board.
pub fn ray(intel: &Intel, from: Square, heading: Heading) -> impl Iterator<Item = Square> {
    let size = intel.size();
    std::iter::successors(size.step(from, heading), move |&square| size.step(square, heading))
}

/// The longest unbroken stretch of open squares through the square along its row, and that along its column.
pub fn gaps(intel: &Intel, square: Square) -> [Placement; 2] {
    let end = |heading| {
        let open = ray(intel, square, heading).take_while(|&next| is_open(intel, next));
        open.last().unwrap_or(square)
    };
    let gap = |first: Square, last: Square, orientation| {
        Placement::new(first, first.manhattan_distance(last) + 1, orientation)
    };
    [
        gap(end(Heading::West), end(Heading::East), Orientation::Horizontal),
        gap(end(Heading::North), end(Heading::South), Orientation::Vertical),
    ]
}

/// How many placements of the lengths afloat cover the square and otherwise only squares that are `is_free`.
pub fn placement_count(intel: &Intel, square: Square, is_free: impl Fn(Square) -> bool) -> usize {
    let reach = |heading| ray(intel, square, heading).take_while(|&next| is_free(next)).count();
    let reaches = AXES.map(|axis| axis.map(reach));

    let mut lengths = intel.lengths_afloat().to_vec();
    lengths.dedup();
    let mut count = 0;
    for length in lengths.into_iter().map(usize::from) {
        if length == 1 {
            count += 1;
            continue;
        }
        for [before, after] in reaches {
            let span = before.min(length - 1) + 1 + after.min(length - 1);
            count += (span + 1).saturating_sub(length);
        }
    }
    count
}

/// The misses in the square's row and column that are fewer steps away than the shortest ship is long, with only open
/// squares between. The nearest comes first.
pub fn near_misses(intel: &Intel, square: Square) -> Vec<Square> {
    let mut misses = Vec::new();
    for heading in Heading::ALL {
        let mut near = ray(intel, square, heading).take(usize::from(shortest_length(intel)) - 1);
        let obstacle = near.find(|&next| !is_open(intel, next));
        misses.extend(obstacle.filter(|&next| intel.marks()[next] == SquareMark::Miss));
    }
    misses.sort_by_key(|miss| miss.manhattan_distance(square));
    misses
}

/// How many open squares touch the square, corners included. Where ships lie apart, a ship there denies them to others.
pub fn open_neighbour_count(intel: &Intel, square: Square) -> usize {
    let neighbours = Placement::from(square).surrounding_squares(intel.size());
    neighbours.filter(|&neighbour| is_open(intel, neighbour)).count()
}

/// Whether ships lie apart, and enough are afloat for the squares that each denies to the others to matter.
pub fn is_crowded(intel: &Intel) -> bool {
    intel.spacing() == ShipSpacing::Apart && intel.lengths_afloat().len() >= MIN_CROWD
}
