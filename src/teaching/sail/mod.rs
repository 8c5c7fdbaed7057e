//! Reasons for moves in Sail.
//!
//! There are two entry points. Each takes a [`Sail`](crate::rules::sail::Sail), and returns a value that can be
//! serialised, so that a worker can compute it.
//!
//! - [`SailHint::new`] explains the next move, or where the voyage was lost. For each [`HintStep`](super::HintStep) it
//!   has sentences and a diagram.
//! - [`SailReview::new`] picks the [`SailLesson`]s of a voyage. [`SailLesson::judge`] gives the [`SailVerdict`] on a
//!   second try.
//!
//! Everything that they say is a list of [`SailSentence`]s. To word them in another language, word each variant of that
//! one enum. [`in_english`] does so for the terminal. No sentence names its idea: show the name from `idea()` as a
//! heading.
//!
//! A *waypoint* is a piece of cargo that is not yet aboard, or the harbour. A *leg* is the part of a route up to the
//! next waypoint. A *ride* is one move on which a current carries the ship.

mod advice;
mod drawing;
mod english;
mod hint;
mod planner;
mod reason;
mod review;
mod sentence;
mod square_serde;
#[cfg(test)]
mod tests;
mod verdict;

pub use advice::SailAdvice;
pub use english::in_english;
pub use hint::{LostVoyage, NextMove, SailHint};
pub use reason::{CurrentRide, DeadEnd, DeadEndCause, SailLeg, SailMoveCost, SailReason, Waypoint};
pub use review::{SailLesson, SailMistake, SailReview};
pub use sentence::SailSentence;
pub use verdict::{SailDetour, SailVerdict};
