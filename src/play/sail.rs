//! The moves of a Sail.

use super::Again;
use super::code::Code;
use super::journal::Journal;
use super::puzzle::games_of;
use crate::analysis::route::Router;
use crate::position::{Header, Help, Origin, Position, SailState};
use crate::rules::chart_text;
use crate::rules::grid::{Heading, Square};
use crate::rules::sail::{Ending, Order, OrderError, Sail};
use crate::store::Store;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// What an order brought about. `play/transcript.rs` has its line in the transcript.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SailEvent {
    Sailed(Heading, Square),
    Ended(Ending),
    Undone(Square),
    Redone(Square),
    Restarted(Square),
}

#[derive(Debug)]
pub struct SailGame {
    journal: Journal,
    state: SailState,
}

impl SailGame {
    pub(super) fn new(journal: Journal, state: SailState) -> Self {
        Self { journal, state }
    }

    /// A fresh voyage. It counts as helped if its route has ever been shown.
    pub(super) fn begin(mut journal: Journal, state: SailState) -> Self {
        // A chart from a new seed has no past, and looking for one would read every stored voyage.
        let may_be_known = state.par.is_some() && !state.origin.is_generated();
        let position = Position::Sail(state.clone());
        if may_be_known && games_of(&position, journal.store()).any(|game| game.header.route_shown) {
            journal.header.help.insert(Help::Answer);
        }
        Self::new(journal, state)
    }

    pub(super) fn carry_over(&mut self, help: BTreeSet<Help>, to_beat: Option<usize>) {
        self.journal.header.help.extend(help);
        self.journal.header.to_beat = to_beat;
        self.journal.save(&self.position());
    }

    pub fn state(&self) -> &SailState {
        &self.state
    }

    pub fn header(&self) -> &Header {
        &self.journal.header
    }

    pub fn again(&mut self) -> Again {
        self.journal.again(&self.position())
    }

    pub fn position(&self) -> Position {
        Position::Sail(self.state.clone())
    }

    /// `None` for free sailing.
    pub fn code(&mut self) -> Option<Code> {
        self.journal.code(&self.position())
    }

    /// So that Continue does not offer it.
    pub fn abandon(&mut self) {
        self.journal.abandon(&self.position());
    }

    pub fn obey(&mut self, order: Order) -> Result<Vec<SailEvent>, OrderError> {
        self.state.sail.obey(order)?;
        self.journal.save(&self.position());
        let ship = self.state.sail.ship();
        let moved = match order {
            Order::Steer(_) | Order::Redo if ship.is_wrecked() => None,
            Order::Steer(heading) => Some(SailEvent::Sailed(heading, ship.square)),
            Order::Undo => Some(SailEvent::Undone(ship.square)),
            Order::Redo => Some(SailEvent::Redone(ship.square)),
            Order::Restart => Some(SailEvent::Restarted(ship.square)),
        };
        Ok(moved.into_iter().chain(ship.ending.map(SailEvent::Ended)).collect())
    }

    /// What a hint is worked out from. Free sailing has no goal to hint at.
    pub fn bearing(&self) -> Option<Bearing> {
        self.state.par?;
        Some(Bearing { chart: self.state.sail.chart().rows(), orders: self.state.sail.orders().to_vec() })
    }

    /// Call it before a hint's heading is shown. Being told that there is no way on is no help.
    pub fn use_hint(&mut self) {
        self.journal.note_help(Help::Hint, &self.position());
    }

    /// Call it before a par route is shown, once the voyage is won. That win stands.
    pub fn use_route(&mut self) {
        self.journal.header.route_shown = true;
        self.journal.save(&self.position());
    }
}

/// Records that the command line has printed this chart's route.
pub fn note_solved(state: SailState, store: &Store) {
    let is_everyones = matches!(state.origin, Origin::Voyage(_) | Origin::Daily);
    let position = Position::Sail(state);
    let mut has_been_sailed = false;
    for mut game in games_of(&position, store).collect::<Vec<_>>() {
        has_been_sailed = true;
        if !game.header.route_shown {
            game.header.route_shown = true;
            game.header.help.extend(game.position.can_go_on().then_some(Help::Answer));
            store.save(&mut Some(game.file), &game.header, &game.position);
        }
    }
    // A script may solve thousands of other charts, so only these are worth a file for the mark alone.
    if is_everyones && !has_been_sailed {
        let mut journal = Journal::new(store, None);
        journal.header.help.insert(Help::Answer);
        journal.header.route_shown = true;
        journal.header.abandoned = true;
        journal.keep(&position);
    }
}

/// A voyage as far as it has got, to work a hint out from.
#[derive(Serialize, Deserialize)]
pub struct Bearing {
    chart: Vec<String>,
    orders: Vec<Order>,
}

impl Bearing {
    /// The next heading of a shortest route, and that route's moves. `None` if there is none.
    pub fn hint(&self) -> Option<(Heading, usize)> {
        let mut sail = Sail::new(chart_text::read(&self.chart.join("\n")).ok()?.chart.into());
        self.orders.iter().try_for_each(|&order| sail.obey(order).map(drop)).ok()?;
        let route = Router::new(sail.chart()).route_from(sail.ship())?;
        Some((*route.first()?, route.len()))
    }
}
