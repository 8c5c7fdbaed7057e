//! A rank from the Accuracy of recent games. A shot counts by its chance, and not by whether it hit.

use super::hints::rounded_percent;
pub use super::review::AccuracyGrade;
use crate::strategy::OpponentLevel;
use std::ops::Add;

/// The rank rests on so many of the newest games, and is provisional until it has the second number.
pub const RANK_WINDOW: usize = 20;
const GAMES_TO_CONFIRM_RANK: usize = 5;
/// How far back it is shown.
const HISTORY_LENGTH: usize = 40;
pub const GAMES_TO_LOAD: usize = RANK_WINDOW + HISTORY_LENGTH;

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
    /// Each with the least Accuracy that holds it, in per cent.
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

    pub fn from_accuracy(accuracy: f64) -> Self {
        Self::THRESHOLDS
            .iter()
            .rfind(|&&(_, least)| rounded_percent(accuracy) >= least)
            .map_or(Self::Deckhand, |&(rank, _)| rank)
    }

    pub fn min_accuracy(self) -> u8 {
        Self::THRESHOLDS[self as usize].1
    }

    pub fn next(self) -> Option<Self> {
        Self::THRESHOLDS.get(self as usize + 1).map(|&(rank, _)| rank)
    }

    /// The opponent that stands on this rung.
    pub fn opponent_level(self) -> Option<OpponentLevel> {
        match self {
            Self::Cadet => Some(OpponentLevel::Cadet),
            Self::Lieutenant => Some(OpponentLevel::Lieutenant),
            Self::Admiral => Some(OpponentLevel::Admiral),
            _ => None,
        }
    }
}

/// The games that tell something of a player's skill, oldest first.
#[derive(Clone, Debug, Default)]
pub struct RankHistory(Vec<AccuracyGrade>);

impl RankHistory {
    pub fn new(newest_first: impl DoubleEndedIterator<Item = AccuracyGrade>) -> Self {
        Self(newest_first.rev().filter(|game| game.is_informative()).collect())
    }

    /// The number that the rank rests on.
    pub fn ranked_game_count(&self) -> usize {
        self.0.len().min(RANK_WINDOW)
    }

    /// How many more games it takes for the rank to be provisional no longer.
    pub fn games_until_confirmed(&self) -> usize {
        GAMES_TO_CONFIRM_RANK.saturating_sub(self.ranked_game_count())
    }

    pub fn is_provisional(&self) -> bool {
        self.games_until_confirmed() > 0
    }

    /// The rank that has been earned since `before`: a higher one, or the first that is not provisional.
    pub fn promotion_since(&self, before: &RankHistory) -> Option<Rank> {
        let is_earned = !self.is_provisional() && (before.is_provisional() || self.rank() > before.rank());
        if is_earned { self.rank() } else { None }
    }

    pub fn accuracy(&self) -> Option<f64> {
        pooled_accuracy(&self.0)
    }

    pub fn rank(&self) -> Option<Rank> {
        self.accuracy().map(Rank::from_accuracy)
    }

    /// Each game's own Accuracy, and the rank's once it had been played.
    pub fn accuracy_history(&self) -> Vec<(f64, f64)> {
        let shown = self.0.len().saturating_sub(HISTORY_LENGTH)..self.0.len();
        shown
            .filter_map(|game| Some((self.0[game].accuracy(), pooled_accuracy(&self.0[..=game])?)))
            .collect()
    }
}

/// As if the newest games had been one long one, so that a short game counts for little.
fn pooled_accuracy(games: &[AccuracyGrade]) -> Option<f64> {
    games
        .iter()
        .rev()
        .take(RANK_WINDOW)
        .copied()
        .reduce(Add::add)
        .map(AccuracyGrade::accuracy)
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
            opponents: ACCURACY_BY_LEVEL.map(|own| 10.0 * own),
        }
    }

    #[test]
    fn only_the_newest_games_with_a_choice_in_them_count() {
        let all_alike = AccuracyGrade {
            taken: 30.0,
            best: 30.0,
            blind: 30.0,
            opponents: [30.0; 3],
        };
        let games = [
            vec![all_alike],
            vec![grade_with_accuracy(0.86); RANK_WINDOW],
            vec![grade_with_accuracy(0.3); 30],
        ]
        .concat();
        let form = RankHistory::new(games.into_iter());
        assert_eq!((form.rank(), form.is_provisional()), (Some(Rank::Commander), false));
        let history: Vec<u8> = form
            .accuracy_history()
            .iter()
            .map(|&(_, rank)| rounded_percent(rank))
            .collect();
        assert_eq!((history.len(), history[19], history[29], history[39]), (40, 30, 58, 86));
        assert_eq!(RankHistory::new([all_alike].into_iter()).rank(), None);
    }

    #[test]
    fn nobody_is_promoted_until_there_are_enough_games() {
        let after = |games: usize| {
            let oldest_first = [grade_with_accuracy(0.6)]
                .into_iter()
                .chain(vec![grade_with_accuracy(1.0); games - 1]);
            RankHistory::new(oldest_first.rev())
        };
        for games in 2..GAMES_TO_CONFIRM_RANK {
            let form = after(games);
            assert_eq!(form.promotion_since(&after(games - 1)), None);
            assert!(form.is_provisional() && form.games_until_confirmed() == GAMES_TO_CONFIRM_RANK - games);
        }
        let settled = after(GAMES_TO_CONFIRM_RANK);
        assert_eq!(
            settled.promotion_since(&after(GAMES_TO_CONFIRM_RANK - 1)),
            Some(Rank::Captain)
        );
        assert_eq!(after(GAMES_TO_CONFIRM_RANK + 1).promotion_since(&settled), None);
        assert_eq!(after(RANK_WINDOW).promotion_since(&settled), Some(Rank::Admiral));
    }

    #[test]
    fn each_opponent_holds_the_rank_that_has_its_name() {
        assert_eq!(
            ACCURACY_BY_LEVEL.map(|accuracy| Rank::from_accuracy(accuracy).opponent_level()),
            OpponentLevel::ALL.map(Some)
        );
    }

    #[test]
    fn the_figure_that_is_shown_decides_the_rank() {
        for (rank, least) in Rank::THRESHOLDS.into_iter().skip(1) {
            let least = f64::from(least) / 100.0;
            assert_eq!(
                (
                    Rank::from_accuracy(least - 0.004),
                    Rank::from_accuracy(least - 0.006).next()
                ),
                (rank, Some(rank))
            );
        }
    }
}
