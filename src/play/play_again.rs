//! Works out which game follows another: for Play again, for Restart, and for replaying a stored game's seed.

use super::game_saver::GameSaver;
use super::given_position::GivenPosition;
use super::logic::LogicPlan;
use super::puzzle::Puzzle;
use super::{BattlePlan, ChartChoice, GamePlan, NewGame, StartError};
use crate::state::{DailyKind, GameHeader, GameState};

impl GameSaver {
    /// Abandons this game if it is unfinished, and returns a new one with the same options or given position.
    pub fn play_again(&mut self, state: &GameState) -> NewGame {
        self.abandon(state);
        if let Some(new_game) = same_given_position(&self.header, state) {
            return new_game;
        }
        let GameState::Sail(sail_state) = state else {
            return NewGame {
                plan: GamePlan::play_again(state),
                seed: self.next_seed(),
            };
        };

        // A generated chart is known by its seed, which a new game would lose. Starting it as a puzzle keeps the seed.
        let is_known_by_seed = sail_state.origin.is_generated() && !self.header.has_chosen_seed();
        let NewGame { plan, seed } = match Puzzle::from_game(&self.header, state) {
            Some(puzzle) if is_known_by_seed => NewGame {
                plan: GamePlan::from(puzzle),
                seed: None,
            },
            _ => NewGame {
                plan: GamePlan::play_again(state),
                seed: self.next_seed(),
            },
        };
        let same_chart = GamePlan::SameChart {
            plan: Box::new(plan),
            help: self.header.help.clone(),
            to_beat: self.header.to_beat,
        };
        NewGame { plan: same_chart, seed }
    }
}

impl GamePlan {
    /// The plan of a new game with this game's options, or on its chart.
    pub fn with_same_options(state: &GameState) -> GamePlan {
        match state {
            GameState::Battle(battle) => BattlePlan::with_same_options(battle).into(),
            GameState::Hunt(hunt) => GamePlan::Hunt(hunt.variant()),
            GameState::Sail(sail) => GamePlan::Sail(ChartChoice::FromGame(Box::new(sail.clone()))),
        }
    }

    /// The plan that Play again or Restart starts: a rematch after a finished Battle, and otherwise the same options.
    pub fn play_again(state: &GameState) -> GamePlan {
        match state {
            GameState::Battle(battle) if state.is_over() => BattlePlan::rematch(battle).into(),
            _ => Self::with_same_options(state),
        }
    }

    /// The very same game again, from its start. It fails if that would give away ships that are still hidden.
    pub fn replay_with_same_seed(header: &GameHeader, state: &GameState) -> Result<NewGame, StartError> {
        if let Some(day) = header.daily {
            return Ok(NewGame {
                plan: Puzzle::daily(DailyKind::from_state(state), day).into(),
                seed: None,
            });
        }
        if state.has_hidden_ships() {
            return Err(StartError::ShipsStillHidden);
        }
        if let Some(new_game) = same_given_position(header, state) {
            return Ok(new_game);
        }
        // A Logic board may have come from a code, and not from the game's seed.
        if let GameState::Hunt(hunt) = state
            && hunt.variant().is_logic()
        {
            let plan = LogicPlan {
                hunt: hunt.restarted(),
                seed: header.seed,
                code: None,
            };
            return Ok(NewGame {
                plan: GamePlan::Logic(Box::new(plan)),
                seed: Some(header.seed),
            });
        }

        // On a fixed chart the seed decides nothing, so it is left out and does not count as chosen.
        let is_fixed_chart = matches!(state, GameState::Sail(sail) if !sail.origin.is_generated());
        let seed = if is_fixed_chart { None } else { Some(header.seed) };
        Ok(NewGame {
            plan: GamePlan::with_same_options(state),
            seed,
        })
    }
}

/// The restart of a Battle that began from a given position, or `None` for any other game. It keeps the seed, so that
/// the computer answers the same moves in the same way.
fn same_given_position(header: &GameHeader, state: &GameState) -> Option<NewGame> {
    let GameState::Battle(battle) = state else {
        return None;
    };
    let position = GivenPosition::from_game(header, battle)?;
    Some(NewGame {
        plan: position.into(),
        seed: Some(header.seed),
    })
}
