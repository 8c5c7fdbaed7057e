//! The player's rank, which comes from the Accuracy of recent games.
//!
//! *Accuracy* is a percentage that says how near a player's shots were to the best choices (see [`AccuracyGrade`]). It
//! counts a shot by its chance of hitting, and not by whether it hit. So neither luck nor winning changes a rank.

use super::hints::rounded_percent;
use super::review::AccuracyGrade;
use crate::strategy::OpponentLevel;

/// How many of the newest games the rank is worked out from.
pub const GAMES_IN_RANK: usize = 20;
/// A rank is provisional until it is worked out from this many games.
const GAMES_TO_CONFIRM_RANK: usize = 5;
/// How many games the graph of Accuracy shows.
const HISTORY_LENGTH: usize = 40;
/// How many of the newest games are enough to give the rank at every point of that graph.
pub const GAMES_TO_LOAD: usize = GAMES_IN_RANK + HISTORY_LENGTH;

/// A title for a player's skill at Battle, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    Deckhand,
    Cadet,
    Midshipman,
    Ensign,
    Lieutenant,
    Commander,
    Captain,
    Admiral,
}

impl Rank {
    /// Each rank with the lowest Accuracy that earns it, in per cent. They must stay in the order of the variants,
    /// since a rank is used as an index into them.
    pub const THRESHOLDS: [(Rank, u8); 8] = [
        (Self::Deckhand, 0),
        (Self::Cadet, 55),
        (Self::Midshipman, 63),
        (Self::Ensign, 71),
        (Self::Lieutenant, 78),
        (Self::Commander, 85),
        (Self::Captain, 91),
        (Self::Admiral, 97),
    ];

    /// The rank for an Accuracy from 0 to 1. That is rounded first, so that the rank agrees with the figure shown.
    pub fn from_accuracy(accuracy: f64) -> Self {
        let percent = rounded_percent(accuracy);
        for (rank, min_percent) in Self::THRESHOLDS.into_iter().rev() {
            if percent >= min_percent {
                return rank;
            }
        }
        Self::Deckhand
    }

    /// The lowest Accuracy that earns this rank, in per cent.
    pub fn min_accuracy(self) -> u8 {
        let (_, min_percent) = Self::THRESHOLDS[self as usize];
        min_percent
    }

    /// The rank above this one. `None` for the highest.
    pub fn next(self) -> Option<Self> {
        Self::THRESHOLDS.get(self as usize + 1).map(|&(rank, _)| rank)
    }

    /// The level of the computer whose own play earns this rank, if there is one.
    pub fn opponent_level(self) -> Option<OpponentLevel> {
        match self {
            Self::Cadet => Some(OpponentLevel::Cadet),
            Self::Lieutenant => Some(OpponentLevel::Lieutenant),
            Self::Admiral => Some(OpponentLevel::Admiral),
            Self::Deckhand | Self::Midshipman | Self::Ensign | Self::Commander | Self::Captain => None,
        }
    }
}

/// One game on the graph of Accuracy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AccuracyPoint {
    /// The game's own Accuracy.
    pub game_accuracy: f64,
    /// The Accuracy that decided the rank once the game had been played.
    pub rank_accuracy: f64,
}

/// The grades of a player's recent games, from which the rank is worked out.
#[derive(Clone, Debug, Default)]
pub struct RankHistory {
    /// The grade of each game that tells something of the player's skill, oldest first.
    grades: Vec<AccuracyGrade>,
}

impl RankHistory {
    /// Takes one grade for each game, and leaves out those that are not [informative](AccuracyGrade::is_informative).
    pub fn new(newest_first: impl DoubleEndedIterator<Item = AccuracyGrade>) -> Self {
        let grades = newest_first.rev().filter(|grade| grade.is_informative()).collect();
        Self { grades }
    }

    /// How many games the rank is worked out from.
    pub fn ranked_game_count(&self) -> usize {
        self.grades.len().min(GAMES_IN_RANK)
    }

    /// How many more games must be played before the rank stops being provisional.
    pub fn games_until_confirmed(&self) -> usize {
        GAMES_TO_CONFIRM_RANK.saturating_sub(self.ranked_game_count())
    }

    /// Whether there are too few games for the rank to be trusted.
    pub fn is_provisional(&self) -> bool {
        self.games_until_confirmed() > 0
    }

    /// The rank, if it has been newly earned since `before`: if it is higher, or is the first that is not provisional.
    pub fn promotion_since(&self, before: &RankHistory) -> Option<Rank> {
        if self.is_provisional() {
            return None;
        }
        let is_newly_earned = before.is_provisional() || self.rank() > before.rank();
        if is_newly_earned { self.rank() } else { None }
    }

    /// The Accuracy that decides the rank, from 0 to 1. `None` if there are no games.
    pub fn accuracy(&self) -> Option<f64> {
        pooled_accuracy(&self.grades)
    }

    /// The player's rank, which may be provisional. `None` if there are no games.
    pub fn rank(&self) -> Option<Rank> {
        self.accuracy().map(Rank::from_accuracy)
    }

    /// The points of the graph of Accuracy, oldest first.
    pub fn accuracy_history(&self) -> Vec<AccuracyPoint> {
        let first_shown = self.grades.len().saturating_sub(HISTORY_LENGTH);
        let mut points = Vec::new();
        for (index, grade) in self.grades.iter().enumerate().skip(first_shown) {
            if let Some(rank_accuracy) = pooled_accuracy(&self.grades[..=index]) {
                points.push(AccuracyPoint {
                    game_accuracy: grade.accuracy(),
                    rank_accuracy,
                });
            }
        }
        points
    }
}

/// The Accuracy of the last [`GAMES_IN_RANK`] grades taken as one long game, so that a short game counts for little.
/// `None` if there are none.
fn pooled_accuracy(oldest_first: &[AccuracyGrade]) -> Option<f64> {
    if oldest_first.is_empty() {
        return None;
    }
    let pooled: AccuracyGrade = oldest_first.iter().rev().take(GAMES_IN_RANK).copied().sum();
    Some(pooled.accuracy())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::review::ACCURACY_BY_LEVEL;

    fn grade_with_accuracy(accuracy: f64) -> AccuracyGrade {
        AccuracyGrade {
            taken: 10.0 * accuracy,
            best: 10.0,
            blind: 4.0,
            opponents: ACCURACY_BY_LEVEL.map(|level_accuracy| 10.0 * level_accuracy),
        }
    }

    /// The history of a player whose first game had an Accuracy of 60%, and whose other games were perfect.
    fn improving_history(game_count: usize) -> RankHistory {
        let mut newest_first = vec![grade_with_accuracy(1.0); game_count - 1];
        newest_first.push(grade_with_accuracy(0.6));
        RankHistory::new(newest_first.into_iter())
    }

    #[test]
    fn only_the_newest_games_that_offered_a_choice_count() {
        let game_without_choice = AccuracyGrade {
            taken: 30.0,
            best: 30.0,
            blind: 30.0,
            opponents: [30.0; 3],
        };
        let mut newest_first = vec![game_without_choice];
        newest_first.extend([grade_with_accuracy(0.86); GAMES_IN_RANK]);
        newest_first.extend([grade_with_accuracy(0.3); 30]);

        let history = RankHistory::new(newest_first.into_iter());
        assert_eq!(history.rank(), Some(Rank::Commander));
        assert!(!history.is_provisional());

        let rank_percents: Vec<u8> = history
            .accuracy_history()
            .iter()
            .map(|point| rounded_percent(point.rank_accuracy))
            .collect();
        assert_eq!(rank_percents.len(), 40);
        assert_eq!(rank_percents[19], 30);
        assert_eq!(rank_percents[29], 58);
        assert_eq!(rank_percents[39], 86);

        assert_eq!(RankHistory::new([game_without_choice].into_iter()).rank(), None);
    }

    #[test]
    fn nobody_is_promoted_until_there_are_enough_games() {
        for game_count in 2..GAMES_TO_CONFIRM_RANK {
            let history = improving_history(game_count);
            assert_eq!(history.promotion_since(&improving_history(game_count - 1)), None);
            assert!(history.is_provisional());
            assert_eq!(history.games_until_confirmed(), GAMES_TO_CONFIRM_RANK - game_count);
        }

        let one_game_earlier = improving_history(GAMES_TO_CONFIRM_RANK - 1);
        let confirmed = improving_history(GAMES_TO_CONFIRM_RANK);
        let one_game_later = improving_history(GAMES_TO_CONFIRM_RANK + 1);
        let much_later = improving_history(GAMES_IN_RANK);
        assert_eq!(confirmed.promotion_since(&one_game_earlier), Some(Rank::Captain));
        assert_eq!(one_game_later.promotion_since(&confirmed), None);
        assert_eq!(much_later.promotion_since(&confirmed), Some(Rank::Admiral));
    }

    #[test]
    fn each_level_of_the_computer_earns_the_rank_that_has_its_name() {
        for (level, accuracy) in OpponentLevel::ALL.into_iter().zip(ACCURACY_BY_LEVEL) {
            assert_eq!(Rank::from_accuracy(accuracy).opponent_level(), Some(level));
        }
    }

    #[test]
    fn the_rounded_accuracy_decides_the_rank() {
        for (rank, min_percent) in Rank::THRESHOLDS.into_iter().skip(1) {
            let threshold = f64::from(min_percent) / 100.0;
            assert_eq!(Rank::from_accuracy(threshold - 0.004), rank);
            assert_eq!(Rank::from_accuracy(threshold - 0.006).next(), Some(rank));
        }
    }
}
