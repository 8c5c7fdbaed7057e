//! The turns of a Hunt.

use super::Again;
use super::code::Code;
use super::journal::Journal;
use crate::position::{Header, Help, Position};
use crate::rules::answer::Answer;
use crate::rules::battle::Seat;
use crate::rules::dice::Purpose;
use crate::rules::grid::Square;
use crate::rules::hunt::{Hunt, Variant};
use crate::strategy::sonar::{Soundings, solver_shots};

/// A Hunt whose sea is still empty.
#[derive(Clone, Debug)]
pub struct NewHunt {
    pub(super) journal: Journal,
    pub(super) variant: Variant,
}

impl NewHunt {
    /// At random, by the game's seed.
    pub fn hide_ships(self) -> HuntGame {
        let hunt = Hunt::setup_board(self.variant, &mut self.journal.header.seed.dice(Purpose::HuntBoard, 0));
        HuntGame::new(self.journal, hunt)
    }
}

/// What a call brought about. `play/transcript.rs` has its line in the transcript.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HuntEvent {
    Called(Call),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Call {
    pub square: Square,
    pub answer: Answer,
    pub buoy: Option<u8>,
}

#[derive(Debug)]
pub struct HuntGame {
    journal: Journal,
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

    pub fn again(&mut self) -> Again {
        self.journal.again(&self.position())
    }

    pub fn position(&self) -> Position {
        Position::Hunt(self.hunt.clone())
    }

    pub fn call(&mut self, square: Square) -> Vec<HuntEvent> {
        if self.hunt.is_game_over() {
            return Vec::new();
        }
        let is_repeat = self.hunt.shots().contains(&square);
        let answer = self.hunt.check_hit_or_miss(square);
        if !is_repeat {
            self.journal.save(&self.position());
        }
        let called = HuntEvent::Called(Call { square, answer, buoy: self.hunt.buoy(square) });
        std::iter::once(called).chain(self.hunt.is_game_over().then_some(HuntEvent::Over)).collect()
    }

    /// `None` in Classic.
    pub fn code(&mut self) -> Option<Code> {
        self.journal.code(&self.position())
    }

    /// Pins a buoy's ring or lets it go, and on open water moves the pencil mark on to the next kind.
    pub fn pencil(&mut self, square: Square) {
        match (self.hunt.buoy(square), self.hunt.shots().contains(&square)) {
            (Some(_), _) => self.journal.header.pencil.pin_or_unpin(square),
            (None, false) => self.journal.header.pencil.cycle(Seat::First, square),
            (None, true) => return,
        }
        self.journal.save(&self.position());
    }

    pub fn use_help(&mut self, help: Help) {
        self.journal.note_help(help, &self.position());
    }

    /// The likeliest square, and its chance. Classic Hunt is pure luck, and has no hints.
    pub fn hint(&mut self) -> Option<(Square, f64)> {
        let sonar = (self.hunt.variant() == Variant::Sonar).then(|| Soundings::of(&self.hunt))?;
        sonar.best_shot().inspect(|_| self.use_help(Help::Hint))
    }
}

/// What the solver takes on the board of a finished Sonar hunt.
pub fn solvers_shots(hunt: &Hunt) -> Option<Vec<Square>> {
    (hunt.variant() == Variant::Sonar && hunt.is_game_over()).then(|| solver_shots(hunt))
}
