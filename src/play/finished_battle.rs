//! Finds a Battle to review, and refuses any whose fleets are still secret.

use super::given_position::GivenPosition;
use super::{BattlePlan, GamePlan};
use crate::analysis::review::ReviewInput;
use crate::rules::battle::Seat;
use crate::rules::strings::sanitize;
use crate::state::{BattleState, GameHeader, GameKind, GameState, Opponent};
use crate::store::Store;
use crate::store::loading::{self, LoadError, StoredGame};
use std::path::Path;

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

#[derive(Clone, Debug)]
pub struct FinishedBattle {
    pub state: BattleState,
    pub header: GameHeader,
}

impl FinishedBattle {
    pub fn new(header: &GameHeader, position: GameState) -> Result<Self, ReviewError> {
        match position {
            GameState::Battle(state) if position.is_over() => Ok(Self {
                state: *state,
                header: header.clone(),
            }),
            GameState::Battle(_) => Err(ReviewError::Unfinished),
            other => Err(ReviewError::NotABattle(other.kind())),
        }
    }

    /// Refuses a game in which this seat has no shot to review.
    pub fn for_review(game: StoredGame, seat: Seat) -> Result<Self, ReviewError> {
        let battle = Self::new(&game.header, game.state)?;
        if battle.state.battle.shot_count_by(seat) == 0 {
            Err(ReviewError::NoShots)
        } else {
            Ok(battle)
        }
    }

    /// The game in the file, or else the newest finished Battle in which this seat has fired.
    pub fn load_for_review(file: Option<&Path>, seat: Seat, store: &Store) -> Result<Self, ReviewError> {
        if let Some(path) = file {
            return Self::for_review(loading::load_game_file(path)?, seat);
        }
        let mut battles = store.games(Some(GameKind::Battle));
        battles
            .find_map(|game| Self::for_review(game, seat).ok())
            .ok_or(ReviewError::NoFinishedBattle)
    }

    /// What Play again starts.
    pub fn rematch_plan(&self) -> GamePlan {
        match GivenPosition::of(&self.header, &self.state) {
            Some(position) => position.into(),
            None => BattlePlan::rematch(&self.state).into(),
        }
    }

    pub fn review_input(&self, seat: Seat) -> ReviewInput {
        let is_admiral = seat == Seat::Second && self.state.opponent == Opponent::ADMIRAL;
        ReviewInput {
            battle: self.state.battle.clone(),
            seat,
            target: self.state.fleet(seat.other()).cloned(),
            seed: self.header.seed,
            is_admiral,
        }
    }

    /// The Admiral hides from the very odds that Luck is measured by, and a reader of this seat's Luck should know.
    pub fn is_luck_skewed_by_admiral(&self, seat: Seat) -> bool {
        seat == Seat::First && self.state.opponent == Opponent::ADMIRAL
    }
}
