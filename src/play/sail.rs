//! The moves of a Sail.

use super::NewGame;
use super::game_saver::GameSaver;
use super::puzzle::stored_games_of_puzzle;
use super::share_code::ShareCode;
use crate::analysis::route::RouteFinder;
use crate::rules::chart_text;
use crate::rules::grid::{Heading, Square};
use crate::rules::sail::{Sail, SailOrder, SailOrderError, SailOutcome};
use crate::state::{ChartOrigin, GameHeader, GameState, HelpKind, SailState};
use crate::store::Store;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// What an order brought about. `play/transcript.rs` has its line in the transcript.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SailEvent {
    Sailed(Heading, Square),
    Ended(SailOutcome),
    Undone(Square),
    Redone(Square),
    Restarted(Square),
}

#[derive(Debug)]
pub struct SailGame {
    saver: GameSaver,
    state: SailState,
}

impl SailGame {
    pub(super) fn new(journal: GameSaver, state: SailState) -> Self {
        Self { saver: journal, state }
    }

    /// A fresh voyage. It counts as helped if its route has ever been shown.
    pub(super) fn start(mut journal: GameSaver, state: SailState) -> Self {
        // A chart from a new seed has no past, and looking for one would read every stored voyage.
        let may_be_known = state.par.is_some() && !state.origin.is_generated();
        let position = GameState::Sail(state.clone());
        if may_be_known && stored_games_of_puzzle(&position, journal.store()).any(|game| game.header.route_shown) {
            journal.header.help.insert(HelpKind::Answer);
        }
        Self::new(journal, state)
    }

    pub(super) fn inherit_help_and_target_score(&mut self, help: BTreeSet<HelpKind>, to_beat: Option<usize>) {
        self.saver.header.help.extend(help);
        self.saver.header.to_beat = to_beat;
        self.saver.save_if_started(&self.game_state());
    }

    pub fn state(&self) -> &SailState {
        &self.state
    }

    pub fn header(&self) -> &GameHeader {
        &self.saver.header
    }

    pub fn play_again(&mut self) -> NewGame {
        self.saver.play_again(&self.game_state())
    }

    pub fn game_state(&self) -> GameState {
        GameState::Sail(self.state.clone())
    }

    /// `None` for free sailing.
    pub fn share_code(&mut self) -> Option<ShareCode> {
        self.saver.share_code(&self.game_state())
    }

    /// So that Continue does not offer it.
    pub fn abandon(&mut self) {
        self.saver.abandon(&self.game_state());
    }

    pub fn apply_order(&mut self, order: SailOrder) -> Result<Vec<SailEvent>, SailOrderError> {
        self.state.sail.apply_order(order)?;
        self.saver.save_if_started(&self.game_state());
        let ship = self.state.sail.ship();
        let moved = match order {
            SailOrder::Steer(_) | SailOrder::Redo if ship.is_wrecked() => None,
            SailOrder::Steer(heading) => Some(SailEvent::Sailed(heading, ship.square)),
            SailOrder::Undo => Some(SailEvent::Undone(ship.square)),
            SailOrder::Redo => Some(SailEvent::Redone(ship.square)),
            SailOrder::Restart => Some(SailEvent::Restarted(ship.square)),
        };
        Ok(moved.into_iter().chain(ship.outcome.map(SailEvent::Ended)).collect())
    }

    /// What a hint is worked out from. Free sailing has no goal to hint at.
    pub fn hint_task(&self) -> Option<SailHintTask> {
        self.state.par?;
        Some(SailHintTask {
            chart: self.state.sail.chart().symbol_rows(),
            orders: self.state.sail.orders().to_vec(),
        })
    }

    /// Call it before a hint's heading is shown. Being told that there is no way on is no help.
    pub fn record_hint_used(&mut self) {
        self.saver.record_help(HelpKind::Hint, &self.game_state());
    }

    /// Call it before a par route is shown, once the voyage is won. That win stands.
    pub fn record_route_shown(&mut self) {
        self.saver.header.route_shown = true;
        self.saver.save_if_started(&self.game_state());
    }
}

/// Records that the command line has printed this chart's route.
pub fn record_route_printed(state: SailState, store: &Store) {
    let is_everyones = matches!(state.origin, ChartOrigin::Voyage(_) | ChartOrigin::Daily);
    let position = GameState::Sail(state);
    let mut has_been_sailed = false;
    for mut game in stored_games_of_puzzle(&position, store).collect::<Vec<_>>() {
        has_been_sailed = true;
        if !game.header.route_shown {
            game.header.route_shown = true;
            game.header
                .help
                .extend(game.state.can_continue().then_some(HelpKind::Answer));
            store.save_game(&mut Some(game.file), &game.header, &game.state);
        }
    }
    // A script may solve thousands of other charts, so only these are worth a file for the mark alone.
    if is_everyones && !has_been_sailed {
        let mut journal = GameSaver::new(store, None);
        journal.header.help.insert(HelpKind::Answer);
        journal.header.route_shown = true;
        journal.header.abandoned = true;
        journal.save(&position);
    }
}

/// A voyage as far as it has got, to work a hint out from.
#[derive(Serialize, Deserialize)]
pub struct SailHintTask {
    chart: Vec<String>,
    orders: Vec<SailOrder>,
}

impl SailHintTask {
    /// The next heading of a shortest route, and that route's moves. `None` if there is none.
    pub fn run(&self) -> Option<(Heading, usize)> {
        let mut sail = Sail::new(chart_text::parse_chart(&self.chart.join("\n")).ok()?.chart.into());
        self.orders
            .iter()
            .try_for_each(|&order| sail.apply_order(order).map(drop))
            .ok()?;
        let route = RouteFinder::new(sail.chart()).shortest_route_from(sail.ship())?;
        Some((*route.first()?, route.len()))
    }
}
