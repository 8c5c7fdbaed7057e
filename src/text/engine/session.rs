//! One run of the engine: its current game, and what it remembers of earlier ones. Nothing is saved to disk.

use super::EngineError;
use super::game::EngineGame;
use super::request::InGameRequest;
use crate::rules::options::FleetRules;
use crate::rules::packing::check_fit;
use crate::rules::rng::Seed;
use crate::strategy::OpponentLevel;
use crate::strategy::history::OpponentHistory;

/// How many sets of rules have their history kept. This bounds the memory of an engine that is given ever new rules.
const MAX_REMEMBERED_FLEET_RULES: usize = 16;

/// One computer opponent, which plays a series of games against one client.
pub struct EngineSession {
    level: OpponentLevel,
    /// The seed from which each game's own seed is derived.
    seed: Seed,
    games_started: usize,
    /// The current game. `None` before the first `new`.
    game: Option<EngineGame>,
    /// The client's history under each set of rules, least recently used first. The current game holds its own.
    histories: Vec<RememberedHistory>,
}

/// The client's earlier fleets and shots under one set of rules.
struct RememberedHistory {
    fleet_rules: FleetRules,
    history: OpponentHistory,
}

impl EngineSession {
    pub fn new(level: OpponentLevel, seed: Seed) -> Self {
        Self {
            level,
            seed,
            games_started: 0,
            game: None,
            histories: Vec::new(),
        }
    }

    /// Ends the current game, starts one under these rules, and returns the reply.
    pub fn start_game(&mut self, fleet_rules: FleetRules) -> Result<String, EngineError> {
        check_fit(&fleet_rules)?;

        if let Some(last_game) = self.game.take() {
            self.histories.push(RememberedHistory {
                fleet_rules: last_game.fleet_rules().clone(),
                history: last_game.into_opponent_history(),
            });
        }
        let history = self.take_history(&fleet_rules);
        if self.histories.len() > MAX_REMEMBERED_FLEET_RULES {
            self.histories.remove(0);
        }

        self.games_started += 1;
        let game_seed = self.seed.nth_in_series(self.games_started);
        self.game = Some(EngineGame::new(self.level, game_seed, fleet_rules, history));
        Ok("ok".into())
    }

    /// Removes and returns the client's history under these rules. It is empty if none is remembered.
    fn take_history(&mut self, fleet_rules: &FleetRules) -> OpponentHistory {
        let has_these_rules = |remembered: &RememberedHistory| remembered.fleet_rules == *fleet_rules;
        match self.histories.iter().position(has_these_rules) {
            Some(index) => self.histories.remove(index).history,
            None => OpponentHistory::default(),
        }
    }

    /// Passes a request to the current game, and returns the reply.
    pub fn handle_in_game_request(&mut self, request: InGameRequest) -> Result<String, EngineError> {
        match &mut self.game {
            Some(game) => game.handle_request(request),
            None => Err("there is no game yet: send new".into()),
        }
    }
}
