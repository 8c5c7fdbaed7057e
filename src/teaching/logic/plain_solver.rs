//! A solver for the tests, which shares no code with the generator or the hints.

use crate::rules::grid::Square;
use crate::rules::hunt::HUNT_BOARD_SIZE;

/// What a player can see: where ships may be, and the squares of each ring among those.
pub struct PlainPosition {
    rings: Vec<Vec<Square>>,
    ship_count: usize,
}

impl PlainPosition {
    pub fn new(afloat: &[Square], sunk: &[Square], buoys: &[Square]) -> Self {
        let mut open: Vec<Square> = HUNT_BOARD_SIZE.squares().collect();
        open.retain(|square| !sunk.contains(square) && !buoys.contains(square));
        let reading = |buoy: Square| afloat.iter().map(|ship| ship.manhattan_distance(buoy)).min().unwrap();
        for &buoy in buoys {
            let distance = reading(buoy);
            open.retain(|square| square.manhattan_distance(buoy) >= distance);
        }

        let mut rings = Vec::new();
        for &buoy in buoys {
            let distance = reading(buoy);
            let mut ring = open.clone();
            ring.retain(|square| square.manhattan_distance(buoy) == distance);
            rings.push(ring);
        }
        Self {
            rings,
            ship_count: afloat.len(),
        }
    }

    /// Whether the ships cannot reach every ring without this square. With ships to spare they may be anywhere else.
    pub fn is_certain(&self, square: Square) -> bool {
        !self.can_reach_every_ring(&mut Vec::new(), square)
    }

    fn can_reach_every_ring(&self, placed: &mut Vec<Square>, forbidden: Square) -> bool {
        let Some(ring) = self.rings.iter().find(|ring| !meet(ring, placed)) else {
            return true;
        };
        if placed.len() == self.ship_count {
            return false;
        }
        for &square in ring {
            placed.push(square);
            let succeeds = square != forbidden && self.can_reach_every_ring(placed, forbidden);
            placed.pop();
            if succeeds {
                return true;
            }
        }
        false
    }

    pub fn is_last_square(&self, square: Square) -> bool {
        self.rings.iter().any(|ring| ring[..] == [square])
    }

    /// Whether the square is the last of a ring after one use of *Counting* or *Crossing*.
    pub fn follows_from_one_count(&self, square: Square) -> bool {
        self.follows_with_rings_apart(square, &[], 0, self.ship_count - 1)
    }

    /// `taken` has the squares of the rings set apart so far, and `wanted` more are chosen from index `first` on.
    fn follows_with_rings_apart(&self, square: Square, taken: &[Square], first: usize, wanted: usize) -> bool {
        if wanted > 0 {
            return (first..self.rings.len()).any(|index| {
                let ring = &self.rings[index];
                !meet(ring, taken)
                    && self.follows_with_rings_apart(square, &[taken, ring].concat(), index + 1, wanted - 1)
            });
        }

        let others: Vec<&Vec<Square>> = self.rings.iter().filter(|ring| !meet(ring, taken)).collect();
        let is_left =
            |candidate: &&Square| taken.contains(candidate) || others.iter().all(|ring| ring.contains(candidate));
        self.rings.iter().any(|ring| ring.iter().filter(is_left).eq([&square]))
    }
}

fn meet(first: &[Square], second: &[Square]) -> bool {
    first.iter().any(|square| second.contains(square))
}
