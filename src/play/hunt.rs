//! The turns of a Hunt.

use super::{
    event::{Call, Event},
    journal::Journal,
};
use crate::{
    analysis::coach::percent,
    rules::{
        grid::Square,
        hunt::{Hunt, Variant},
    },
    store::position::{Header, Help, Position},
    strategy::sonar::{Soundings, solver_shots},
};

#[derive(Debug)]
pub struct HuntGame {
    pub(super) journal: Journal,
    hunt: Hunt,
}

impl HuntGame {
    pub(super) fn new(journal: Journal, hunt: Hunt) -> Self {
        Self { journal, hunt }
    }

    pub fn hunt(&self) -> &Hunt {
        &self.hunt
    }

    pub fn header(&self) -> &Header {
        &self.journal.header
    }

    pub fn position(&self) -> Position {
        Position::Hunt(self.hunt.clone())
    }

    pub fn call(&mut self, square: Square) -> Vec<Event> {
        if self.hunt.is_game_over() {
            return Vec::new();
        }
        let is_repeat = self.hunt.shots().contains(&square);
        let answer = self.hunt.check_hit_or_miss(square);
        if !is_repeat {
            self.journal.save(&self.position());
        }
        let called = Event::Called(Call { square, answer, buoy: self.hunt.buoy(square) });
        std::iter::once(called).chain(self.hunt.is_game_over().then_some(Event::HuntOver)).collect()
    }

    pub fn use_help(&mut self, help: Help) {
        self.journal.note_help(help, &self.position());
    }

    /// A square and the reason for it. Classic Hunt is pure luck, and has no hints.
    pub fn hint(&mut self) -> Option<(Square, String)> {
        let sonar = (self.hunt.variant() == Variant::Sonar).then(|| Soundings::of(&self.hunt))?;
        let (square, chance) = sonar.best_shot()?;
        self.use_help(Help::Hint);
        Some((square, format!("Try {}: by the buoys, no square is likelier ({}%).", square.numbers(), percent(chance))))
    }
}

/// How a finished Sonar hunt compares with the solver's on the same board.
pub fn comparison(hunt: &Hunt) -> Option<String> {
    let is_due = hunt.variant() == Variant::Sonar && hunt.is_game_over();
    is_due.then(|| {
        format!("You took {} shots. The solver takes {} on this board.", hunt.shots().len(), solver_shots(hunt))
    })
}
