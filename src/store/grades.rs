//! The games that a rank rests on, and a cache of their grades. Each takes a review to work out.
//!
//! A grade is filed under a hash of its game's shots, so none can go stale, and the cache can be thrown away at any time.

use super::Store;
use super::games::StoredGame;
use super::storage::Item;
use crate::analysis::rank::{Form, Grade};
use crate::analysis::review::Subject;
use crate::position::{BattleState, Header, Opponent, Outcome, Position, Statistic};
use crate::rules::battle::Seat;
use std::collections::BTreeMap;

/// Goes into every key. A change to how games are graded must change it.
const METHOD: u8 = 2;
/// A game that was given up sooner says too little. A later resignation counts, or it would be a way to hide a bad game.
const LEAST_SHOTS: usize = 10;

pub fn is_long_enough_to_rank(state: &BattleState) -> bool {
    match state.outcome() {
        Some(Outcome::SankAll(_)) => true,
        Some(Outcome::Resigned(_)) => state.battle.shots_by(Seat::First) >= LEAST_SHOTS,
        Some(Outcome::Cheated(_) | Outcome::CalledOff) | None => false,
    }
}

#[derive(Debug)]
pub struct RankedGame {
    pub header: Header,
    pub subject: Subject,
    key: String,
}

impl RankedGame {
    /// A finished Battle of one's own, if it counts for the rank.
    pub fn of(StoredGame { header, position, .. }: &StoredGame) -> Option<Self> {
        let Position::Battle(state) = position else { return None };
        if !is_long_enough_to_rank(state) || !header.counts_for(Statistic::Rank) || state.opponent == Opponent::Human {
            return None;
        }
        let (battle, seed) = (state.battle.clone(), header.seed);
        let key = blake3::hash(&serde_json::to_vec(&(METHOD, &battle)).ok()?).to_hex()[..32].into();
        Some(Self {
            header: header.clone(),
            key,
            subject: Subject { battle, seat: Seat::First, target: None, seed, is_admiral: false },
        })
    }
}

#[derive(Debug, Default)]
pub struct Grades(BTreeMap<String, Grade>);

impl Grades {
    pub fn of(&self, game: &RankedGame) -> Option<Grade> {
        self.0.get(&game.key).copied()
    }

    /// Drops those of games that are no longer among the `recent` ones.
    pub fn add(&mut self, game: &RankedGame, grade: Grade, recent: &[RankedGame]) {
        self.0.retain(|key, _| recent.iter().any(|game| game.key == *key));
        self.0.insert(game.key.clone(), grade);
    }

    /// `None` while any of the games has no grade.
    pub fn form<'a>(&self, newest_first: impl IntoIterator<Item = &'a RankedGame>) -> Option<Form> {
        let grades: Vec<Grade> = newest_first.into_iter().map(|game| self.of(game)).collect::<Option<_>>()?;
        Some(Form::new(grades.into_iter()))
    }
}

/// Trouble with a cache loses nothing, so it is not worth a notice.
impl Store {
    pub fn load_grades(&self) -> Grades {
        let bytes = self.storage.read(&Item::RankCache).ok().flatten().unwrap_or_default();
        let mut grades = Grades(serde_json::from_slice(&bytes).unwrap_or_default());
        grades.0.retain(|_, grade| grade.is_possible());
        grades
    }

    pub fn save_grades(&self, grades: &Grades) {
        _ = serde_json::to_vec(&grades.0).map(|bytes| self.storage.write(&Item::RankCache, &bytes));
    }
}
