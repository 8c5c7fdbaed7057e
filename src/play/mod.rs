//! A game in progress, as both front ends drive it. Every move is saved before its events are handed back.

pub mod battle;
pub mod event;
pub mod hunt;
mod journal;
pub mod placing;
mod plan;
pub mod reviewing;
pub mod sail;
#[cfg(test)]
mod tests;

use crate::{
    rules::dice::Seed,
    store::{
        Store,
        games::StoredGame,
        position::{Header, Position},
    },
};
use battle::BattleGame;
use hunt::HuntGame;
use journal::Journal;
pub use plan::{ChartChoice, Plan, Start, resume};
use sail::SailGame;

#[derive(Debug)]
pub enum Game {
    Battle(Box<BattleGame>),
    Hunt(HuntGame),
    Sail(SailGame),
}

impl Game {
    pub fn resume(StoredGame { header, position, file }: StoredGame, store: &Store) -> Self {
        let journal = Journal::resume(store, header, file);
        match position {
            Position::Battle(state) => Self::Battle(BattleGame::new(journal, *state).into()),
            Position::Hunt(hunt) => Self::Hunt(HuntGame::new(journal, hunt)),
            Position::Sail(state) => Self::Sail(SailGame::new(journal, state)),
        }
    }

    pub fn position(&self) -> Position {
        match self {
            Self::Battle(game) => game.position(),
            Self::Hunt(game) => game.position(),
            Self::Sail(game) => game.position(),
        }
    }

    pub fn header(&self) -> &Header {
        match self {
            Self::Battle(game) => &game.journal.header,
            Self::Hunt(game) => &game.journal.header,
            Self::Sail(game) => &game.journal.header,
        }
    }

    /// A fresh game with the same options.
    pub fn again(&self) -> (Plan, Option<Seed>) {
        (Plan::like(&self.position()), next_seed(self.header()))
    }
}

/// After a chosen seed comes another that follows from it, so that a scripted run stays reproducible.
fn next_seed(header: &Header) -> Option<Seed> {
    header.seed_chosen.then(|| header.seed.series(0))
}
