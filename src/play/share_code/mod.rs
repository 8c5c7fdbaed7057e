//! Share codes, each of which is a puzzle and its sender's score as one word.
//!
//! This file makes a code from a game, and finds one in pasted text. `encoding.rs` has the format.

mod encoding;

use super::puzzle::{Puzzle, stored_games_of_puzzle};
pub use super::share_code_error::ShareCodeError;
use crate::rules::strings::to_half_width;
use crate::state::{GameHeader, GameState};
use crate::store::Store;
use std::fmt;
use std::str::FromStr;

/// The letters that every code begins with.
const CODE_PREFIX: &str = "DR";
/// The longest text that is searched for a code. The largest chart's code has 7,000 characters.
pub const MAX_PASTED_BYTES: usize = 16_384;
/// No code is shorter, so a shorter word of letters was never meant as one.
const MIN_CODE_LENGTH: usize = 12;
/// A code that a mail program has broken into more lines than this is not put together.
const MAX_CODE_FRAGMENTS: usize = 120;

/// A puzzle to send to a friend. `to_string` writes it as a code, and `parse` finds a code in any text.
#[derive(Clone, Debug, PartialEq)]
pub struct ShareCode {
    pub puzzle: Puzzle,
    /// The sender's number of shots or moves. `None` if they have not won the puzzle without help.
    pub score: Option<usize>,
}

impl ShareCode {
    /// The code of this game's puzzle, with its score if it was won without help. `None` if the game is no puzzle.
    pub fn from_game(header: &GameHeader, state: &GameState) -> Option<Self> {
        let puzzle = Puzzle::from_game(header, state)?;
        let score = if header.help.is_empty() { state.score() } else { None };
        Some(Self { puzzle, score })
    }

    /// Replaces the score by a better one, if any stored game has made one on the same puzzle without help.
    pub fn with_best_score(mut self, state: &GameState, store: &Store) -> Self {
        for game in stored_games_of_puzzle(state, store) {
            if game.header.help.is_empty()
                && let Some(score) = game.state.score()
                && self.score.is_none_or(|best| score < best)
            {
                self.score = Some(score);
            }
        }
        self
    }
}

impl From<Puzzle> for ShareCode {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, score: None }
    }
}

impl fmt::Display for ShareCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{CODE_PREFIX}{}", encoding::encode(self))
    }
}

/// Finds the code among whatever was copied with it, even if it has been broken across lines.
impl FromStr for ShareCode {
    type Err = ShareCodeError;

    fn from_str(text: &str) -> Result<Self, ShareCodeError> {
        if text.len() > MAX_PASTED_BYTES {
            return Err(ShareCodeError::TooLong);
        }
        let half_width: String = text.chars().map(to_half_width).collect();
        // A space in a link is written as `%20`.
        let text = half_width.to_ascii_uppercase().replace("%20", " ");
        let words: Vec<&str> = text
            .split(|character: char| !character.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();

        let mut error = ShareCodeError::Missing;
        for (index, word) in words.iter().enumerate() {
            if !word.starts_with(CODE_PREFIX) {
                continue;
            }
            match decode_fragments(&words[index..]) {
                Err(ShareCodeError::Damaged) => {}
                result => return result,
            }
            // An ordinary word such as "dry" is not reported as a damaged code.
            let looks_like_a_code = word.len() >= MIN_CODE_LENGTH || word.contains(char::is_numeric);
            if looks_like_a_code {
                error = ShareCodeError::Damaged;
            }
        }
        Err(error)
    }
}

/// Joins one word after another until they make a whole code. The first must begin with [`CODE_PREFIX`].
fn decode_fragments(words: &[&str]) -> Result<ShareCode, ShareCodeError> {
    let mut joined = String::new();
    for word in words.iter().take(MAX_CODE_FRAGMENTS) {
        joined.push_str(word);
        match encoding::decode(&joined[CODE_PREFIX.len()..]) {
            Err(ShareCodeError::Damaged) => {}
            result => return result,
        }
    }
    Err(ShareCodeError::Damaged)
}
