//! A hint in Sonar or Logic, and its three steps.

use super::clues::SonarClues;
use super::drawing;
use super::odds::{SonarChance, SonarOdds};
use super::proof::SonarProof;
use super::reason::{SonarRing, buoys_of, on_any};
use super::sentence::SonarSentence;
use crate::rules::grid::Square;
use crate::teaching::{Diagram, HintStep, Idea, MarkRole};
use serde::{Deserialize, Serialize};

/// The square to fire at, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum SonarHint {
    /// The named ideas prove a ship. Every hint on a generated Logic board is of this kind.
    Proved(SonarProof),
    /// The named ideas prove no ship, and no square is likelier than this one. It may yet be certain.
    Likeliest {
        square: Square,
        chance: SonarChance,
        /// All the rings that pass through the square.
        rings: Vec<SonarRing>,
    },
}

impl SonarHint {
    /// The ship that is simplest to prove, or else the likeliest square. `None` once the game is over.
    pub fn new(clues: &SonarClues) -> Option<Self> {
        Self::with_odds(clues, &SonarOdds::new(clues))
    }

    pub(super) fn with_odds(clues: &SonarClues, odds: &SonarOdds) -> Option<Self> {
        let square = odds.likeliest_square()?;
        if odds.chance(square).is_certain()
            && let Some(proof) = SonarProof::of_any_ship(clues)
        {
            return Some(Self::Proved(proof));
        }
        Some(Self::from_odds(clues, odds, square))
    }

    /// The hint that has only the odds to give for a square, which must be one of the likeliest.
    pub(super) fn from_odds(clues: &SonarClues, odds: &SonarOdds, square: Square) -> Self {
        let mut rings = clues.rings();
        rings.retain(|ring| ring.passes_through(square));
        Self::Likeliest {
            square,
            chance: odds.chance(square),
            rings,
        }
    }

    /// The square to fire at.
    pub fn square(&self) -> Square {
        match self {
            Self::Proved(proof) => proof.square,
            Self::Likeliest { square, .. } => *square,
        }
    }

    /// The chance of a ship on the square, as [`SonarChance::percent`] gives it.
    pub fn percent(&self) -> u8 {
        match self {
            Self::Proved(_) => 100,
            Self::Likeliest { chance, .. } => chance.percent(),
        }
    }

    /// The hardest idea that the hint uses. `None` if it has only the odds to give.
    pub fn idea(&self) -> Option<Idea> {
        match self {
            Self::Proved(proof) => Some(proof.idea()),
            Self::Likeliest { .. } => None,
        }
    }

    /// What this step says, without what the earlier steps said. Only the last step names the square.
    pub fn sentences(&self, step: HintStep) -> Vec<SonarSentence> {
        let square = self.square();
        let buoys = buoys_of(&self.rings());
        match (step, self) {
            (HintStep::Look, _) if buoys.is_empty() => vec![SonarSentence::LookAtOpenWater],
            (HintStep::Look, _) => vec![SonarSentence::LookAtRings { buoys }],
            (HintStep::Idea, Self::Proved(proof)) => proof.argument(),
            (HintStep::Idea, Self::Likeliest { chance, .. }) if chance.is_certain() => vec![SonarSentence::EveryLayout],
            (HintStep::Idea, _) if buoys.is_empty() => {
                vec![SonarSentence::NothingCertain, SonarSentence::LikeliestOffRings]
            }
            (HintStep::Idea, _) => vec![SonarSentence::NothingCertain, SonarSentence::LikeliestOnRings { buoys }],
            (HintStep::Move, _) => match self.percent() {
                100 => vec![SonarSentence::ShipAt { square }],
                percent => vec![SonarSentence::Likeliest { square, percent }],
            },
        }
    }

    /// The idea and then the move, for a review, which has no steps.
    pub fn explanation(&self) -> Vec<SonarSentence> {
        [self.sentences(HintStep::Idea), self.sentences(HintStep::Move)].concat()
    }

    /// All that is drawn at this step, on the position that the hint was made for. Each ring is an area of its own.
    /// Only the last step has a mark with the role `Better`.
    pub fn diagram(&self, clues: &SonarClues, step: HintStep) -> Diagram {
        let rings = self.rings();
        let mut diagram = match (step, self) {
            _ if rings.is_empty() => open_water(clues),
            (HintStep::Look, _) => drawing::whole_rings(&rings),
            (_, Self::Proved(proof)) => drawing::argument(clues, proof),
            (_, Self::Likeliest { .. }) => drawing::open_rings(clues, &rings),
        };
        if step == HintStep::Move {
            drawing::add_square(&mut diagram, self.square(), MarkRole::Better);
        }
        diagram
    }

    /// The rings to look at.
    fn rings(&self) -> Vec<SonarRing> {
        match self {
            Self::Proved(proof) => proof.rings_with_ships(),
            Self::Likeliest { rings, .. } => rings.clone(),
        }
    }
}

/// The open squares that are on no ring.
fn open_water(clues: &SonarClues) -> Diagram {
    let position = clues.position();
    let mut diagram = Diagram::default();
    drawing::add_area(
        &mut diagram,
        position.open & !on_any(&position.rings),
        MarkRole::Possible,
    );
    diagram
}
