//! A Logic board, and what can be worked out from it.

use super::grading::easiest_solution;
use crate::rules::grid::Square;
use crate::rules::hunt::NUM_SHIPS;
use crate::teaching::Idea;
use crate::teaching::sonar::mask::{self, HuntMask};
use crate::teaching::sonar::rings::RingPosition;
use crate::teaching::sonar::{SonarClues, SonarProof, SonarReason, SonarRing};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Where the ships of a Logic game are, and the buoys that it begins with. A generated board has both in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogicBoard {
    pub ships: [Square; NUM_SHIPS],
    pub buoys: Vec<Square>,
}

impl LogicBoard {
    /// What the player sees after these shots.
    pub fn clues(&self, shots: &[Square]) -> SonarClues {
        SonarClues::new(self.ships, &self.buoys, shots)
    }

    /// A proof of each ship, in the easiest order of play. `None` where [`grade`](super::grade) gives `None`.
    pub fn solution(&self) -> Option<Vec<SonarProof>> {
        easiest_solution(self)
    }

    /// The ideas that [`Self::solution`] uses. There are none if the board has no solution.
    pub fn ideas(&self) -> BTreeSet<Idea> {
        let proofs = self.solution().unwrap_or_default();
        let reasons = proofs.iter().flat_map(|proof| &proof.reasons);
        reasons.map(SonarReason::idea).collect()
    }

    /// Whether the ships and the buoys are all on different squares of the board.
    pub(super) fn is_legal(&self) -> bool {
        let used = mask::from_squares(&self.ships) | mask::from_squares(&self.buoys);
        used.count_ones() as usize == NUM_SHIPS + self.buoys.len()
    }

    /// The position when just these ships are afloat and no shot has missed.
    pub(super) fn position(&self, afloat: HuntMask) -> RingPosition {
        let mut tried = mask::from_squares(&self.ships) & !afloat;
        let mut rings = Vec::with_capacity(self.buoys.len());
        for &buoy in &self.buoys {
            tried |= mask::bit(buoy);
            if let Some(distance) = mask::distance_to_nearest(buoy, afloat) {
                rings.push(SonarRing { buoy, distance });
            }
        }
        RingPosition::new(rings, mask::WHOLE_BOARD & !tried, afloat.count_ones() as usize)
    }
}
