//! The moves of a Sail.

use super::{Again, code::Code, journal::Journal};
use crate::{
    analysis::route::Router,
    position::{Header, Help, Position, SailState},
    rules::{
        chart_text,
        grid::{Heading, Square},
        sail::{Ending, Order, OrderError, Sail},
    },
};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What an order brought about. Its text is its line in the transcript.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SailEvent {
    Sailed(Heading, Square),
    Ended(Ending),
    Undone(Square),
    Redone(Square),
    Restarted(Square),
}

impl fmt::Display for SailEvent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sailed(heading, square) => write!(f, "{} {}", heading.name(), square.numbers()),
            Self::Ended(ending) => f.write_str(ending.message()),
            Self::Undone(square) => write!(f, "undo {}", square.numbers()),
            Self::Redone(square) => write!(f, "redo {}", square.numbers()),
            Self::Restarted(square) => write!(f, "restart {}", square.numbers()),
        }
    }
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

    /// Marks the game as helped. Free sailing has no goal to hint at.
    pub fn use_hint(&mut self) -> Option<Bearing> {
        self.state.par?;
        self.journal.note_help(Help::Hint, &self.position());
        Some(Bearing { chart: self.state.sail.chart().rows(), orders: self.state.sail.orders().to_vec() })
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
