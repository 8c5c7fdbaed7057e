//! A second try at a shot that was a mistake.

use super::{Mistake, ReviewedShot};
use crate::analysis::hints::rounded_percent;
use crate::rules::battle::{Battle, VolleyError};
use crate::rules::grid::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RetryRating {
    /// No square that could be chosen has a higher chance, in whole per cent.
    Best,
    /// The review would not have called it a mistake.
    Fair,
    Poor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RetryAttempt {
    pub square: Square,
    pub chance: f64,
    pub rating: RetryRating,
}

#[derive(Clone)]
pub struct MistakeRetry {
    pub reviewed_shot: ReviewedShot,
    pub mistake: Mistake,
    /// The other squares of its salvo, which stay as they were.
    pub other_salvo_squares: Vec<Square>,
}

impl MistakeRetry {
    pub fn from_shot(reviewed: &ReviewedShot, battle: &Battle) -> Option<Self> {
        let shot = reviewed.shot;
        let volley = battle
            .volleys()
            .iter()
            .find(|volley| volley.by == shot.by && volley.squares.contains(&shot.square))?;
        let kept = volley
            .squares
            .iter()
            .copied()
            .filter(|&square| square != shot.square)
            .collect();
        Some(Self {
            reviewed_shot: reviewed.clone(),
            mistake: reviewed.mistake?,
            other_salvo_squares: kept,
        })
    }

    /// By the square's chance alone. Whether it would have hit is luck.
    pub fn rate_attempt(&self, square: Square) -> Result<RetryAttempt, VolleyError> {
        self.reviewed_shot.outlook.intel.check_aim(square)?;
        if self.other_salvo_squares.contains(&square) {
            return Err(VolleyError::DuplicateSquare(square));
        }
        let merit = match self.reviewed_shot.outlook.chance[square] {
            chance if rounded_percent(chance) >= rounded_percent(self.mistake.better_chance) => RetryRating::Best,
            chance if chance >= self.mistake.least_fair => RetryRating::Fair,
            _ => RetryRating::Poor,
        };
        Ok(RetryAttempt {
            square,
            chance: self.reviewed_shot.outlook.chance[square],
            rating: merit,
        })
    }
}
