//! Accuracy: how well some shots were chosen, on a scale that means the same under any rules.
//!
//! A shooter's *share* is the total chance of its shots, divided by that of the likeliest squares. The share alone
//! depends on the rules: the Admiral's is 97% in the classic game, and 88% in the Russian one. So it is compared with
//! the shares that the three levels of the computer would have had in the same positions, and each level has a fixed
//! Accuracy.

use super::ReviewedShot;
use serde::{Deserialize, Serialize};
use std::iter::Sum;
use std::ops::Add;

/// The Accuracy of shots that are as good as the Cadet's, the Lieutenant's and the Admiral's. Each is half a percentage
/// point above the threshold of the rank that has the level's name.
pub const ACCURACY_BY_LEVEL: [f64; 3] = [0.555, 0.785, 0.975];
/// The most that Accuracy may rise between two levels for each unit of share. Without this limit, one shot could swing
/// Accuracy from one level's to the next's wherever the two would have done about equally well.
const MAX_SLOPE: f64 = 4.0;
/// If random shots would have had this share or more, the shooter had no real choice to make.
const NO_CHOICE_THRESHOLD: f64 = 0.85;
/// A limit far above any sum of chances in one game, for checking a stored grade.
const MAX_VALID_SUM: f64 = 1e4;
/// How far rounding error may put a stored grade's `taken` above its `best`.
const ROUNDING_TOLERANCE: f64 = 1e-6;

/// The sums of chances from which the Accuracy of some shots is worked out. Adding two grades pools their shots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AccuracyGrade {
    /// The total chance of the squares that were fired at.
    pub taken: f64,
    /// The total chance of the likeliest squares.
    pub best: f64,
    /// The total chance of squares picked at random, on average.
    pub blind: f64,
    /// The total chance of the squares that the Cadet, the Lieutenant and the Admiral would have picked, on average.
    pub opponents: [f64; 3],
}

/// A point on the piecewise linear function from share to Accuracy.
#[derive(Clone, Copy)]
struct ScalePoint {
    share: f64,
    accuracy: f64,
}

impl AccuracyGrade {
    pub fn from_shot(shot: &ReviewedShot) -> Self {
        let snapshot = &shot.snapshot;
        let target_count = snapshot.intel.legal_targets().count();
        let target_chances = snapshot.intel.legal_targets().map(|square| snapshot.chance[square]);
        let mean_chance = target_chances.sum::<f64>() / target_count.max(1) as f64;
        Self {
            taken: shot.chance(),
            best: shot.best_chance(),
            blind: mean_chance,
            opponents: shot.chances_by_level,
        }
    }

    pub fn from_shots(shots: &[ReviewedShot]) -> Self {
        shots.iter().map(Self::from_shot).sum()
    }

    /// The Accuracy, from 0 to 1. It is interpolated linearly between five points: 0 for a share of 0, each level's
    /// [`ACCURACY_BY_LEVEL`] for that level's share, and 1 for a share of 1.
    pub fn accuracy(self) -> f64 {
        if self.best <= 0.0 {
            return 0.0;
        }
        let share = self.taken / self.best;

        // Go down from the top of the scale to find the two points that the share lies between.
        let mut upper = ScalePoint {
            share: 1.0,
            accuracy: 1.0,
        };
        for (level_total, level_accuracy) in self.opponents.into_iter().zip(ACCURACY_BY_LEVEL).rev() {
            let level_share = level_total / self.best;
            let max_share = upper.share - (upper.accuracy - level_accuracy) / MAX_SLOPE;
            let lower = ScalePoint {
                share: level_share.min(max_share),
                accuracy: level_accuracy,
            };
            if share >= lower.share {
                let fraction = (share - lower.share) / (upper.share - lower.share);
                return (lower.accuracy + fraction * (upper.accuracy - lower.accuracy)).min(1.0);
            }
            upper = lower;
        }

        // The share is below the Cadet's, where the line runs to 0.
        upper.accuracy * share / upper.share
    }

    /// Whether the shots tell anything of the shooter's skill. They do not if random shots would have done about as
    /// well as the best.
    pub fn is_informative(self) -> bool {
        self.blind < NO_CHOICE_THRESHOLD * self.best
    }

    /// Whether the sums are ones that a game could have given. It is for checking a grade that was read from a file.
    pub fn is_valid(self) -> bool {
        let mut sums = [self.taken, self.best, self.blind].into_iter().chain(self.opponents);
        let are_all_in_range = sums.all(|sum| (0.0..MAX_VALID_SUM).contains(&sum));
        are_all_in_range && self.taken <= self.best + ROUNDING_TOLERANCE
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

impl Sum for AccuracyGrade {
    fn sum<I: Iterator<Item = Self>>(grades: I) -> Self {
        grades.fold(Self::default(), Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The Accuracy of shots with a total chance of `taken`, where the likeliest squares had 10.
    fn accuracy_out_of_ten(taken: f64, opponents: [f64; 3]) -> f64 {
        let grade = AccuracyGrade {
            taken,
            best: 10.0,
            blind: 3.0,
            opponents,
        };
        grade.accuracy()
    }

    #[test]
    fn accuracy_is_linear_between_the_levels() {
        let cases = [
            (0.0, 0.0),
            (3.0, 0.2775),
            (6.0, 0.555),
            (7.0, 0.785),
            (8.0, 0.88),
            (9.0, 0.975),
            (10.0, 1.0),
        ];
        for (taken, expected) in cases {
            let accuracy = accuracy_out_of_ten(taken, [6.0, 7.0, 9.0]);
            assert!((accuracy - expected).abs() < 1e-9, "{taken}");
        }
    }

    #[test]
    fn accuracy_rises_without_a_jump_even_if_the_levels_are_tied_or_out_of_order() {
        for opponents in [[10.0; 3], [7.0; 3], [9.0, 8.0, 7.0], [5.0, 10.2, 10.1]] {
            let scale: Vec<f64> = (0..=100)
                .map(|tenths| accuracy_out_of_ten(f64::from(tenths) / 10.0, opponents))
                .collect();
            for pair in scale.windows(2) {
                let rise = pair[1] - pair[0];
                assert!(rise > 0.0 && rise < 0.041, "{scale:?}");
            }
            assert_eq!(scale[0], 0.0);
            assert!((scale[100] - 1.0).abs() < 1e-9);
        }
    }
}
