//! Explains moves by named ideas, for hints, reviews and Logic boards.
//!
//! A *reason* is one use of an [`Idea`] in one position: a value with the squares and numbers that make the argument.
//! Each game has its own type of reason. A reason is worked out only from what the player can see, and it must be true:
//! where no idea explains a move, there is no reason. A reason holds no words. The terminal words it in English, and
//! the window in the player's language, and both draw its [`Diagram`].

pub mod battle;
mod diagram;
mod hint_step;
mod idea;
mod idea_trend;
pub mod logic;
pub mod sail;
pub mod sonar;

pub use diagram::{Diagram, DiagramMark, MarkRole};
pub use hint_step::HintStep;
pub use idea::Idea;
pub use idea_trend::{IdeaTrend, TrendDirection, TrendHalves};

/// The most positions that a review brings back to be tried again. Each shows a different idea.
pub const MAX_LESSONS: usize = 3;
