//! All that the player of a Sonar or Logic game has been shown.

use super::mask::{self, HuntMask};
use super::reason::SonarRing;
use super::rings::RingPosition;
use crate::rules::grid::Square;
use crate::rules::hunt::{Hunt, HuntVariant, NUM_SHIPS};
use serde::{Deserialize, Serialize};

/// A buoy, and every number that it has shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SonarBuoy {
    pub square: Square,
    /// How many ships had sunk when the buoy was placed.
    pub sinkings_before: usize,
    /// Its first number, and then its number after each sinking that left a ship afloat.
    pub readings: Vec<u8>,
}

/// A position in Sonar or Logic as the player sees it. It does not say where the ships afloat are.
///
/// Earlier readings rule out no layout that the present ones allow. An earlier reading is the least of the present one
/// and the distances to the ships sunk since, and the player can see all of those.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SonarClues {
    buoys: Vec<SonarBuoy>,
    shots: Vec<Square>,
    sunk: Vec<Square>,
    ships_left: usize,
}

impl SonarClues {
    /// The position after `shots`, on a board that began with `starting_buoys`. Sonar begins with none.
    ///
    /// These are ignored: a square off the board, a starting buoy on a ship, a shot at a buoy or at a sunk ship, and a
    /// shot after the last sinking.
    pub fn new(ships: [Square; NUM_SHIPS], starting_buoys: &[Square], shots: &[Square]) -> Self {
        let mut afloat = mask::from_squares(&ships);
        let mut clues = Self {
            buoys: Vec::new(),
            shots: Vec::new(),
            sunk: Vec::new(),
            ships_left: afloat.count_ones() as usize,
        };
        for &square in starting_buoys {
            if clues.is_untried(square) && afloat & mask::bit(square) == 0 {
                clues.place_buoy(square, afloat);
            }
        }

        for &square in shots {
            if afloat == 0 || !clues.is_untried(square) {
                continue;
            }
            clues.shots.push(square);
            if afloat & mask::bit(square) == 0 {
                clues.place_buoy(square, afloat);
            } else {
                afloat &= !mask::bit(square);
                clues.record_sinking(square, afloat);
            }
        }
        clues
    }

    /// The position in a hunt. `None` for Classic, which has no buoys.
    pub fn from_hunt(hunt: &Hunt) -> Option<Self> {
        if hunt.variant() == HuntVariant::Classic {
            return None;
        }
        Some(Self::new(hunt.ships(), hunt.starting_buoys(), hunt.shots()))
    }

    fn place_buoy(&mut self, square: Square, afloat: HuntMask) {
        self.buoys.push(SonarBuoy {
            square,
            sinkings_before: self.sunk.len(),
            readings: Vec::from_iter(mask::distance_to_nearest(square, afloat)),
        });
    }

    fn record_sinking(&mut self, square: Square, still_afloat: HuntMask) {
        self.sunk.push(square);
        self.ships_left -= 1;
        for buoy in &mut self.buoys {
            let reading = mask::distance_to_nearest(buoy.square, still_afloat);
            buoy.readings.extend(reading);
        }
    }

    /// The starting buoys, and then those that misses have left.
    pub fn buoys(&self) -> &[SonarBuoy] {
        &self.buoys
    }

    /// The squares that have been fired at, in order. A starting buoy is not a shot.
    pub fn shots(&self) -> &[Square] {
        &self.shots
    }

    /// The squares of the sunk ships, in the order of their sinking.
    pub fn sunk(&self) -> &[Square] {
        &self.sunk
    }

    pub fn ships_left(&self) -> usize {
        self.ships_left
    }

    /// Each buoy with the number that it shows. There are none once the game is over.
    pub fn rings(&self) -> Vec<SonarRing> {
        let mut rings = Vec::new();
        for buoy in &self.buoys {
            if self.ships_left > 0
                && let Some(&distance) = buoy.readings.last()
            {
                rings.push(SonarRing {
                    buoy: buoy.square,
                    distance,
                });
            }
        }
        rings
    }

    /// Whether the square is on the board, and has neither a buoy nor a sunk ship.
    pub fn is_untried(&self, square: Square) -> bool {
        self.untried() & mask::bit(square) != 0
    }

    /// The untried squares that are inside a ring, in reading order. They are the ones to shade.
    pub fn too_near_squares(&self) -> Vec<Square> {
        mask::squares(self.untried() & !self.position().open).collect()
    }

    pub(super) fn untried(&self) -> HuntMask {
        let mut tried = mask::from_squares(&self.sunk);
        for buoy in &self.buoys {
            tried |= mask::bit(buoy.square);
        }
        mask::WHOLE_BOARD & !tried
    }

    pub(super) fn position(&self) -> RingPosition {
        RingPosition::new(self.rings(), self.untried(), self.ships_left)
    }

    /// The latest ship to sink on this ring while the buoy showed the number that it still shows.
    pub(super) fn ship_sunk_on(&self, ring: SonarRing) -> Option<Square> {
        let buoy = self.buoys.iter().find(|buoy| buoy.square == ring.buoy)?;
        let sunk_since = &self.sunk[buoy.sinkings_before..];
        for (&ship, &reading_before) in sunk_since.iter().zip(&buoy.readings).rev() {
            if reading_before == ring.distance && ring.passes_through(ship) {
                return Some(ship);
            }
        }
        None
    }
}
