//! Reasons for shots in Sonar and Logic.
//!
//! A buoy shows its distance from the nearest ship afloat, and its *ring* is the squares at just that distance. A
//! square is *open* if it has no buoy, has not been fired at, and is inside no ring. A *layout* is a set of squares for
//! the ships afloat that agrees with all that the player has been shown. A square is *certain* if every layout has a
//! ship there, and *ruled out* if none has.
//!
//! | To | Use |
//! |---|---|
//! | Describe a position | [`SonarClues`] |
//! | Give a hint | [`SonarHint::new`], and then its `sentences` and `diagram` for each step |
//! | Show the odds | [`SonarOdds`] |
//! | Explain one square | [`SonarProof`], which is a chain of [`SonarReason`]s, or [`SonarVerdict`] |
//! | Review a game | [`review`], and [`SonarLesson::judge`] for a second try |
//! | Put any of them into words | One text for each kind of [`SonarSentence`]. [`english::paragraph`] has the English |

#[cfg(test)]
mod brute_force;
mod clues;
mod drawing;
pub mod english;
mod hint;
pub(super) mod mask;
mod odds;
mod proof;
mod reason;
mod review;
pub(super) mod rings;
mod search;
mod sentence;
#[cfg(test)]
mod tests;
mod verdict;

pub use clues::{SonarBuoy, SonarClues};
pub use hint::SonarHint;
pub use odds::{SonarChance, SonarOdds};
pub use proof::{SonarFinding, SonarProof};
pub use reason::{SonarReason, SonarRing};
pub use review::{SonarLesson, review};
pub use sentence::SonarSentence;
pub use verdict::SonarVerdict;
