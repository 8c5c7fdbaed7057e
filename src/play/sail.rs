//! A game of Sail in progress: its orders and hints, and the record of when its route has been shown.

use super::NewGame;
use super::game_saver::GameSaver;
use super::puzzle::stored_games_of_puzzle;
use super::share_code::ShareCode;
use crate::rules::chart_text;
use crate::rules::grid::{Heading, Square};
use crate::rules::sail::{Sail, SailOrder, SailOrderError, SailOutcome};
use crate::state::{ChartOrigin, GameHeader, GameState, HelpKind, SailState};
use crate::store::Store;
use crate::store::loading::StoredGame;
use crate::teaching::sail::{SailHint, SailReview};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Something that happened in Sail. `play/transcript.rs` has its line in the transcript.
///
/// The square in a variant is where the ship is afterwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SailEvent {
    Sailed(Heading, Square),
    /// The ship has reached the harbour, or has been wrecked.
    Ended(SailOutcome),
    Undone(Square),
    Redone(Square),
    Restarted(Square),
}

/// A game of Sail that is being played, with the means to save it.
#[derive(Debug)]
pub struct SailGame {
    saver: GameSaver,
    state: SailState,
}

impl SailGame {
    pub(super) fn new(saver: GameSaver, state: SailState) -> Self {
        Self { saver, state }
    }

    /// Begins a new voyage. It counts as helped if its chart's route has ever been shown.
    pub(super) fn start(mut saver: GameSaver, state: SailState) -> Self {
        // A chart from a new seed has no earlier games, and looking for them would read every stored voyage.
        let may_be_known = state.par.is_some() && !state.origin.is_generated();
        let game_state = GameState::Sail(state.clone());
        if may_be_known && stored_games_of_puzzle(&game_state, saver.store()).any(|game| game.header.route_shown) {
            saver.header.help.insert(HelpKind::Answer);
        }
        Self::new(saver, state)
    }

    /// Takes over the help and the score to beat from the last voyage on the same chart.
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

    /// Abandons this game if it is unfinished, and returns the next one to start.
    pub fn play_again(&mut self) -> NewGame {
        self.saver.play_again(&self.game_state())
    }

    /// A copy of the state, as a game of any kind.
    pub fn game_state(&self) -> GameState {
        GameState::Sail(self.state.clone())
    }

    /// The code with which to share this chart. `None` for free sailing.
    pub fn share_code(&mut self) -> Option<ShareCode> {
        self.saver.share_code(&self.game_state())
    }

    /// Marks the game, if it is unfinished, so that Continue does not offer it.
    pub fn abandon(&mut self) {
        self.saver.abandon(&self.game_state());
    }

    /// Carries out an order, saves the game, and returns the events.
    pub fn apply_order(&mut self, order: SailOrder) -> Result<Vec<SailEvent>, SailOrderError> {
        self.state.sail.apply_order(order)?;
        self.saver.save_if_started(&self.game_state());

        let ship = self.state.sail.ship();
        let mut events = Vec::new();
        match order {
            // A move that wrecks the ship is reported by its outcome alone.
            SailOrder::Steer(_) | SailOrder::Redo if ship.is_wrecked() => {}
            SailOrder::Steer(heading) => events.push(SailEvent::Sailed(heading, ship.square)),
            SailOrder::Undo => events.push(SailEvent::Undone(ship.square)),
            SailOrder::Redo => events.push(SailEvent::Redone(ship.square)),
            SailOrder::Restart => events.push(SailEvent::Restarted(ship.square)),
        }
        if let Some(outcome) = ship.outcome {
            events.push(SailEvent::Ended(outcome));
        }
        Ok(events)
    }

    /// The task that computes a hint. `None` for free sailing, which has no goal to hint at.
    pub fn hint_task(&self) -> Option<SailHintTask> {
        let is_free_sailing = self.state.par.is_none();
        if is_free_sailing {
            return None;
        }
        Some(SailHintTask(PortableVoyage::new(&self.state.sail)))
    }

    /// The task that reviews the voyage. A review shows parts of a par route, so call [`Self::record_route_shown`] too.
    pub fn review_task(&self) -> SailReviewTask {
        SailReviewTask(PortableVoyage::new(&self.state.sail))
    }

    /// Records that the player has had a hint. Call it before the heading is shown. Being told that the harbour cannot
    /// be reached does not count as help.
    pub fn record_hint_used(&mut self) {
        self.saver.record_help(HelpKind::Hint, &self.game_state());
    }

    /// Records that the player has seen a par route of a voyage that they have won. Call it before the route is shown.
    /// That win stands, and later voyages on the chart count as helped.
    pub fn record_route_shown(&mut self) {
        self.saver.header.route_shown = true;
        self.saver.save_if_started(&self.game_state());
    }
}

/// Records that the command line has printed this chart's route, so that unfinished and later voyages on it count as
/// helped.
pub fn record_route_printed(state: SailState, store: &Store) {
    let is_public_chart = matches!(state.origin, ChartOrigin::Voyage(_) | ChartOrigin::Daily);
    let game_state = GameState::Sail(state);
    let stored_games: Vec<StoredGame> = stored_games_of_puzzle(&game_state, store).collect();
    let has_been_sailed = !stored_games.is_empty();

    for mut game in stored_games {
        if game.header.route_shown {
            continue;
        }
        game.header.route_shown = true;
        if game.state.can_continue() {
            game.header.help.insert(HelpKind::Answer);
        }
        store.save_game(&mut Some(game.file), &game.header, &game.state);
    }

    // A built-in or daily voyage gets an empty game to hold the record. Other charts do not, because a script may solve
    // thousands of them.
    if is_public_chart && !has_been_sailed {
        let mut saver = GameSaver::new(store, None);
        saver.header.help.insert(HelpKind::Answer);
        saver.header.route_shown = true;
        saver.header.abandoned = true;
        saver.save(&game_state);
    }
}

/// A voyage in a form that can be sent to a web worker.
#[derive(Serialize, Deserialize)]
struct PortableVoyage {
    /// The chart's rows, as a chart file has them.
    chart: Vec<String>,
    orders: Vec<SailOrder>,
}

impl PortableVoyage {
    fn new(sail: &Sail) -> Self {
        Self {
            chart: sail.chart().symbol_rows(),
            orders: sail.orders().to_vec(),
        }
    }

    /// Makes the voyage again. `None` if the chart or an order is not valid.
    fn replay(&self) -> Option<Sail> {
        let chart = chart_text::parse_chart(&self.chart.join("\n")).ok()?.chart;
        let mut sail = Sail::new(chart.into());
        for &order in &self.orders {
            sail.apply_order(order).ok()?;
        }
        Some(sail)
    }
}

/// The task of finding and explaining the best next move of a voyage.
#[derive(Serialize, Deserialize)]
pub struct SailHintTask(PortableVoyage);

impl SailHintTask {
    /// `None` if the voyage is won, or its chart cannot be.
    pub fn run(&self) -> Option<SailHint> {
        SailHint::new(&self.0.replay()?)
    }
}

/// The task of picking the mistakes of a voyage that are worth trying again.
#[derive(Serialize, Deserialize)]
pub struct SailReviewTask(PortableVoyage);

impl SailReviewTask {
    pub fn run(&self) -> SailReview {
        match self.0.replay() {
            Some(sail) => SailReview::new(&sail),
            None => SailReview::default(),
        }
    }
}
