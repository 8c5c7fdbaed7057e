//! Tests of the reasons for Battle.

mod brute_force;
mod claims;
mod comparison_claims;
mod examples;
mod hint_claims;
mod seeded_games;
