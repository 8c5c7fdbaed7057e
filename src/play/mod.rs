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
    Sail(Box<SailGame>),
}

impl Game {
    pub fn resume(StoredGame { header, position, file }: StoredGame, store: &Store) -> Self {
        let journal = Journal::resume(store, header, file);
        match position {
            Position::Battle(state) => Self::Battle(BattleGame::new(journal, *state).into()),
            Position::Hunt(hunt) => Self::Hunt(HuntGame::new(journal, hunt)),
            Position::Sail(state) => Self::Sail(SailGame::new(journal, state).into()),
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
            Self::Battle(game) => game.header(),
            Self::Hunt(game) => game.header(),
            Self::Sail(game) => game.header(),
        }
    }

    /// Leaves this game for a fresh one with the same options. If it is unfinished, Continue will not offer it.
    pub fn again(&mut self) -> (Plan, Option<Seed>) {
        let position = self.position();
        let journal = match self {
            Self::Battle(game) => &mut game.journal,
            Self::Hunt(game) => &mut game.journal,
            Self::Sail(game) => &mut game.journal,
        };
        journal.abandon(&position);
        (Plan::like(&position), next_seed(&journal.header))
    }
}

/// After a chosen seed comes another that follows from it, so that a scripted run stays reproducible.
fn next_seed(header: &Header) -> Option<Seed> {
    header.seed_chosen.then(|| header.seed.series(0))
}
