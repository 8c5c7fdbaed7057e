//! Makes and grades Logic boards.
//!
//! A Logic board begins with buoys on it, and the named ideas can sink its ships with no miss. They can still do so
//! after any shots at all. A miss only adds a ring. A sinking changes only the rings that the ship was on, and a proof
//! that counted one of those has one ship fewer to account for.
//!
//! [`generate`] makes a board, [`grade`] and [`LogicBoard::ideas`] say what one needs, and [`LogicBoard::clues`] gives
//! the position for hints.

mod board;
mod generator;
mod grading;
#[cfg(test)]
mod plain_solver;
#[cfg(test)]
mod tests;

pub use crate::rules::logic::LogicDifficulty;
pub use board::LogicBoard;
pub use generator::generate;
pub use grading::grade;
