//! The turns of a Hunt.

use super::NewGame;
use super::game_saver::GameSaver;
use super::share_code::ShareCode;
use crate::rules::answer::Answer;
use crate::rules::battle::Seat;
use crate::rules::grid::Square;
use crate::rules::hunt::{Hunt, HuntVariant};
use crate::rules::rng::RngStream;
use crate::state::{GameHeader, GameState, HelpKind};
use crate::strategy::sonar::{SonarSolver, solver_shots};

/// A Hunt whose sea is still empty.
#[derive(Clone, Debug)]
pub struct PendingHunt {
    pub(super) saver: GameSaver,
    pub(super) variant: HuntVariant,
}

impl PendingHunt {
    /// At random, by the game's seed.
    pub fn hide_ships(self) -> HuntGame {
        let hunt = Hunt::setup_board(self.variant, &mut self.saver.header.seed.rng(RngStream::HuntBoard, 0));
        HuntGame::new(self.saver, hunt)
    }
}

/// What a call brought about. `play/transcript.rs` has its line in the transcript.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HuntEvent {
    Called(HuntShot),
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HuntShot {
    pub square: Square,
    pub answer: Answer,
    pub buoy_distance: Option<u8>,
}

#[derive(Debug)]
pub struct HuntGame {
    saver: GameSaver,
    hunt: Hunt,
}

impl HuntGame {
    pub(super) fn new(journal: GameSaver, hunt: Hunt) -> Self {
        Self { saver: journal, hunt }
    }

    pub fn hunt(&self) -> &Hunt {
        &self.hunt
    }

    pub fn header(&self) -> &GameHeader {
        &self.saver.header
    }

    pub fn play_again(&mut self) -> NewGame {
        self.saver.play_again(&self.game_state())
    }

    pub fn game_state(&self) -> GameState {
        GameState::Hunt(self.hunt.clone())
    }

    pub fn call_square(&mut self, square: Square) -> Vec<HuntEvent> {
        if self.hunt.is_game_over() {
            return Vec::new();
        }
        let is_repeat = self.hunt.shots().contains(&square);
        let answer = self.hunt.check_hit_or_miss(square);
        if !is_repeat {
            self.saver.save_if_started(&self.game_state());
        }
        let called = HuntEvent::Called(HuntShot {
            square,
            answer,
            buoy_distance: self.hunt.buoy_distance(square),
        });
        std::iter::once(called)
            .chain(self.hunt.is_game_over().then_some(HuntEvent::GameOver))
            .collect()
    }

    /// `None` in Classic.
    pub fn share_code(&mut self) -> Option<ShareCode> {
        self.saver.share_code(&self.game_state())
    }

    /// Pins a buoy's ring or lets it go, and on open water moves the pencil mark on to the next kind.
    pub fn cycle_pencil_mark(&mut self, square: Square) {
        match (self.hunt.buoy_distance(square), self.hunt.shots().contains(&square)) {
            (Some(_), _) => self.saver.header.pencil.toggle_pin(square),
            (None, false) => self.saver.header.pencil.cycle_mark(Seat::First, square),
            (None, true) => return,
        }
        self.saver.save_if_started(&self.game_state());
    }

    pub fn use_help(&mut self, help: HelpKind) {
        self.saver.record_help(help, &self.game_state());
    }

    /// The likeliest square, and its chance. Classic Hunt is pure luck, and has no hints.
    pub fn use_hint(&mut self) -> Option<(Square, f64)> {
        let sonar = (self.hunt.variant() == HuntVariant::Sonar).then(|| SonarSolver::new(&self.hunt))?;
        sonar.best_shot().inspect(|_| self.use_help(HelpKind::Hint))
    }
}

/// What the solver takes on the board of a finished Sonar hunt.
pub fn solver_shots_if_finished(hunt: &Hunt) -> Option<Vec<Square>> {
    (hunt.variant() == HuntVariant::Sonar && hunt.is_game_over()).then(|| solver_shots(hunt))
}
