//! Finds a Battle to review, and refuses any whose fleets are still secret.

use super::{BattlePlan, Plan};
use crate::{
    analysis::review::Subject,
    position::{BattleState, Header, Kind, Opponent, Position},
    rules::{battle::Seat, wording::plain},
    store::{
        Store,
        games::{self, LoadError, StoredGame},
    },
};
use std::path::Path;

#[derive(Debug, thiserror::Error)]
pub enum ReviewError {
    #[error("{}", plain(&.0.to_string()))]
    Load(#[from] LoadError),
    #[error("only a Battle can be reviewed, and this is a game of {}", .0.name())]
    NotABattle(Kind),
    #[error("this Battle is unfinished, and a review would give its fleets away; finish it first")]
    Unfinished,
    #[error("there is no finished Battle to review")]
    NoneFinished,
}

#[derive(Clone, Debug)]
pub struct FinishedBattle {
    pub state: BattleState,
    pub header: Header,
}

fn has_shots_to_review(game: &StoredGame) -> bool {
    game.position.is_over() && matches!(&game.position, Position::Battle(state) if !state.battle.shots().is_empty())
}

impl FinishedBattle {
    pub fn new(header: &Header, position: Position) -> Result<Self, ReviewError> {
        match position {
            Position::Battle(state) if position.is_over() => Ok(Self { state: *state, header: header.clone() }),
            Position::Battle(_) => Err(ReviewError::Unfinished),
            other => Err(ReviewError::NotABattle(other.kind())),
        }
    }

    /// The game in the file, or else the newest finished Battle.
    pub fn find(file: Option<&Path>, store: &Store) -> Result<Self, ReviewError> {
        let game = match file {
            Some(path) => games::load_file(path)?,
            None => store.games(Some(Kind::Battle)).find(has_shots_to_review).ok_or(ReviewError::NoneFinished)?,
        };
        Self::new(&game.header, game.position)
    }

    /// What Play again starts.
    pub fn plan(&self) -> Plan {
        BattlePlan::after(&self.state).into()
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
