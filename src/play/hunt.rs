//! A Hunt in progress: its shots, pencil marks and hints.

use super::NewGame;
use super::game_saver::GameSaver;
use super::share_code::ShareCode;
use crate::rules::answer::Answer;
use crate::rules::battle::Seat;
use crate::rules::grid::Square;
use crate::rules::hunt::{Hunt, HuntVariant};
use crate::rules::rng::RngStream;
use crate::state::{GameHeader, GameState, HelpKind};
use crate::strategy::sonar::solver_shots;

/// A Classic or Sonar hunt whose ships have not been hidden yet.
#[derive(Clone, Debug)]
pub struct PendingHunt {
    pub(super) saver: GameSaver,
    pub(super) variant: HuntVariant,
}

impl PendingHunt {
    /// Hides the ships at random, by the game's seed, and so begins the game.
    pub fn hide_ships(self) -> HuntGame {
        let mut rng = self.saver.header.seed.rng(RngStream::HuntBoard, 0);
        let hunt = Hunt::setup_board(self.variant, &mut rng);
        HuntGame::new(self.saver, hunt)
    }
}

/// Something that happened in a Hunt. `play/transcript.rs` has its line in the transcript.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HuntEvent {
    /// The player fired at a square.
    Called(HuntShot),
    /// The last ship has been hit.
    GameOver,
}

/// One shot in a Hunt, with its answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HuntShot {
    pub square: Square,
    pub answer: Answer,
    /// For a miss that has a buoy, the number of squares across and down to the nearest ship afloat. Otherwise `None`.
    pub buoy_distance: Option<u8>,
}

/// A Hunt that is being played, with the means to save it.
#[derive(Debug)]
pub struct HuntGame {
    saver: GameSaver,
    hunt: Hunt,
}

impl HuntGame {
    pub(super) fn new(saver: GameSaver, hunt: Hunt) -> Self {
        Self { saver, hunt }
    }

    pub fn hunt(&self) -> &Hunt {
        &self.hunt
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
        GameState::Hunt(self.hunt.clone())
    }

    /// Fires at a square, saves the game, and returns the events. A square that was fired at before, or that has a
    /// starting buoy, gives its answer again and counts as no shot. Once the game is over, nothing happens.
    pub fn call_square(&mut self, square: Square) -> Vec<HuntEvent> {
        if self.hunt.is_game_over() {
            return Vec::new();
        }

        let is_repeat = self.hunt.is_tried(square);
        let answer = self.hunt.check_hit_or_miss(square);
        if !is_repeat {
            self.saver.save_if_started(&self.game_state());
        }

        let shot = HuntShot {
            square,
            answer,
            buoy_distance: self.hunt.buoy_distance(square),
        };
        let mut events = vec![HuntEvent::Called(shot)];
        if self.hunt.is_game_over() {
            events.push(HuntEvent::GameOver);
        }
        events
    }

    /// The code with which to share this board. `None` in Classic.
    pub fn share_code(&mut self) -> Option<ShareCode> {
        self.saver.share_code(&self.game_state())
    }

    /// Pins or unpins the ring of a buoy. On a square that has not been fired at, it moves the pencil mark on to the
    /// next kind.
    pub fn cycle_pencil_mark(&mut self, square: Square) {
        if self.hunt.buoy_distance(square).is_some() {
            self.saver.header.pencil.toggle_pin(square);
        } else if self.hunt.is_tried(square) {
            return;
        } else {
            self.saver.header.pencil.cycle_mark(Seat::First, square);
        }
        self.saver.save_if_started(&self.game_state());
    }

    /// Whether this counts as help. In Logic, shading what the buoys rule out does not, since it is only bookkeeping.
    pub fn counts_as_help(&self, help: HelpKind) -> bool {
        help != HelpKind::Odds || !self.hunt.variant().is_logic()
    }

    /// Records that the player has had this help, if it counts as help.
    pub fn use_help(&mut self, help: HelpKind) {
        if self.counts_as_help(help) {
            self.saver.record_help(help, &self.game_state());
        }
    }
}

/// The shots that the solver needs on the same board. `None` unless this is a finished Sonar hunt.
pub fn solver_shots_if_finished(hunt: &Hunt) -> Option<Vec<Square>> {
    if hunt.variant() == HuntVariant::Sonar && hunt.is_game_over() {
        Some(solver_shots(hunt))
    } else {
        None
    }
}
