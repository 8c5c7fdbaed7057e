//! The kinds of daily puzzle, and which of them is a day's Hunt.

use super::GameState;
use crate::rules::day::Day;
use jiff::civil::Date;

/// The day's Hunt is Logic from this day on, and Sonar before it.
pub const FIRST_LOGIC_DAY: Day = Day(Date::constant(2027, 1, 2));

/// One of the puzzles that a date names. Every date names all three, but the menu offers only one of the two Hunts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DailyKind {
    Sonar,
    Logic,
    Voyage,
}

impl DailyKind {
    /// The Hunt that is offered on this day.
    pub fn hunt_of(day: Day) -> Self {
        if day < FIRST_LOGIC_DAY {
            Self::Sonar
        } else {
            Self::Logic
        }
    }

    /// The Hunt that is not offered on this day. A flag, a code or an earlier release can still open it.
    pub fn other_hunt_of(day: Day) -> Self {
        match Self::hunt_of(day) {
            Self::Sonar => Self::Logic,
            _ => Self::Sonar,
        }
    }

    /// The kind of a game whose header says that it is a daily puzzle.
    pub fn from_state(state: &GameState) -> Self {
        match state {
            GameState::Sail(_) => Self::Voyage,
            GameState::Hunt(hunt) if hunt.variant().is_logic() => Self::Logic,
            GameState::Hunt(_) | GameState::Battle(_) => Self::Sonar,
        }
    }
}
