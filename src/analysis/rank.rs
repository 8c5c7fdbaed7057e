//! A rank from the Accuracy of recent games. A shot counts by its chance, and not by whether it hit.

use super::{coach::percent, review::ReviewedShot};
use crate::strategy::Level;
use serde::{Deserialize, Serialize};
use std::ops::Add;

/// The rank rests on so many of the newest games, and is provisional until it has the second number.
pub const GAMES_RANKED: usize = 20;
const GAMES_TO_SETTLE: usize = 5;
/// How far back it is shown.
const GAMES_SHOWN: usize = 40;
pub const GAMES_NEEDED: usize = GAMES_RANKED + GAMES_SHOWN;
/// Where firing blind would have had this Accuracy, there was nothing to choose.
const NO_CHOICE: f64 = 0.85;

/// Sums of chances over some shots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    taken: f64,
    best: f64,
    /// Of squares picked at random.
    blind: f64,
}

impl Grade {
    pub fn of(shot: &ReviewedShot) -> Self {
        let chances = || shot.outlook.intel.targets().map(|square| shot.outlook.chance[square]);
        let blind = chances().sum::<f64>() / chances().count().max(1) as f64;
        Self { taken: shot.chance(), best: shot.best_chance(), blind }
    }

    pub fn accuracy(self) -> f64 {
        self.taken / self.best.max(f64::MIN_POSITIVE)
    }

    /// For one that was read from a file.
    pub fn is_possible(self) -> bool {
        self.taken >= 0.0 && self.taken <= self.best + 1e-6 && self.blind >= 0.0 && self.best < 1e4
    }
}

impl Add for Grade {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { taken: self.taken + other.taken, best: self.best + other.best, blind: self.blind + other.blind }
    }
}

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
    /// Each with the least Accuracy that holds it, in per cent. `bench chances` measures the three opponents'.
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
        Self(newest_first.rev().filter(|game| game.blind < NO_CHOICE * game.best).collect())
    }

    /// The number that the rank rests on.
    pub fn games(&self) -> usize {
        self.0.len().min(GAMES_RANKED)
    }

    pub fn is_provisional(&self) -> bool {
        self.games() < GAMES_TO_SETTLE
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

    fn game(accuracy: f64) -> Grade {
        Grade { taken: 10.0 * accuracy, best: 10.0, blind: 4.0 }
    }

    #[test]
    fn only_the_newest_games_with_a_choice_in_them_count() {
        let all_alike = Grade { taken: 30.0, best: 30.0, blind: 30.0 };
        let games = [vec![all_alike], vec![game(0.86); GAMES_RANKED], vec![game(0.3); 30]].concat();
        let form = Form::new(games.into_iter());
        assert_eq!((form.rank(), form.is_provisional()), (Some(Rank::Commander), false));
        let history: Vec<u8> = form.history().iter().map(|&(_, rank)| percent(rank)).collect();
        assert_eq!((history.len(), history[19], history[29], history[39]), (40, 30, 58, 86));
        assert_eq!(Form::new([all_alike].into_iter()).rank(), None);
    }

    #[test]
    fn the_figure_that_is_shown_decides_the_rank() {
        for (rank, least) in Rank::LADDER.into_iter().skip(1) {
            let least = f64::from(least) / 100.0;
            assert_eq!((Rank::of(least - 0.004), Rank::of(least - 0.006).next()), (rank, Some(rank)));
        }
    }
}
