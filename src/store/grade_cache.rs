//! The games that the player's rank is based on, and a cache of their grades, each of which takes a review to work out.
//!
//! A grade's key is a hash of its Battle, so no entry can go stale, and the cache can be deleted at any time.

use super::Store;
use super::loading::StoredGame;
use super::storage::StorageItem;
use crate::analysis::rank::{GAMES_IN_RANK, RankHistory};
use crate::analysis::review::{AccuracyGrade, ReviewInput, ReviewedShot};
use crate::rules::battle::{Battle, Seat};
use crate::state::{BattleOutcome, BattleState, GameHeader, GameState, Opponent, Statistic};
use crate::teaching::battle::{ExplainedReview, IdeaCosts};
use serde::{Deserialize, Serialize};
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

/// What the review of one ranked game adds to the player's records.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameGrade {
    #[serde(flatten)]
    accuracy: AccuracyGrade,
    /// What each idea cost. `None` in a cache that was written without them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    idea_costs: Option<IdeaCosts>,
}

impl GameGrade {
    /// Grades all the shots that the player fired in one game.
    pub fn from_shots(shots: &[ReviewedShot]) -> Self {
        Self {
            accuracy: AccuracyGrade::from_shots(shots),
            idea_costs: Some(ExplainedReview::new(shots).costs()),
        }
    }

    fn is_valid(&self) -> bool {
        self.accuracy.is_valid() && self.idea_costs.as_ref().is_none_or(IdeaCosts::is_valid)
    }
}

/// The grades of recent ranked games, by their keys. It is stored as `rank-cache.json`.
#[derive(Debug, Default)]
pub struct GradeCache(BTreeMap<String, GameGrade>);

impl GradeCache {
    /// The game's grade, or `None` if it has yet to be worked out.
    pub fn get(&self, game: &RankedGame) -> Option<AccuracyGrade> {
        self.0.get(&game.cache_key).map(|grade| grade.accuracy)
    }

    fn idea_costs(&self, game: &RankedGame) -> Option<&IdeaCosts> {
        self.0.get(&game.cache_key)?.idea_costs.as_ref()
    }

    /// The index of the game to grade next. Games with no grade come first, since the rank waits for them, and then
    /// those that lack only their costs. `None` if nothing is missing.
    pub fn next_to_grade(&self, newest_first: &[RankedGame]) -> Option<usize> {
        if let Some(index) = newest_first.iter().position(|game| self.get(game).is_none()) {
            return Some(index);
        }
        let mut indices = self.rank_window(newest_first).into_iter();
        indices.find(|&index| self.idea_costs(&newest_first[index]).is_none())
    }

    /// What each idea cost in each of the games that the rank is based on, oldest first. `None` while any is missing.
    pub fn recent_idea_costs(&self, newest_first: &[RankedGame]) -> Option<Vec<IdeaCosts>> {
        let indices = self.rank_window(newest_first).into_iter().rev();
        indices
            .map(|index| self.idea_costs(&newest_first[index]).cloned())
            .collect()
    }

    /// The indices of the games that the rank is based on, or may be once they have been graded.
    fn rank_window(&self, newest_first: &[RankedGame]) -> Vec<usize> {
        let may_count = |&index: &usize| {
            self.get(&newest_first[index])
                .is_none_or(|grade| grade.is_informative())
        };
        (0..newest_first.len()).filter(may_count).take(GAMES_IN_RANK).collect()
    }

    /// Adds a game's grade, and drops the grade of every other game that is not among `recent_games`.
    pub fn insert(&mut self, game: &RankedGame, grade: GameGrade, recent_games: &[RankedGame]) {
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
