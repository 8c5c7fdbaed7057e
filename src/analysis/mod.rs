//! Advice and hindsight. Unlike the opponent, code here may see everything.

pub mod coach;
pub mod generator;
pub mod review;
pub mod route;
pub mod voyages;
