//! A game in progress, as both front ends drive it. Every move is saved before its events are handed back.

pub mod battle;
mod chart_choice;
pub mod chart_editor;
pub mod event;
pub mod finished_battle;
pub mod friend;
mod game_saver;
pub mod given_position;
pub mod hunt;
pub mod placement_phase;
mod plan;
pub mod puzzle;
#[cfg(test)]
mod puzzle_tests;
pub mod sail;
#[cfg(test)]
mod saving_tests;
pub mod share_code;
#[cfg(test)]
mod tests;
mod transcript;
pub mod worker_tasks;

use crate::rules::battle::Seat;
use crate::rules::rng::Seed;
use crate::state::{GameHeader, GameState};
use crate::store::Store;
use crate::store::loading::StoredGame;
use battle::BattleGame;
pub use chart_choice::{ChartChoice, ChartChoiceError, import_chart_file, read_chart_file};
use game_saver::GameSaver;
use hunt::HuntGame;
pub use plan::{BattlePlan, GamePlan, StartError, StartedGame, resume_newest};
use sail::SailGame;

#[derive(Debug)]
pub enum ActiveGame {
    Battle(Box<BattleGame>),
    Hunt(Box<HuntGame>),
    Sail(Box<SailGame>),
}

impl ActiveGame {
    /// One that was played at this machine. [`StartedGame::resume`] takes any.
    fn resume(
        StoredGame {
            header,
            state: position,
            file,
        }: StoredGame,
        store: &Store,
    ) -> Self {
        Self::from_state(GameSaver::resume(store, header, file), position)
    }

    fn from_state(journal: GameSaver, position: GameState) -> Self {
        match position {
            GameState::Battle(state) => Self::Battle(BattleGame::new(journal, *state).into()),
            GameState::Hunt(hunt) => Self::Hunt(HuntGame::new(journal, hunt).into()),
            GameState::Sail(state) => Self::Sail(SailGame::new(journal, state).into()),
        }
    }

    pub fn header(&self) -> &GameHeader {
        match self {
            Self::Battle(game) => game.header(),
            Self::Hunt(game) => game.header(),
            Self::Sail(game) => game.header(),
        }
    }

    pub fn play_again(&mut self) -> NewGame {
        match self {
            Self::Battle(game) => game.play_again(),
            Self::Hunt(game) => game.play_again(),
            Self::Sail(game) => game.play_again(),
        }
    }
}

/// A fresh game with the options of the last.
pub type NewGame = (GamePlan, Option<Seed>);

/// Whether Hunt's ships can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShipVisibility {
    Shown,
    Hidden,
}

/// What a window opens on.
pub enum StartScene {
    Menu,
    Game(StartedGame, ShipVisibility),
    Review(Box<finished_battle::FinishedBattle>, Seat),
    Editor(Box<chart_editor::ChartEditor>),
}
