//! The moves of a Sail.

use super::{event::Event, journal::Journal};
use crate::{
    analysis::route::Router,
    rules::{
        grid::Heading,
        sail::{Order, OrderError, Sail},
        wording::counted,
    },
    store::position::{Header, Help, Position, SailState},
};

#[derive(Debug)]
pub struct SailGame {
    pub(super) journal: Journal,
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

    pub fn position(&self) -> Position {
        Position::Sail(self.state.clone())
    }

    pub fn obey(&mut self, order: Order) -> Result<Vec<Event>, OrderError> {
        self.state.sail.obey(order)?;
        self.journal.save(&self.position());
        let ship = self.state.sail.ship();
        let moved = match order {
            Order::Steer(_) if ship.is_wrecked() => None,
            Order::Steer(heading) => Some(Event::Sailed(heading, ship.square)),
            Order::Undo => Some(Event::Undone(ship.square)),
            Order::Restart => Some(Event::Restarted(ship.square)),
        };
        Ok(moved.into_iter().chain(ship.ending.map(Event::Ended)).collect())
    }

    /// Marks the game as helped, and gives what [`hint`] needs. Free sailing has no goal to hint at.
    pub fn use_hint(&mut self) -> Option<Sail> {
        self.state.par?;
        self.journal.note_help(Help::Hint, &self.position());
        Some(self.state.sail.clone())
    }
}

/// The next heading of a shortest route from where the ship is now, and a sentence about it.
pub fn hint(sail: &Sail) -> (Option<Heading>, String) {
    match Router::new(sail.chart()).route_from(sail.ship()).as_deref() {
        Some(route @ [next, ..]) => (
            Some(*next),
            format!("Steer {}. From here the voyage takes {}.", next.name(), counted(route.len(), "move")),
        ),
        _ => (None, "The voyage can no longer be won from here. Undo, or restart.".into()),
    }
}
