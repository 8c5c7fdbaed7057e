//! A chain of reasons that settles one square.

use super::clues::SonarClues;
use super::mask;
use super::reason::{SonarReason, SonarRing, buoys_of};
use super::search::{Goal, simplest_proof};
use super::sentence::SonarSentence;
use crate::rules::grid::Square;
use crate::teaching::Idea;
use serde::{Deserialize, Serialize};

/// The ideas from the hardest to the easiest.
const HARDEST_FIRST: [Idea; 4] = [Idea::Counting, Idea::Crossing, Idea::Echo, Idea::LastSquare];

/// What a proof shows about its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SonarFinding {
    Ship,
    Empty,
}

/// Shows by the named ideas that a square has a ship, or that it has none.
///
/// It has at most four reasons. *Echo* and *Too near* come first. A proof of a ship ends with *Last square*, or with a
/// *Crossing* of rings that share one square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SonarProof {
    pub square: Square,
    pub finding: SonarFinding,
    pub reasons: Vec<SonarReason>,
}

impl SonarProof {
    /// The simplest proof of any ship. On a generated Logic board there is one until the game is over.
    pub fn of_any_ship(clues: &SonarClues) -> Option<Self> {
        simplest_proof(clues, Goal::Ship(mask::WHOLE_BOARD))
    }

    /// The simplest proof that this square has a ship. `None` if it is not certain, or the named ideas cannot show it.
    pub fn of_ship(clues: &SonarClues, square: Square) -> Option<Self> {
        simplest_proof(clues, Goal::Ship(mask::bit(square)))
    }

    /// The simplest proof that this untried square has no ship. `None` if it may have one, or the named ideas cannot
    /// show that it has not.
    pub fn of_empty(clues: &SonarClues, square: Square) -> Option<Self> {
        if clues.ships_left() == 0 || !clues.is_untried(square) {
            return None;
        }
        simplest_proof(clues, Goal::Empty(square))
    }

    /// The hardest idea in the proof, which gives it its name.
    pub fn idea(&self) -> Idea {
        let is_used = |idea: &Idea| self.reasons.iter().any(|reason| reason.idea() == *idea);
        HARDEST_FIRST.into_iter().find(is_used).unwrap_or(Idea::TooNear)
    }

    /// The whole argument, with its conclusion.
    pub fn sentences(&self) -> Vec<SonarSentence> {
        let square = self.square;
        if let [SonarReason::TooNear { rings }] = &self.reasons[..]
            && let [ring] = rings[..]
        {
            return vec![SonarSentence::InsideRing {
                square,
                buoy: ring.buoy,
                distance: ring.distance,
            }];
        }

        let mut sentences = self.argument();
        sentences.push(match self.finding {
            SonarFinding::Ship => SonarSentence::ShipAt { square },
            SonarFinding::Empty => SonarSentence::NoShipAt { square },
        });
        sentences
    }

    /// The reasons in words, which do not name the square.
    pub(super) fn argument(&self) -> Vec<SonarSentence> {
        let mut sentences = Vec::new();
        for (index, reason) in self.reasons.iter().enumerate() {
            match reason {
                SonarReason::TooNear { rings } if !self.names_buoys_of(rings) => {
                    sentences.push(SonarSentence::TooNearEverywhere);
                }
                SonarReason::TooNear { rings } => sentences.push(SonarSentence::TooNear { buoys: buoys_of(rings) }),
                SonarReason::Echo { ring, sunk } => sentences.push(SonarSentence::Echo {
                    buoy: ring.buoy,
                    sunk: *sunk,
                }),
                SonarReason::Counting { rings } => sentences.push(SonarSentence::Counting { buoys: buoys_of(rings) }),
                SonarReason::LastSquare { ring } => sentences.push(SonarSentence::LastSquare {
                    buoy: ring.buoy,
                    distance: ring.distance,
                }),
                SonarReason::Crossing { apart, rings } => {
                    let buoys = buoys_of(rings);
                    sentences.push(if apart.is_empty() {
                        SonarSentence::LastShipCrossing { buoys }
                    } else {
                        SonarSentence::Crossing {
                            apart: buoys_of(apart),
                            buoys,
                        }
                    });
                    let finds_ship = self.finding == SonarFinding::Ship && index + 1 == self.reasons.len();
                    sentences.push(if finds_ship {
                        SonarSentence::OneSharedSquare
                    } else {
                        SonarSentence::NowhereElse
                    });
                }
            }
        }
        sentences
    }

    /// Whether the buoys of a *Too near* are named and marked. They are not where they would distract from the rings
    /// that the rest of the proof is about.
    pub(super) fn names_buoys_of(&self, too_near: &[SonarRing]) -> bool {
        too_near.len() == 1 || self.rings_with_ships().len() <= 1
    }

    /// The rings on which the proof looks for ships, without repeats.
    pub(super) fn rings_with_ships(&self) -> Vec<SonarRing> {
        let mut rings: Vec<SonarRing> = self.reasons.iter().flat_map(SonarReason::rings_with_ships).collect();
        rings.sort_by_key(|ring| ring.buoy);
        rings.dedup();
        rings
    }
}
