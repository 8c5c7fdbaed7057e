//! A game in progress, as both the window and the terminal drive it.
//!
//! A [`GamePlan`] describes a game, and starting it gives a [`StartedGame`]. Once its ships are placed, that is an
//! [`ActiveGame`], which takes moves and returns events. Every move is saved before its events are returned.

pub mod battle;
mod battle_event;
mod chart_choice;
pub mod chart_editor;
pub mod event;
pub mod finished_battle;
pub mod friend;
mod game_saver;
pub mod given_position;
pub mod hunt;
pub mod logic;
#[cfg(test)]
mod logic_tests;
pub mod placement_phase;
mod plan;
mod play_again;
pub mod puzzle;
mod puzzle_start;
#[cfg(test)]
mod puzzle_tests;
pub mod sail;
#[cfg(test)]
mod saving_tests;
pub mod share_code;
mod share_code_error;
pub mod sonar_tasks;
#[cfg(test)]
mod test_helpers;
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
use chart_editor::ChartEditor;
use finished_battle::FinishedBattle;
use game_saver::GameSaver;
use hunt::HuntGame;
pub use plan::{BattlePlan, GamePlan, StartError, StartedGame, resume_newest};
use sail::SailGame;

/// A game of any kind whose ships are placed, so that it takes moves until it is over.
#[derive(Debug)]
pub enum ActiveGame {
    Battle(Box<BattleGame>),
    Hunt(Box<HuntGame>),
    Sail(Box<SailGame>),
}

impl ActiveGame {
    /// Resumes a stored game, with no connection to any friend. [`StartedGame::resume`] resumes a game of any sort.
    fn resume(game: StoredGame, store: &Store) -> Self {
        let saver = GameSaver::resume(store, game.header, game.file);
        Self::from_state(saver, game.state)
    }

    fn from_state(saver: GameSaver, state: GameState) -> Self {
        match state {
            GameState::Battle(battle) => Self::Battle(Box::new(BattleGame::new(saver, *battle))),
            GameState::Hunt(hunt) => Self::Hunt(Box::new(HuntGame::new(saver, hunt))),
            GameState::Sail(sail) => Self::Sail(Box::new(SailGame::new(saver, sail))),
        }
    }

    pub fn header(&self) -> &GameHeader {
        match self {
            Self::Battle(game) => game.header(),
            Self::Hunt(game) => game.header(),
            Self::Sail(game) => game.header(),
        }
    }

    /// Abandons this game if it is unfinished, and returns the next one to start.
    pub fn play_again(&mut self) -> NewGame {
        match self {
            Self::Battle(game) => game.play_again(),
            Self::Hunt(game) => game.play_again(),
            Self::Sail(game) => game.play_again(),
        }
    }
}

/// A game that is yet to be started by [`GamePlan::start`].
#[derive(Clone, Debug)]
pub struct NewGame {
    pub plan: GamePlan,
    /// `None` if the seed is to be random.
    pub seed: Option<Seed>,
}

/// Whether Hunt's ships can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShipVisibility {
    Shown,
    Hidden,
}

/// What the window shows first.
pub enum StartScene {
    Menu,
    Game(StartedGame, ShipVisibility),
    /// The review of this seat's shots.
    Review(Box<FinishedBattle>, Seat),
    Editor(Box<ChartEditor>),
}
