//! Accuracy: how good some shots were, on a scale that means the same under any rules.
//!
//! The share of the best chances that a shooter takes depends on the rules: the Admiral takes 97% of them in the classic
//! game, and 88% in the Russian one. So the shots are compared with what each of the three opponents would have taken in
//! the very same positions, and those three stand at fixed points of the scale.

use super::ReviewedShot;
use serde::{Deserialize, Serialize};
use std::ops::Add;

/// The Accuracy of shots that are as good as the Cadet's, the Lieutenant's and the Admiral's. Each is half a point above
/// the rung of the rank that has its name.
pub const ACCURACY_BY_LEVEL: [f64; 3] = [0.555, 0.785, 0.975];
/// Where two opponents would have done alike, one shot must not swing Accuracy from one's to the other's. So 1% of the
/// best chances is never worth more than this many points.
const MAX_SLOPE: f64 = 4.0;
/// Where firing blind would have taken this share of the best chances, there was nothing to choose.
const NO_CHOICE_THRESHOLD: f64 = 0.85;

/// Sums of chances over some shots: those of the squares that were fired at, and of others that might have been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AccuracyGrade {
    pub taken: f64,
    /// Of the likeliest squares.
    pub best: f64,
    /// Of squares picked at random.
    pub blind: f64,
    /// Of the squares that the Cadet, the Lieutenant and the Admiral would have picked, on average.
    pub opponents: [f64; 3],
}

impl AccuracyGrade {
    pub fn from_shot(shot: &ReviewedShot) -> Self {
        let chances = || {
            shot.outlook
                .intel
                .legal_targets()
                .map(|square| shot.outlook.chance[square])
        };
        let blind = chances().sum::<f64>() / chances().count().max(1) as f64;
        Self {
            taken: shot.chance(),
            best: shot.best_chance(),
            blind,
            opponents: shot.opponents_chances,
        }
    }

    /// From 0 to 1. It runs in straight lines from no chance at all, through the three opponents, to the best chances.
    pub fn accuracy(self) -> f64 {
        if self.best <= 0.0 {
            return 0.0;
        }
        let taken = self.taken / self.best;
        let (mut share_above, mut accuracy_above) = (1.0, 1.0);
        let opponents = self
            .opponents
            .map(|sum| sum / self.best)
            .into_iter()
            .zip(ACCURACY_BY_LEVEL);
        for (share, accuracy) in opponents.rev() {
            let share = share.min(share_above - (accuracy_above - accuracy) / MAX_SLOPE);
            if taken >= share {
                let way_up = (taken - share) / (share_above - share);
                return (accuracy + way_up * (accuracy_above - accuracy)).min(1.0);
            }
            share_above = share;
            accuracy_above = accuracy;
        }
        accuracy_above * taken / share_above
    }

    /// Whether the shots tell anything of the shooter's skill.
    pub fn is_informative(self) -> bool {
        self.blind < NO_CHOICE_THRESHOLD * self.best
    }

    /// For one that was read from a file.
    pub fn is_valid(self) -> bool {
        let mut sums = [self.taken, self.best, self.blind].into_iter().chain(self.opponents);
        sums.all(|sum| (0.0..1e4).contains(&sum)) && self.taken <= self.best + 1e-6
    }
}

impl Add for AccuracyGrade {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            taken: self.taken + other.taken,
            best: self.best + other.best,
            blind: self.blind + other.blind,
            opponents: std::array::from_fn(|level| self.opponents[level] + other.opponents[level]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accuracy(taken: f64, opponents: [f64; 3]) -> f64 {
        AccuracyGrade {
            taken,
            best: 10.0,
            blind: 3.0,
            opponents,
        }
        .accuracy()
    }

    #[test]
    fn the_scale_runs_straight_between_the_opponents() {
        let expected = [
            (0.0, 0.0),
            (3.0, 0.2775),
            (6.0, 0.555),
            (7.0, 0.785),
            (8.0, 0.88),
            (9.0, 0.975),
            (10.0, 1.0),
        ];
        for (taken, expected) in expected {
            assert!((accuracy(taken, [6.0, 7.0, 9.0]) - expected).abs() < 1e-9, "{taken}");
        }
    }

    #[test]
    fn better_shots_score_more_with_no_jump_however_the_opponents_stand() {
        for opponents in [[10.0; 3], [7.0; 3], [9.0, 8.0, 7.0], [5.0, 10.2, 10.1]] {
            let scale: Vec<f64> = (0..=100)
                .map(|tenths| accuracy(f64::from(tenths) / 10.0, opponents))
                .collect();
            assert!(
                scale
                    .windows(2)
                    .all(|pair| pair[1] > pair[0] && pair[1] - pair[0] < 0.041),
                "{scale:?}"
            );
            assert!(scale[0] == 0.0 && (scale[100] - 1.0).abs() < 1e-9);
        }
    }
}
