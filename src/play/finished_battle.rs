//! Finds a finished Battle to review. An unfinished one is refused, because its fleets are still secret.

use super::given_position::GivenPosition;
use super::{BattlePlan, GamePlan};
use crate::analysis::review::ReviewInput;
use crate::rules::battle::Seat;
use crate::rules::strings::sanitize;
use crate::state::{BattleState, GameHeader, GameKind, GameState, Opponent};
use crate::store::Store;
use crate::store::loading::{self, LoadError, StoredGame};
use std::path::Path;

/// Why a game cannot be reviewed.
#[derive(Debug, thiserror::Error)]
pub enum ReviewError {
    #[error("{}", sanitize(&.0.to_string()))]
    Load(#[from] LoadError),
    #[error("only a Battle can be reviewed, and this is a game of {}", .0.name())]
    NotABattle(GameKind),
    #[error("this Battle is unfinished, and a review would give its fleets away; finish it first")]
    Unfinished,
    #[error("that side fired no shot in this Battle, so there is nothing to review")]
    NoShots,
    #[error("there is no finished Battle to review")]
    NoFinishedBattle,
}

/// A Battle that is over, so that its fleets may be shown.
#[derive(Clone, Debug)]
pub struct FinishedBattle {
    pub state: BattleState,
    pub header: GameHeader,
}

impl FinishedBattle {
    /// Fails unless the game is a Battle that is over.
    pub fn new(header: &GameHeader, game_state: GameState) -> Result<Self, ReviewError> {
        let GameState::Battle(state) = game_state else {
            return Err(ReviewError::NotABattle(game_state.kind()));
        };
        if state.outcome().is_none() {
            return Err(ReviewError::Unfinished);
        }
        Ok(Self {
            state: *state,
            header: header.clone(),
        })
    }

    /// As [`Self::new`], but it also fails if this seat has no shot to review.
    pub fn for_review(game: StoredGame, seat: Seat) -> Result<Self, ReviewError> {
        let battle = Self::new(&game.header, game.state)?;
        if battle.state.battle.shot_count_by(seat) == 0 {
            Err(ReviewError::NoShots)
        } else {
            Ok(battle)
        }
    }

    /// Loads the game in the file, or with no file the newest finished Battle in which this seat has fired.
    pub fn load_for_review(file: Option<&Path>, seat: Seat, store: &Store) -> Result<Self, ReviewError> {
        if let Some(path) = file {
            return Self::for_review(loading::load_game_file(path)?, seat);
        }
        let mut battles = store.games(Some(GameKind::Battle));
        battles
            .find_map(|game| Self::for_review(game, seat).ok())
            .ok_or(ReviewError::NoFinishedBattle)
    }

    /// The game that Play again starts: the same given position if there was one, or else a rematch.
    pub fn rematch_plan(&self) -> GamePlan {
        match GivenPosition::from_game(&self.header, &self.state) {
            Some(position) => position.into(),
            None => BattlePlan::rematch(&self.state).into(),
        }
    }

    /// All that is needed to review this seat's shots.
    pub fn review_input(&self, seat: Seat) -> ReviewInput {
        let is_admiral = seat == Seat::Second && self.state.opponent == Opponent::ADMIRAL;
        ReviewInput {
            battle: self.state.battle.clone(),
            seat,
            target_fleet: self.state.fleet(seat.other()).cloned(),
            seed: self.header.seed,
            is_admiral,
        }
    }

    /// Whether this seat fired at the Admiral's fleet. The Admiral hides its ships from the very odds that Luck is
    /// measured by, so whoever reads this seat's Luck should be told.
    pub fn is_luck_skewed_by_admiral(&self, seat: Seat) -> bool {
        seat == Seat::First && self.state.opponent == Opponent::ADMIRAL
    }
}
