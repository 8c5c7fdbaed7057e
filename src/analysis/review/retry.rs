//! A second try at a shot that was a mistake.

use super::{Mistake, ReviewedShot};
use crate::analysis::coach::percent;
use crate::rules::battle::{Battle, Refusal};
use crate::rules::grid::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// No square that could be chosen has a higher chance, in whole per cent.
    Best,
    /// The review would not have called it a mistake.
    Fair,
    Poor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub square: Square,
    pub chance: f64,
    pub merit: Merit,
}

#[derive(Clone)]
pub struct Retry {
    pub reviewed: ReviewedShot,
    pub mistake: Mistake,
    /// The other squares of its salvo, which stay as they were.
    pub kept: Vec<Square>,
}

impl Retry {
    pub fn of(reviewed: &ReviewedShot, battle: &Battle) -> Option<Self> {
        let shot = reviewed.shot;
        let volley =
            battle.volleys().iter().find(|volley| volley.by == shot.by && volley.squares.contains(&shot.square))?;
        let kept = volley.squares.iter().copied().filter(|&square| square != shot.square).collect();
        Some(Self { reviewed: reviewed.clone(), mistake: reviewed.mistake?, kept })
    }

    /// By the square's chance alone. Whether it would have hit is luck.
    pub fn judge(&self, square: Square) -> Result<Attempt, Refusal> {
        self.reviewed.outlook.intel.check_aim(square)?;
        if self.kept.contains(&square) {
            return Err(Refusal::AimedTwice(square));
        }
        let merit = match self.reviewed.outlook.chance[square] {
            chance if percent(chance) >= percent(self.mistake.better_chance) => Merit::Best,
            chance if chance >= self.mistake.least_fair => Merit::Fair,
            _ => Merit::Poor,
        };
        Ok(Attempt { square, chance: self.reviewed.outlook.chance[square], merit })
    }
}
