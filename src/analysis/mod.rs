//! Advice and hindsight. Unlike the opponent, code here may see everything.

pub mod coach;
pub mod generator;
pub mod rank;
pub mod remarks;
pub mod review;
pub mod route;
pub mod sparring;
pub mod survey;
pub mod voyages;
pub mod winning;
