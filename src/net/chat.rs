//! The saved chat of one game, and the limits on how fast lines may be sent and shown.

use super::letter::{Letter, LetterMessage};
use super::player_text::ChatLine;
use super::terms::PeerRole;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A player may send this many lines at once, and then one for each [`LINE_INTERVAL`].
pub const MAX_SEND_BURST: u32 = 10;
/// How many lines may wait for a friend who is away.
pub const MAX_UNSENT_LINES: usize = 20;
/// How many of the friend's lines are shown at once. A friend who keeps to the two limits above never exceeds it, even
/// when all their waiting lines arrive together.
pub const MAX_RECEIVE_BURST: u32 = MAX_SEND_BURST + MAX_UNSENT_LINES as u32;
/// The time in which a side earns the right to one more line.
pub const LINE_INTERVAL: Duration = Duration::from_secs(1);
/// How many lines a game's history holds. Older ones are dropped, so that a friend cannot make its file too large to open.
const MAX_HISTORY_LINES: usize = 1000;

/// Why a line that the player typed will not be sent.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum ChatError {
    #[error("there is nothing to say: try say hello")]
    Blank,
    #[error("Not sent: chat takes {MAX_SEND_BURST} lines at once, and then one a second")]
    TooFast,
    #[error("Not sent: {MAX_UNSENT_LINES} lines are already waiting for your friend")]
    TooManyUnsent,
}

/// A line of chat that was sent or received.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChatEntry {
    pub from: PeerRole,
    pub line: ChatLine,
    /// How many shots of the game had been answered by then. It places the line among the moves.
    pub shots: usize,
}

/// The chat of one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChatLog {
    /// The lines that were sent and received, oldest first.
    pub history: Vec<ChatEntry>,
    /// This side's lines that wait for the friend to come back, oldest first.
    pub unsent: Vec<ChatLine>,
}

impl ChatLog {
    /// Rebuilds the chat of a saved game of format 2, which has its chat only in its letters.
    pub fn from_letters(letters: &[Letter]) -> Self {
        let mut chat = Self::default();
        let mut shots = 0;
        for letter in letters {
            match &letter.message {
                LetterMessage::Answer(proofs) => shots += proofs.len(),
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

    /// Appends a line, and drops the oldest if the history is full.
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
    /// The time at which every line counted so far will have been earned back.
    full_at: Duration,
}

impl ChatRateLimiter {
    pub fn new(burst: u32) -> Self {
        Self {
            burst,
            full_at: Duration::ZERO,
        }
    }

    /// Counts a line and returns `true`, or returns `false` if the line is over the limit.
    pub fn try_take(&mut self, now: Duration) -> bool {
        let full_at = self.full_at.max(now) + LINE_INTERVAL;
        let is_allowed = full_at <= now + LINE_INTERVAL * self.burst;
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }
}
