//! Judges a shot by what the player could see, whether or not it would hit.

use super::clues::SonarClues;
use super::drawing;
use super::hint::SonarHint;
use super::odds::{SonarChance, SonarOdds};
use super::proof::SonarProof;
use super::sentence::SonarSentence;
use crate::rules::grid::Square;
use crate::teaching::{Diagram, HintStep, MarkRole};
use serde::{Deserialize, Serialize};

/// How good a shot at one square is, and why. It never names a better square, so the player can try again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SonarVerdict {
    /// The square is certain, or no square is likelier. The hint is for this square.
    Best(SonarHint),
    /// The square may have a ship, but another is certain.
    Guess { square: Square, chance: SonarChance },
    /// The square may have a ship. None is certain, but another is likelier.
    LessLikely { square: Square, chance: SonarChance },
    /// The square has no ship. There is a proof unless the named ideas cannot show it.
    RuledOut { square: Square, proof: Option<SonarProof> },
    /// The square has a buoy or a sunk ship, or is off the board, or the game is over.
    Unavailable { square: Square },
}

impl SonarVerdict {
    pub fn new(clues: &SonarClues, square: Square) -> Self {
        Self::with_odds(clues, &SonarOdds::new(clues), square)
    }

    pub(super) fn with_odds(clues: &SonarClues, odds: &SonarOdds, square: Square) -> Self {
        let Some(best_square) = odds.likeliest_square() else {
            return Self::Unavailable { square };
        };
        let best_chance = odds.chance(best_square);
        let chance = odds.chance(square);

        if !clues.is_untried(square) {
            Self::Unavailable { square }
        } else if chance.is_ruled_out() {
            let proof = SonarProof::of_empty(clues, square);
            Self::RuledOut { square, proof }
        } else if chance.is_certain()
            && let Some(proof) = SonarProof::of_ship(clues, square)
        {
            Self::Best(SonarHint::Proved(proof))
        } else if chance == best_chance {
            Self::Best(SonarHint::from_odds(clues, odds, square))
        } else if best_chance.is_certain() {
            Self::Guess { square, chance }
        } else {
            Self::LessLikely { square, chance }
        }
    }

    /// Whether no shot would be better.
    pub fn is_best(&self) -> bool {
        matches!(self, Self::Best(_))
    }

    pub fn sentences(&self) -> Vec<SonarSentence> {
        match *self {
            Self::Best(ref hint) => hint.explanation(),
            Self::Guess { square, chance } => vec![SonarSentence::Guess {
                square,
                percent: chance.percent(),
            }],
            Self::LessLikely { square, chance } => vec![SonarSentence::LessLikely {
                square,
                percent: chance.percent(),
            }],
            Self::RuledOut { square, ref proof } => match proof {
                Some(proof) => proof.sentences(),
                None => vec![SonarSentence::NoLayout { square }],
            },
            Self::Unavailable { square } => vec![SonarSentence::Unavailable { square }],
        }
    }

    /// The argument, if there is one, under a mark on the square: `Better` for a best shot, and otherwise `Played`.
    pub fn diagram(&self, clues: &SonarClues) -> Diagram {
        let (mut diagram, square) = match self {
            Self::Best(hint) => return hint.diagram(clues, HintStep::Move),
            Self::RuledOut {
                square,
                proof: Some(proof),
            } => (drawing::argument(clues, proof), square),
            Self::RuledOut { square, proof: None }
            | Self::Guess { square, .. }
            | Self::LessLikely { square, .. }
            | Self::Unavailable { square } => (Diagram::default(), square),
        };
        drawing::add_square(&mut diagram, *square, MarkRole::Played);
        diagram
    }
}
