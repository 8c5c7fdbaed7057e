//! Searches through the stored games: for a game to continue, for a series with a friend, and for what the Admiral
//! learns from.

use super::Store;
use super::loading::StoredGame;
use super::seat_keys::has_seat_key;
use crate::net::link::Secret;
use crate::rules::battle::Seat;
use crate::rules::options::FleetRules;
use crate::state::{BattleState, GameKind, GameState, Opponent, Statistic};
use crate::strategy::history::{MAX_REMEMBERED_GAMES, OpponentHistory};
use std::cmp::Reverse;
use std::collections::HashSet;

impl Store {
    /// Gives one item for each stored game, newest first: the game if the player may want to continue it, and otherwise
    /// `None`. Each step thus reads only one game, and a caller can spread the search over several frames.
    pub fn games_to_continue(&self, kind: Option<GameKind>) -> impl Iterator<Item = Option<StoredGame>> + use<> {
        let mut charts_seen = HashSet::new();
        self.games(kind).map(move |game| {
            // A wreck can be undone, but a player who has since sailed the same chart again has left it behind.
            if let GameState::Sail(sail_state) = &game.state {
                let is_latest_on_chart = charts_seen.insert(sail_state.sail.chart().symbol_rows());
                if !is_latest_on_chart && game.state.is_over() {
                    return None;
                }
            }

            if game.state.can_continue() && !game.header.abandoned {
                Some(game)
            } else {
                None
            }
        })
    }

    /// The newest game that the player may want to continue, of one kind or, for `None`, of any.
    pub fn newest_unfinished_game(&self, kind: Option<GameKind>) -> Option<StoredGame> {
        self.games_to_continue(kind).flatten().next()
    }

    /// Keeps other instances of the program from playing a series with a friend, until the returned guard is dropped.
    /// Returns `None` if the series is already being played.
    pub fn try_lock_series(&self, series_id: Secret) -> Option<Box<dyn Send>> {
        let hex_name = series_id.0.map(|byte| format!("{byte:02x}")).concat();
        self.storage.try_lock_name(&hex_name)
    }

    /// This side's games in a series with a friend, latest first. Games without their seat key are left out.
    pub fn games_in_series(&self, series_id: Secret) -> Vec<StoredGame> {
        let mut games = Vec::new();
        for game in self.games(Some(GameKind::Battle)) {
            if has_seat_key(&game.state)
                && let Some(net_game) = game.state.saved_net_game()
                && net_game.identity.series_id() == series_id
            {
                games.push(game);
            }
        }

        let number_in_series = |game: &StoredGame| game.state.saved_net_game().map(|net_game| net_game.terms.game);
        games.sort_by_key(|game| Reverse(number_in_series(game)));
        games
    }

    /// Loads what the Admiral knows of the player: their fleets and shots in recent Battles with these fleet rules.
    pub fn load_opponent_history(&self, fleet_rules: &FleetRules) -> OpponentHistory {
        let mut newest_first: Vec<BattleState> = Vec::new();
        for game in self.games(Some(GameKind::Battle)) {
            if let Some(state) = game.battle_to_learn_from()
                && state.battle.rules().fleet_rules == *fleet_rules
            {
                newest_first.push(state.clone());
            }
            if newest_first.len() == MAX_REMEMBERED_GAMES {
                break;
            }
        }

        let mut history = OpponentHistory::default();
        for state in newest_first.into_iter().rev() {
            let [player_fleet, _] = state.fleets;
            if let Some(fleet) = player_fleet {
                history.record_fleet(fleet);
            }

            let player_shots = state.battle.shots().iter().filter(|shot| shot.by == Seat::First);
            history.record_search(player_shots.map(|shot| shot.square).collect());
        }
        history
    }
}

impl StoredGame {
    /// The game's Battle, if the Admiral may learn from it: it counts, it was against the computer, and it was played
    /// until one fleet was sunk.
    pub fn battle_to_learn_from(&self) -> Option<&BattleState> {
        let GameState::Battle(state) = &self.state else {
            return None;
        };
        let is_played_out = state.battle.check_for_win().is_some();
        let is_against_computer = matches!(state.opponent, Opponent::Computer(_));
        if is_played_out && is_against_computer && self.header.counts_for(Statistic::AdmiralMemory) {
            Some(state)
        } else {
            None
        }
    }
}
