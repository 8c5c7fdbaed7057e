//! Starts a Battle from a given position: a setup and its opening moves.
//!
//! The opening moves are saved as the game's first moves, and [`GameOrigin::GivenPosition`] records how many they are.
//! The player never gets back before them, because the game skips placing, a volley cannot be undone, and a restart
//! plays them again.

use super::StartError;
use super::battle::BattleGame;
use super::game_saver::GameSaver;
use crate::rules::battle::{Battle, Seat, VolleyError};
use crate::rules::fleet::{Fleet, PlacementError};
use crate::rules::grid::Square;
use crate::rules::options::BattleRules;
use crate::rules::placement::{Placement, ShipEnd};
use crate::state::{BattleState, GameHeader, GameOrigin, GameState, LocalPlayers, Opponent};

/// A Battle at this machine that begins with both fleets placed and some volleys fired.
///
/// It counts for no statistic, and the computer plays it without its memory of the player's habits.
#[derive(Clone, Debug, PartialEq)]
pub struct GivenPosition {
    pub rules: BattleRules,
    pub opponent: Opponent,
    /// The seat that fires the first volley of the game, which is the first opening move if there is one.
    pub first: Seat,
    /// Where each seat's ships lie.
    pub fleets: [Vec<Placement>; 2],
    /// Both sides' volleys, in the order in which they are fired.
    pub opening_moves: Vec<Vec<Square>>,
}

/// Why a Battle cannot begin from a [`GivenPosition`].
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum GivenPositionError {
    #[error(transparent)]
    IllegalFleet(#[from] PlacementError),
    /// An opening move breaks the rules. `number` counts the moves from 1.
    #[error("opening move {number} breaks the rules: {cause}")]
    IllegalMove { number: usize, cause: VolleyError },
    #[error("the opening moves end the game")]
    AlreadyOver,
}

impl GivenPosition {
    /// The position that this Battle began from, if it began from a given one.
    pub fn from_game(header: &GameHeader, state: &BattleState) -> Option<Self> {
        let GameOrigin::GivenPosition { opening_moves } = header.origin else {
            return None;
        };
        let opening_volleys = state.battle.volleys().iter().take(opening_moves);
        Some(Self {
            rules: state.battle.rules().clone(),
            opponent: state.opponent,
            first: state.battle.first_seat(),
            fleets: Seat::BOTH.map(|seat| state.placements(seat).to_vec()),
            opening_moves: opening_volleys.map(|volley| volley.squares.clone()).collect(),
        })
    }

    /// Saves the game at this position and returns it. Nothing is saved if the position is refused.
    pub(super) fn begin(&self, mut saver: GameSaver) -> Result<BattleGame, StartError> {
        if matches!(self.opponent, Opponent::Friend(_)) {
            return Err(StartError::NeedsInvitation);
        }
        let state = self.state_after_opening()?;

        saver.header.origin = GameOrigin::GivenPosition {
            opening_moves: self.opening_moves.len(),
        };
        saver.save(&GameState::Battle(Box::new(state.clone())));
        Ok(BattleGame::new(saver, state))
    }

    /// Places the fleets, and plays the opening moves through the rules.
    fn state_after_opening(&self) -> Result<BattleState, GivenPositionError> {
        let first_fleet = Fleet::new(&self.rules.fleet_rules, &self.fleets[0])?;
        let second_fleet = Fleet::new(&self.rules.fleet_rules, &self.fleets[1])?;
        let bows = vec![ShipEnd::default(); self.rules.fleet_rules.lengths.len()];
        let mut state = BattleState {
            battle: Battle::with_first_seat(self.rules.clone(), self.first),
            opponent: self.opponent,
            fleets: [Some(first_fleet), Some(second_fleet)],
            remembered_fleets: Vec::new(),
            bows: [bows.clone(), bows],
            resigned: [false; 2],
            network: None,
            local_players: LocalPlayers::default(),
        };

        for (index, squares) in self.opening_moves.iter().enumerate() {
            let illegal_move = |cause| GivenPositionError::IllegalMove {
                number: index + 1,
                cause,
            };
            state.battle.fire(squares).map_err(illegal_move)?;
            let replies = state.replies_to_pending_volley().unwrap_or_default();
            state.battle.apply_replies(&replies).map_err(illegal_move)?;
        }

        if state.outcome().is_some() {
            return Err(GivenPositionError::AlreadyOver);
        }
        Ok(state)
    }
}

#[cfg(test)]
mod tests;
