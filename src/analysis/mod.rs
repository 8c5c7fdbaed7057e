//! Advice and hindsight. Unlike the opponent, code here may see everything.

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
