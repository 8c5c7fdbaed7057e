//! Reasons for shots in Battle.
//!
//! | To | Call | And show |
//! |---|---|---|
//! | give a hint | [`BattleHint::new`] | [`BattleHint::english`] and [`BattleHint::diagram`], for each step |
//! | say why one square is better than another | [`ShotComparison::new`] | [`ShotComparison::english`] and [`ShotComparison::diagram`] |
//! | review a game | [`ExplainedReview::new`] | [`ExplainedReview::lessons`], and [`explain_second_try`] for each try |
//! | keep records | [`ExplainedReview::costs`] | [`IdeaCosts::costliest`] |
//!
//! Most arguments count *ways*. A way is a placement that a ship afloat has in at least one fleet that could have given
//! the answers so far. Two ships of one length share their ways.
//!
//! A hint and a comparison hold every square and number of their texts and diagrams. So they can be made on another
//! thread or in a web worker, and then drawn, or worded in any language, without the position. The `english` module is
//! the list of sentences to translate.

mod comparison;
mod diagrams;
mod english;
mod fleet_search;
mod hint;
mod hint_reason;
mod hits;
mod lessons;
mod mistake_reason;
mod net;
mod room;
#[cfg(test)]
mod tests;
mod ways;

pub use comparison::ShotComparison;
pub use hint::{BattleHint, HintStanding, HintTradeOff};
pub use hint_reason::{BattleHintReason, BoardRegion};
pub use lessons::{ExplainedMistake, ExplainedReview, IdeaCosts, SecondTry, explain_second_try};
pub use mistake_reason::{MistakeReason, RoomLimit};
pub use ways::{HitWays, MAX_DRAWN_SHIPS, SquareWays};
