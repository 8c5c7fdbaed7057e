//! The chat of one game as it is stored, and the limits on how fast it may come.

use super::letter::{Letter, LetterMessage, PeerRole};
use super::player_text::ChatLine;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A player may say this many lines at once, and then one for each [`LINE_INTERVAL`].
pub const MAX_SEND_BURST: u32 = 10;
/// No more lines than this wait for a friend who is away.
pub const MAX_UNSENT_LINES: usize = 20;
/// A friend who keeps to both limits never reaches this one, even on coming back.
pub const MAX_RECEIVE_BURST: u32 = MAX_SEND_BURST + MAX_UNSENT_LINES as u32;
pub const LINE_INTERVAL: Duration = Duration::from_secs(1);
/// Past this many, the oldest line is dropped, so that no friend can make a game's file too large to open.
const MAX_HISTORY_LINES: usize = 1000;

/// Why a line was not taken.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum ChatError {
    #[error("there is nothing to say: try say hello")]
    Blank,
    #[error("Not sent: chat takes {MAX_SEND_BURST} lines at once, and then one a second")]
    TooFast,
    #[error("Not sent: {MAX_UNSENT_LINES} lines are already waiting for your friend")]
    TooManyUnsent,
}

/// A line that was sent or received.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChatEntry {
    pub from: PeerRole,
    pub line: ChatLine,
    /// How many shots had landed by then.
    pub shots: usize,
}

/// What has been said in one game, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChatLog {
    pub history: Vec<ChatEntry>,
    /// This side's lines that wait for the friend to come back.
    pub unsent: Vec<ChatLine>,
}

impl ChatLog {
    /// For a game of format 2, which has its chat only in its letters.
    pub fn from_letters(letters: &[Letter]) -> Self {
        let mut chat = Self::default();
        let mut shots = 0;
        for letter in letters {
            match &letter.message {
                LetterMessage::Answer(openings) => shots += openings.len(),
                LetterMessage::Chat(line) if !line.is_blank() => {
                    chat.add_to_history(ChatEntry {
                        from: letter.from,
                        line: line.clone(),
                        shots,
                    });
                }
                _ => {}
            }
        }
        chat
    }

    pub fn is_empty(&self) -> bool {
        self.history.is_empty() && self.unsent.is_empty()
    }

    pub(super) fn add_to_history(&mut self, entry: ChatEntry) {
        if self.history.len() >= MAX_HISTORY_LINES {
            self.history.remove(0);
        }
        self.history.push(entry);
    }
}

/// A token bucket: it allows `burst` lines at once, and earns one back for each [`LINE_INTERVAL`].
pub(super) struct ChatRateLimiter {
    burst: u32,
    /// When all that have been taken will have been earned back.
    full_at: Duration,
}

impl ChatRateLimiter {
    pub fn new(burst: u32) -> Self {
        Self {
            burst,
            full_at: Duration::ZERO,
        }
    }

    /// Counts a line, and returns `true`, unless it is over the limit.
    pub fn try_take(&mut self, now: Duration) -> bool {
        let full_at = self.full_at.max(now) + LINE_INTERVAL;
        let is_allowed = full_at <= now + LINE_INTERVAL * self.burst;
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }
}
