//! Stepping through the solver's shots after a Sonar hunt.
//!
//! The solver is the computer's way of playing Sonar. It plays the same board without seeing the ships, so that the
//! player has a score to compare with.

use crate::window::app::notices::StatusLine;
use bevy::prelude::*;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::Hunt;

/// Adds the observer of [`ShowShots`].
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_show_shots);
}

/// The solver's shots, and how far the player has stepped through them. `ending.rs` puts it on the game's entity when a
/// Sonar hunt ends.
#[derive(Component)]
pub struct SolverReplay {
    /// Every shot that the solver needed, in order.
    shots: Vec<Square>,
    /// How many of them are on the board. `None` while the board shows the player's own shots.
    shown_count: Option<usize>,
}

/// A position in the replay, such as shot 3 of 9.
#[derive(Clone, Copy)]
pub struct SolverStep {
    /// The number of the solver's latest shot on the board, counted from 1.
    pub number: usize,
    /// How many shots the solver needed in all.
    pub count: usize,
}

/// A request to change whose shots are on the board.
#[derive(Event, Clone, Copy)]
pub enum ShowShots {
    /// All the player's own shots.
    Player,
    /// The solver's shots, from the first to the one with this number.
    SolverUpTo(usize),
}

impl SolverReplay {
    /// A replay that the player has not opened yet.
    pub fn new(shots: Vec<Square>) -> Self {
        Self {
            shots,
            shown_count: None,
        }
    }

    /// How many shots the solver needed.
    pub fn shot_count(&self) -> usize {
        self.shots.len()
    }

    /// Where the replay stands. `None` while the board shows the player's own shots.
    pub fn current_step(&self) -> Option<SolverStep> {
        Some(SolverStep {
            number: self.shown_count?,
            count: self.shots.len(),
        })
    }

    /// The solver's shots that are on the board. `None` while it shows the player's own.
    fn shown_shots(&self) -> Option<&[Square]> {
        self.shots.get(..self.shown_count?)
    }

    /// The last of the solver's shots that are on the board, if any is.
    pub fn latest_shown_shot(&self) -> Option<Square> {
        self.shown_shots()?.last().copied()
    }
}

/// The Hunt to draw: the player's own, or during the replay the same ships with the solver's shots.
pub fn hunt_to_display(hunt: &Hunt, replay: Option<&SolverReplay>) -> Hunt {
    match replay.and_then(SolverReplay::shown_shots) {
        Some(solver_shots) => hunt.with_shots(solver_shots),
        None => hunt.clone(),
    }
}

/// Opens, moves or closes the replay when [`ShowShots`] is triggered.
fn on_show_shots(request: On<ShowShots>, mut replay: Single<&mut SolverReplay>, mut status: ResMut<StatusLine>) {
    replay.shown_count = match *request {
        ShowShots::Player => None,
        ShowShots::SolverUpTo(number) => Some(number),
    };
    *status = StatusLine::Empty;
}
