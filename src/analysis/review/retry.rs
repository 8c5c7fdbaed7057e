//! Lets the player choose again at a shot that was a mistake, and rates the new choice.

use super::{Mistake, ReviewedShot};
use crate::analysis::hints::rounded_percent;
use crate::rules::battle::{Battle, VolleyError};
use crate::rules::grid::Square;

/// How good the square chosen in a retry is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RetryRating {
    /// No square that could be chosen has a higher chance, in whole per cent.
    Best,
    /// The review would not have called it a mistake.
    Fair,
    /// It would have been a mistake too.
    Poor,
}

/// One square that the player chose in a retry, and its rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RetryAttempt {
    pub square: Square,
    /// The square's chance of holding a ship.
    pub chance: f64,
    pub rating: RetryRating,
}

/// A mistaken shot that is offered to the player to choose again.
#[derive(Clone)]
pub struct MistakeRetry {
    pub reviewed_shot: ReviewedShot,
    pub mistake: Mistake,
    /// The other squares of the shot's salvo. They stay as they were, so they cannot be chosen.
    pub other_salvo_squares: Vec<Square>,
}

impl MistakeRetry {
    /// `None` if the shot was no mistake, or is not a shot of this battle.
    pub fn from_shot(reviewed_shot: &ReviewedShot, battle: &Battle) -> Option<Self> {
        let mistake = reviewed_shot.mistake?;
        let shot = reviewed_shot.shot;
        let volley = battle
            .volleys()
            .iter()
            .find(|volley| volley.by == shot.by && volley.squares.contains(&shot.square))?;

        let mut other_salvo_squares = volley.squares.clone();
        other_salvo_squares.retain(|&square| square != shot.square);
        Some(Self {
            reviewed_shot: reviewed_shot.clone(),
            mistake,
            other_salvo_squares,
        })
    }

    /// Rates a square by its chance alone, since whether it would have hit is luck. It is an error to choose a square
    /// that the rules would have refused at the time.
    pub fn rate_attempt(&self, square: Square) -> Result<RetryAttempt, VolleyError> {
        let snapshot = &self.reviewed_shot.snapshot;
        snapshot.intel.check_aim(square)?;
        if self.other_salvo_squares.contains(&square) {
            return Err(VolleyError::DuplicateSquare(square));
        }

        let chance = snapshot.chance[square];
        // On a large board a poor chance and the best one can round to the same figure, so poor is tested first.
        let rating = if chance < self.mistake.least_fair {
            RetryRating::Poor
        } else if rounded_percent(chance) >= rounded_percent(self.mistake.better_chance) {
            RetryRating::Best
        } else {
            RetryRating::Fair
        };
        Ok(RetryAttempt { square, chance, rating })
    }
}
