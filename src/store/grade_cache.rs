//! The games that the player's rank is based on, and a cache of their grades, each of which takes a review to work out.
//!
//! A grade's key is a hash of its Battle, so no entry can go stale, and the cache can be deleted at any time.

use super::Store;
use super::loading::StoredGame;
use super::storage::StorageItem;
use crate::analysis::rank::RankHistory;
use crate::analysis::review::{AccuracyGrade, ReviewInput};
use crate::rules::battle::{Battle, Seat};
use crate::state::{BattleOutcome, BattleState, GameHeader, GameState, Opponent, Statistic};
use std::collections::BTreeMap;

/// A number that is hashed into every key. Raise it whenever grading changes, so that the cached grades are not used.
const GRADING_VERSION: u8 = 2;

/// The length of a key, in hexadecimal digits.
const CACHE_KEY_LENGTH: usize = 32;

/// The fewest shots that the player must have fired for a resigned game to be ranked. A shorter game says too little. A
/// longer one counts, or resigning would be a way to hide a bad game.
const MIN_SHOTS_TO_RANK: usize = 10;

/// Whether a Battle is over, and was played far enough to be graded for the rank.
pub fn is_long_enough_to_rank(state: &BattleState) -> bool {
    match state.outcome() {
        Some(BattleOutcome::SankAll(_)) => true,
        Some(BattleOutcome::Resigned(_)) => state.battle.shot_count_by(Seat::First) >= MIN_SHOTS_TO_RANK,
        Some(BattleOutcome::Cheated(_) | BattleOutcome::CalledOff) | None => false,
    }
}

/// A finished Battle that counts for the player's rank.
#[derive(Debug)]
pub struct RankedGame {
    pub header: GameHeader,
    /// What a review needs in order to grade the player's shots.
    pub review_input: ReviewInput,
    cache_key: String,
}

impl RankedGame {
    /// Returns `None` unless the game is a finished Battle that counts for the rank. One between two players at one
    /// screen does not.
    pub fn from_stored(game: &StoredGame) -> Option<Self> {
        let GameState::Battle(state) = &game.state else {
            return None;
        };
        let header = &game.header;
        if !is_long_enough_to_rank(state) || !header.counts_for(Statistic::Rank) || state.opponent == Opponent::Human {
            return None;
        }

        Some(Self {
            header: header.clone(),
            cache_key: cache_key(&state.battle)?,
            review_input: ReviewInput {
                battle: state.battle.clone(),
                seat: Seat::First,
                target_fleet: None,
                seed: header.seed,
                is_admiral: false,
            },
        })
    }
}

/// The key under which a Battle's grade is cached.
fn cache_key(battle: &Battle) -> Option<String> {
    let json = serde_json::to_vec(&(GRADING_VERSION, battle)).ok()?;
    let hash = blake3::hash(&json).to_hex();
    Some(hash[..CACHE_KEY_LENGTH].into())
}

/// The grades of recent ranked games, by their keys. It is stored as `rank-cache.json`.
#[derive(Debug, Default)]
pub struct GradeCache(BTreeMap<String, AccuracyGrade>);

impl GradeCache {
    /// The game's grade, or `None` if it has yet to be worked out.
    pub fn get(&self, game: &RankedGame) -> Option<AccuracyGrade> {
        self.0.get(&game.cache_key).copied()
    }

    /// Adds a game's grade, and drops the grade of every other game that is not among `recent_games`.
    pub fn insert(&mut self, game: &RankedGame, grade: AccuracyGrade, recent_games: &[RankedGame]) {
        let is_recent = |key: &String| recent_games.iter().any(|recent| recent.cache_key == *key);
        self.0.retain(|key, _| is_recent(key));
        self.0.insert(game.cache_key.clone(), grade);
    }

    /// The rank history of these games, or `None` while any of them has no grade.
    pub fn rank_history<'a>(&self, newest_first: impl IntoIterator<Item = &'a RankedGame>) -> Option<RankHistory> {
        let mut grades = Vec::new();
        for game in newest_first {
            grades.push(self.get(game)?);
        }
        Some(RankHistory::new(grades.into_iter()))
    }
}

// Losing the cache loses nothing but time, so neither of these reports an error.
impl Store {
    /// Loads the cache, without any invalid grades. If its file is missing or damaged, the cache is empty.
    pub fn load_grade_cache(&self) -> GradeCache {
        let Ok(Some(bytes)) = self.storage.read(&StorageItem::RankCache) else {
            return GradeCache::default();
        };
        let mut cache = GradeCache(serde_json::from_slice(&bytes).unwrap_or_default());
        cache.0.retain(|_, grade| grade.is_valid());
        cache
    }

    pub fn save_grade_cache(&self, cache: &GradeCache) {
        if let Ok(bytes) = serde_json::to_vec(&cache.0) {
            _ = self.storage.write(&StorageItem::RankCache, &bytes);
        }
    }
}
