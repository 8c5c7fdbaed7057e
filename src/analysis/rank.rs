//! A rank from the Accuracy of recent games. A shot counts by its chance, and not by whether it hit.

use super::coach::percent;
pub use super::review::Grade;
use crate::strategy::Level;
use std::ops::Add;

/// The rank rests on so many of the newest games, and is provisional until it has the second number.
pub const GAMES_RANKED: usize = 20;
const GAMES_TO_SETTLE: usize = 5;
/// How far back it is shown.
const GAMES_SHOWN: usize = 40;
pub const GAMES_NEEDED: usize = GAMES_RANKED + GAMES_SHOWN;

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
    pub const LADDER: [(Rank, u8); 8] = [
        (Self::Deckhand, 0),
        (Self::Cadet, 55),
        (Self::Midshipman, 63),
        (Self::Ensign, 71),
        (Self::Lieutenant, 78),
        (Self::Commander, 85),
        (Self::Captain, 91),
        (Self::Admiral, 97),
    ];

    pub fn of(accuracy: f64) -> Self {
        Self::LADDER.iter().rfind(|&&(_, least)| percent(accuracy) >= least).map_or(Self::Deckhand, |&(rank, _)| rank)
    }

    pub fn least_accuracy(self) -> u8 {
        Self::LADDER[self as usize].1
    }

    pub fn next(self) -> Option<Self> {
        Self::LADDER.get(self as usize + 1).map(|&(rank, _)| rank)
    }

    /// The opponent that stands on this rung.
    pub fn opponent(self) -> Option<Level> {
        match self {
            Self::Cadet => Some(Level::Cadet),
            Self::Lieutenant => Some(Level::Lieutenant),
            Self::Admiral => Some(Level::Admiral),
            _ => None,
        }
    }
}

/// The games that tell something of a player's skill, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Form(Vec<Grade>);

impl Form {
    pub fn new(newest_first: impl DoubleEndedIterator<Item = Grade>) -> Self {
        Self(newest_first.rev().filter(|game| game.offered_a_choice()).collect())
    }

    /// The number that the rank rests on.
    pub fn games(&self) -> usize {
        self.0.len().min(GAMES_RANKED)
    }

    /// How many more games it takes for the rank to be provisional no longer.
    pub fn games_to_settle(&self) -> usize {
        GAMES_TO_SETTLE.saturating_sub(self.games())
    }

    pub fn is_provisional(&self) -> bool {
        self.games_to_settle() > 0
    }

    /// The rank that has been earned since `before`: a higher one, or the first that is not provisional.
    pub fn promotion_since(&self, before: &Form) -> Option<Rank> {
        let is_earned = !self.is_provisional() && (before.is_provisional() || self.rank() > before.rank());
        if is_earned { self.rank() } else { None }
    }

    pub fn accuracy(&self) -> Option<f64> {
        pooled(&self.0)
    }

    pub fn rank(&self) -> Option<Rank> {
        self.accuracy().map(Rank::of)
    }

    /// Each game's own Accuracy, and the rank's once it had been played.
    pub fn history(&self) -> Vec<(f64, f64)> {
        let shown = self.0.len().saturating_sub(GAMES_SHOWN)..self.0.len();
        shown.filter_map(|game| Some((self.0[game].accuracy(), pooled(&self.0[..=game])?))).collect()
    }
}

/// As if the newest games had been one long one, so that a short game counts for little.
fn pooled(games: &[Grade]) -> Option<f64> {
    games.iter().rev().take(GAMES_RANKED).copied().reduce(Add::add).map(Grade::accuracy)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::review::OPPONENTS_ACCURACY;

    fn game(accuracy: f64) -> Grade {
        Grade { taken: 10.0 * accuracy, best: 10.0, blind: 4.0, opponents: OPPONENTS_ACCURACY.map(|own| 10.0 * own) }
    }

    #[test]
    fn only_the_newest_games_with_a_choice_in_them_count() {
        let all_alike = Grade { taken: 30.0, best: 30.0, blind: 30.0, opponents: [30.0; 3] };
        let games = [vec![all_alike], vec![game(0.86); GAMES_RANKED], vec![game(0.3); 30]].concat();
        let form = Form::new(games.into_iter());
        assert_eq!((form.rank(), form.is_provisional()), (Some(Rank::Commander), false));
        let history: Vec<u8> = form.history().iter().map(|&(_, rank)| percent(rank)).collect();
        assert_eq!((history.len(), history[19], history[29], history[39]), (40, 30, 58, 86));
        assert_eq!(Form::new([all_alike].into_iter()).rank(), None);
    }

    #[test]
    fn nobody_is_promoted_until_there_are_enough_games() {
        let after = |games: usize| {
            let oldest_first = [game(0.6)].into_iter().chain(vec![game(1.0); games - 1]);
            Form::new(oldest_first.rev())
        };
        for games in 2..GAMES_TO_SETTLE {
            let form = after(games);
            assert_eq!(form.promotion_since(&after(games - 1)), None);
            assert!(form.is_provisional() && form.games_to_settle() == GAMES_TO_SETTLE - games);
        }
        let settled = after(GAMES_TO_SETTLE);
        assert_eq!(settled.promotion_since(&after(GAMES_TO_SETTLE - 1)), Some(Rank::Captain));
        assert_eq!(after(GAMES_TO_SETTLE + 1).promotion_since(&settled), None);
        assert_eq!(after(GAMES_RANKED).promotion_since(&settled), Some(Rank::Admiral));
    }

    #[test]
    fn each_opponent_holds_the_rank_that_has_its_name() {
        assert_eq!(OPPONENTS_ACCURACY.map(|accuracy| Rank::of(accuracy).opponent()), Level::ALL.map(Some));
    }

    #[test]
    fn the_figure_that_is_shown_decides_the_rank() {
        for (rank, least) in Rank::LADDER.into_iter().skip(1) {
            let least = f64::from(least) / 100.0;
            assert_eq!((Rank::of(least - 0.004), Rank::of(least - 0.006).next()), (rank, Some(rank)));
        }
    }
}
