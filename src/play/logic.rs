//! Starts a Logic game in two steps: searching for its board, and then opening a game on that board.
//!
//! The search may take longer than a frame, so the window runs it as a [`LogicBoardTask`] before it starts the plan.
//! [`GamePlan::start`] does both steps for a caller that can wait.

use super::game_saver::{GameSaver, random_seed};
use super::hunt::HuntGame;
use super::puzzle::Puzzle;
use super::share_code::ShareCode;
use super::{ActiveGame, GamePlan, StartedGame};
use crate::rules::day::Day;
use crate::rules::hunt::{Hunt, HuntVariant};
use crate::rules::logic::LogicDifficulty;
use crate::rules::rng::Seed;
use crate::state::GameState;
use crate::store::Store;
use crate::teaching::logic::{LogicBoard, generate};
use serde::{Deserialize, Serialize};

/// The task of searching for the Logic board that a seed names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogicBoardTask {
    seed: Seed,
    difficulty: LogicDifficulty,
}

impl LogicBoardTask {
    pub(super) fn of_day(day: Day) -> Self {
        Self {
            seed: day.seed(),
            difficulty: LogicDifficulty::of_day(day),
        }
    }

    pub fn run(self) -> GeneratedLogicBoard {
        GeneratedLogicBoard {
            task: self,
            board: generate(self.seed, self.difficulty),
        }
    }
}

/// The result of a [`LogicBoardTask`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GeneratedLogicBoard {
    task: LogicBoardTask,
    board: LogicBoard,
}

impl GeneratedLogicBoard {
    /// A game on the board, before any shot.
    pub(super) fn to_hunt(&self) -> Hunt {
        let variant = HuntVariant::Logic(self.task.difficulty);
        Hunt::unplayed(variant, self.board.ships, &self.board.buoys)
    }
}

/// A Logic game to start, whose board needs no search.
#[derive(Clone, Debug, PartialEq)]
pub struct LogicPlan {
    /// The game before any shot.
    pub(super) hunt: Hunt,
    /// The seed that is saved with the game.
    pub(super) seed: Seed,
    /// `Some` if the game is opened as a daily puzzle.
    pub(super) code: Option<ShareCode>,
}

impl LogicPlan {
    pub(super) fn start(self, mut saver: GameSaver, store: &Store) -> StartedGame {
        if let Some(code) = self.code {
            return code.open(GameState::Hunt(self.hunt), store);
        }
        saver.header.seed = self.seed;
        let game = HuntGame::new(saver, self.hunt);
        StartedGame::Playing(ActiveGame::Hunt(Box::new(game)))
    }
}

impl GamePlan {
    /// The search that this plan needs before it can start. `None` if it needs none. With no chosen seed, each call
    /// draws another.
    pub fn logic_board_task(&self, chosen_seed: Option<Seed>) -> Option<LogicBoardTask> {
        match self {
            Self::Hunt(HuntVariant::Logic(difficulty)) => Some(LogicBoardTask {
                seed: chosen_seed.unwrap_or_else(random_seed),
                difficulty: *difficulty,
            }),
            Self::Puzzle(code) => match code.puzzle {
                Puzzle::DailyLogic(day) => Some(LogicBoardTask::of_day(day)),
                _ => None,
            },
            _ => None,
        }
    }

    /// The same plan, given the result of its [`Self::logic_board_task`].
    pub fn with_logic_board(self, generated: &GeneratedLogicBoard) -> Self {
        let code = match self {
            Self::Puzzle(code) => Some(*code),
            _ => None,
        };
        Self::Logic(Box::new(LogicPlan {
            hunt: generated.to_hunt(),
            seed: generated.task.seed,
            code,
        }))
    }
}
