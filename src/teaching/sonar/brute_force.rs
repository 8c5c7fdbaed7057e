//! For the tests: tries every set of squares against every reading that a buoy has ever shown.

use super::clues::SonarClues;
use crate::rules::grid::{Grid, Square};
use crate::rules::hunt::HUNT_BOARD_SIZE;

/// Positions with more sets of squares than this are too slow to try.
const MAX_SETS: usize = 40_000;

/// The layouts of a position.
pub struct BruteForceCount {
    pub layouts: u64,
    pub by_square: Grid<u64>,
}

/// A number that a buoy showed, and the ships that were afloat then and have sunk since.
struct PastReading<'a> {
    buoy: Square,
    distance: u8,
    sunk_since: &'a [Square],
}

impl BruteForceCount {
    /// `None` if there are too many sets to try.
    pub fn new(clues: &SonarClues) -> Option<Self> {
        let mut readings = Vec::new();
        for buoy in clues.buoys() {
            for (index, &distance) in buoy.readings.iter().enumerate().rev() {
                readings.push(PastReading {
                    buoy: buoy.square,
                    distance,
                    sunk_since: &clues.sunk()[buoy.sinkings_before + index..],
                });
            }
        }

        let mut squares: Vec<Square> = HUNT_BOARD_SIZE.squares().collect();
        squares.retain(|square| !clues.sunk().contains(square));
        for reading in &readings {
            squares.retain(|square| square.manhattan_distance(reading.buoy) >= reading.distance);
        }
        let set_count =
            (0..clues.ships_left()).fold(1, |count, chosen| count * (squares.len() - chosen) / (chosen + 1));
        if set_count > MAX_SETS {
            return None;
        }

        let mut count = Self {
            layouts: 0,
            by_square: Grid::filled(HUNT_BOARD_SIZE, 0),
        };
        count.try_sets(&mut Vec::new(), &squares, clues.ships_left(), &readings);
        Some(count)
    }

    fn try_sets(&mut self, chosen: &mut Vec<Square>, squares: &[Square], wanted: usize, readings: &[PastReading]) {
        if wanted > 0 {
            for (index, &square) in squares.iter().enumerate() {
                chosen.push(square);
                self.try_sets(chosen, &squares[index + 1..], wanted - 1, readings);
                chosen.pop();
            }
            return;
        }

        for reading in readings {
            let mut nearest = u8::MAX;
            for ship in chosen.iter().chain(reading.sunk_since) {
                nearest = nearest.min(ship.manhattan_distance(reading.buoy));
            }
            if nearest != reading.distance {
                return;
            }
        }
        self.layouts += 1;
        for &square in chosen.iter() {
            self.by_square[square] += 1;
        }
    }
}
