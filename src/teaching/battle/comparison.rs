//! Compares the square that was played with another.

use super::mistake_reason::{self, MistakeReason};
use super::ways::{PositionWays, SquareWays};
use crate::analysis::review::OddsSnapshot;
use crate::rules::grid::Square;
use crate::rules::intel::AimError;
use crate::strategy::odds::OddsPrecision;
use crate::teaching::Idea;
use serde::{Deserialize, Serialize};

/// Two exact chances that are this close are equal but for rounding.
const ROUNDING_MARGIN: f64 = 1e-9;
/// Two estimated chances that are this close may be equal.
const ESTIMATE_MARGIN: f64 = 0.01;

/// Why one square was a better shot than another, in one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShotComparison {
    pub played: SquareWays,
    pub better: SquareWays,
    /// `None` if no idea explains the gap, or if `better` is not in fact better. Only the chances are then stated.
    pub reason: Option<MistakeReason>,
}

impl ShotComparison {
    /// Compares any two squares. `rest_of_salvo` is the squares that were aimed together with `played`, and is empty
    /// for a single shot. It computes no odds, and usually takes well under a millisecond.
    ///
    /// It fails if either square could not have been fired at.
    pub fn new(
        snapshot: &OddsSnapshot,
        played: Square,
        rest_of_salvo: &[Square],
        better: Square,
    ) -> Result<Self, AimError> {
        snapshot.intel.check_aim(played)?;
        snapshot.intel.check_aim(better)?;
        let ways = PositionWays::around(&snapshot.intel, &snapshot.chance, &[played, better]);
        let by_odds = Self {
            played: ways.at(played),
            better: ways.at(better),
            reason: None,
        };
        if by_odds.better.count == 0 {
            return Ok(by_odds);
        }

        let gain = by_odds.better.chance - by_odds.played.chance;
        let is_likelier = match snapshot.precision {
            OddsPrecision::Exact => gain > ROUNDING_MARGIN,
            OddsPrecision::Estimated => gain > ESTIMATE_MARGIN,
            OddsPrecision::Rough => false,
        };

        let mut explained = mistake_reason::empty_square(&ways, &by_odds);
        if is_likelier {
            explained = explained.or_else(|| mistake_reason::wounded_ship(&ways, &by_odds));
        }
        if gain > -ROUNDING_MARGIN {
            explained = explained.or_else(|| mistake_reason::bunched_salvo(&ways, &by_odds, rest_of_salvo));
        }
        if is_likelier {
            explained = explained.or_else(|| mistake_reason::cramped_search(&ways, &by_odds));
            explained = explained.or_else(|| mistake_reason::crowded_search(&ways, &by_odds));
        }
        Ok(explained.unwrap_or(by_odds))
    }

    pub fn idea(&self) -> Option<Idea> {
        self.reason.as_ref().map(MistakeReason::idea)
    }
}
