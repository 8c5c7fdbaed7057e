//! A game in progress, as both front ends drive it. Every move is saved before its events are handed back.

pub mod battle;
mod chart_choice;
pub mod code;
pub mod editor;
pub mod errands;
pub mod event;
pub mod friend;
pub mod given_position;
pub mod hunt;
mod journal;
#[cfg(test)]
mod keeping_tests;
pub mod placing;
mod plan;
pub mod puzzle;
#[cfg(test)]
mod puzzle_tests;
pub mod reviewing;
pub mod sail;
#[cfg(test)]
mod tests;
mod transcript;

use crate::position::{Header, Position};
use crate::rules::battle::Seat;
use crate::rules::dice::Seed;
use crate::store::Store;
use crate::store::games::StoredGame;
use battle::BattleGame;
pub use chart_choice::{ChartChoice, ChartFault, open_file, read_file};
use hunt::HuntGame;
use journal::Journal;
pub use plan::{BattlePlan, Plan, Start, StartError, resume};
use sail::SailGame;

#[derive(Debug)]
pub enum Game {
    Battle(Box<BattleGame>),
    Hunt(Box<HuntGame>),
    Sail(Box<SailGame>),
}

impl Game {
    /// One that was played at this machine. [`Start::resume`] takes any.
    fn resume(StoredGame { header, position, file }: StoredGame, store: &Store) -> Self {
        Self::of(Journal::resume(store, header, file), position)
    }

    fn of(journal: Journal, position: Position) -> Self {
        match position {
            Position::Battle(state) => Self::Battle(BattleGame::new(journal, *state).into()),
            Position::Hunt(hunt) => Self::Hunt(HuntGame::new(journal, hunt).into()),
            Position::Sail(state) => Self::Sail(SailGame::new(journal, state).into()),
        }
    }

    pub fn header(&self) -> &Header {
        match self {
            Self::Battle(game) => game.header(),
            Self::Hunt(game) => game.header(),
            Self::Sail(game) => game.header(),
        }
    }

    pub fn again(&mut self) -> Again {
        match self {
            Self::Battle(game) => game.again(),
            Self::Hunt(game) => game.again(),
            Self::Sail(game) => game.again(),
        }
    }
}

/// A fresh game with the options of the last.
pub type Again = (Plan, Option<Seed>);

/// Whether Hunt's ships can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ships {
    Shown,
    Hidden,
}

/// What a window opens on.
pub enum Opening {
    Menu,
    Game(Start, Ships),
    Review(Box<reviewing::FinishedBattle>, Seat),
    Editor(Box<editor::Editor>),
}
