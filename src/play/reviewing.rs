//! Finds a Battle to review, and refuses any whose fleets are still secret.

use super::given_position::GivenPosition;
use super::{BattlePlan, Plan};
use crate::analysis::review::Subject;
use crate::position::{BattleState, Header, Kind, Opponent, Position};
use crate::rules::battle::Seat;
use crate::rules::wording::plain;
use crate::store::Store;
use crate::store::games::{self, LoadError, StoredGame};
use std::path::Path;

#[derive(Debug, thiserror::Error)]
pub enum ReviewError {
    #[error("{}", plain(&.0.to_string()))]
    Load(#[from] LoadError),
    #[error("only a Battle can be reviewed, and this is a game of {}", .0.name())]
    NotABattle(Kind),
    #[error("this Battle is unfinished, and a review would give its fleets away; finish it first")]
    Unfinished,
    #[error("that side fired no shot in this Battle, so there is nothing to review")]
    NoShots,
    #[error("there is no finished Battle to review")]
    NoneFinished,
}

#[derive(Clone, Debug)]
pub struct FinishedBattle {
    pub state: BattleState,
    pub header: Header,
}

impl FinishedBattle {
    pub fn new(header: &Header, position: Position) -> Result<Self, ReviewError> {
        match position {
            Position::Battle(state) if position.is_over() => Ok(Self { state: *state, header: header.clone() }),
            Position::Battle(_) => Err(ReviewError::Unfinished),
            other => Err(ReviewError::NotABattle(other.kind())),
        }
    }

    /// Refuses a game in which this seat has no shot to review.
    pub fn to_review(game: StoredGame, seat: Seat) -> Result<Self, ReviewError> {
        let battle = Self::new(&game.header, game.position)?;
        if battle.state.battle.shots_by(seat) == 0 { Err(ReviewError::NoShots) } else { Ok(battle) }
    }

    /// The game in the file, or else the newest finished Battle in which this seat has fired.
    pub fn find(file: Option<&Path>, seat: Seat, store: &Store) -> Result<Self, ReviewError> {
        if let Some(path) = file {
            return Self::to_review(games::load_file(path)?, seat);
        }
        let mut battles = store.games(Some(Kind::Battle));
        battles.find_map(|game| Self::to_review(game, seat).ok()).ok_or(ReviewError::NoneFinished)
    }

    /// What Play again starts.
    pub fn plan(&self) -> Plan {
        match GivenPosition::of(&self.header, &self.state) {
            Some(position) => position.into(),
            None => BattlePlan::after(&self.state).into(),
        }
    }

    pub fn subject(&self, seat: Seat) -> Subject {
        let is_admiral = seat == Seat::Second && self.state.opponent == Opponent::ADMIRAL;
        Subject {
            battle: self.state.battle.clone(),
            seat,
            target: self.state.fleet(seat.other()).cloned(),
            seed: self.header.seed,
            is_admiral,
        }
    }

    /// The Admiral hides from the very odds that Luck is measured by, and a reader of this seat's Luck should know.
    pub fn luck_is_part_hiding(&self, seat: Seat) -> bool {
        seat == Seat::First && self.state.opponent == Opponent::ADMIRAL
    }
}
