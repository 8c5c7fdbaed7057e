//! Works things out about games for the player: hints, reviews, ranks, chances of winning and shortest routes. It also
//! provides Sail's voyages, and decides when the computer makes a remark.
//!
//! Unlike the opponent in [`crate::strategy`], code here may be given a hidden fleet. `ALGORITHM.md` explains the
//! methods.
//!
//! Three words are used throughout. A square's *chance* is the probability that it holds a ship. A *wound* is a hit on
//! a ship that is still afloat. A *volley* is the squares of one move, which are several only in a salvo game.

pub mod chart_check;
pub mod hints;
pub mod rank;
pub mod remarks;
pub mod review;
pub mod route;
pub mod self_play;
pub mod voyage_generator;
pub mod voyages;
pub mod win_chance;
