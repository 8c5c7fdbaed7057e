//! The games that a rank rests on, and a cache of their grades. Each takes a review to work out.
//!
//! A grade is filed under a hash of its game's shots, so none can go stale, and the cache can be thrown away at any time.

use super::Store;
use super::loading::StoredGame;
use super::storage::StorageItem;
use crate::analysis::rank::{AccuracyGrade, RankHistory};
use crate::analysis::review::ReviewInput;
use crate::rules::battle::Seat;
use crate::state::{BattleOutcome, BattleState, GameHeader, GameState, Opponent, Statistic};
use std::collections::BTreeMap;

/// Goes into every key. A change to how games are graded must change it.
const GRADING_VERSION: u8 = 2;
/// A game that was given up sooner says too little. A later resignation counts, or it would be a way to hide a bad game.
const MIN_SHOTS_TO_RANK: usize = 10;

pub fn is_long_enough_to_rank(state: &BattleState) -> bool {
    match state.outcome() {
        Some(BattleOutcome::SankAll(_)) => true,
        Some(BattleOutcome::Resigned(_)) => state.battle.shot_count_by(Seat::First) >= MIN_SHOTS_TO_RANK,
        Some(BattleOutcome::Cheated(_) | BattleOutcome::CalledOff) | None => false,
    }
}

#[derive(Debug)]
pub struct RankedGame {
    pub header: GameHeader,
    pub review_input: ReviewInput,
    cache_key: String,
}

impl RankedGame {
    /// A finished Battle of one's own, if it counts for the rank.
    pub fn from_stored(
        StoredGame {
            header,
            state: position,
            ..
        }: &StoredGame,
    ) -> Option<Self> {
        let GameState::Battle(state) = position else {
            return None;
        };
        if !is_long_enough_to_rank(state) || !header.counts_for(Statistic::Rank) || state.opponent == Opponent::Human {
            return None;
        }
        let (battle, seed) = (state.battle.clone(), header.seed);
        let key = blake3::hash(&serde_json::to_vec(&(GRADING_VERSION, &battle)).ok()?).to_hex()[..32].into();
        Some(Self {
            header: header.clone(),
            cache_key: key,
            review_input: ReviewInput {
                battle,
                seat: Seat::First,
                target: None,
                seed,
                is_admiral: false,
            },
        })
    }
}

#[derive(Debug, Default)]
pub struct GradeCache(BTreeMap<String, AccuracyGrade>);

impl GradeCache {
    pub fn get(&self, game: &RankedGame) -> Option<AccuracyGrade> {
        self.0.get(&game.cache_key).copied()
    }

    /// Drops those of games that are no longer among the `recent` ones.
    pub fn insert(&mut self, game: &RankedGame, grade: AccuracyGrade, recent: &[RankedGame]) {
        self.0.retain(|key, _| recent.iter().any(|game| game.cache_key == *key));
        self.0.insert(game.cache_key.clone(), grade);
    }

    /// `None` while any of the games has no grade.
    pub fn rank_history<'a>(&self, newest_first: impl IntoIterator<Item = &'a RankedGame>) -> Option<RankHistory> {
        let grades: Vec<AccuracyGrade> = newest_first
            .into_iter()
            .map(|game| self.get(game))
            .collect::<Option<_>>()?;
        Some(RankHistory::new(grades.into_iter()))
    }
}

/// Trouble with a cache loses nothing, so it is not worth a notice.
impl Store {
    pub fn load_grade_cache(&self) -> GradeCache {
        let bytes = self
            .storage
            .read(&StorageItem::RankCache)
            .ok()
            .flatten()
            .unwrap_or_default();
        let mut grades = GradeCache(serde_json::from_slice(&bytes).unwrap_or_default());
        grades.0.retain(|_, grade| grade.is_valid());
        grades
    }

    pub fn save_grade_cache(&self, grades: &GradeCache) {
        _ = serde_json::to_vec(&grades.0).map(|bytes| self.storage.write(&StorageItem::RankCache, &bytes));
    }
}
