//! Sends and receives chat. A line that cannot be sent now is saved, and is sent when the friend is back.

use super::{Peer, PeerEvent, RoomKind};
use crate::net::chat::{ChatEntry, ChatError, ChatRateLimiter, MAX_RECEIVE_BURST, MAX_SEND_BURST, MAX_UNSENT_LINES};
use crate::net::frame::ProtocolFrame;
use crate::net::letter::{Letter, LetterMessage, LetterTally};
use crate::net::player_text::ChatLine;
use crate::net::terms::PeerRole;
use crate::rules::battle::Seat;
use std::time::Duration;

/// The state of the limits on how fast each side may chat. It is not saved.
pub(super) struct ChatLimits {
    /// The time that the driver last gave to [`Peer::set_time`].
    now: Duration,
    outgoing: ChatRateLimiter,
    incoming: ChatRateLimiter,
    /// Whether the player has been told of the current run of lines that are not shown.
    has_reported_flood: bool,
}

impl Default for ChatLimits {
    fn default() -> Self {
        Self {
            now: Duration::ZERO,
            outgoing: ChatRateLimiter::new(MAX_SEND_BURST),
            incoming: ChatRateLimiter::new(MAX_RECEIVE_BURST),
            has_reported_flood: false,
        }
    }
}

impl Peer {
    /// Tells the peer how long it has been running, since it has no clock. Only the limits on chat use the time.
    pub fn set_time(&mut self, now: Duration) {
        self.chat_limits.now = now;
    }

    /// Shows one of the player's lines at once, and sends it now or when the friend is back.
    pub fn send_chat(&mut self, line: ChatLine) -> Result<(), ChatError> {
        if line.is_blank() {
            return Err(ChatError::Blank);
        }
        if self.chat.unsent.len() >= MAX_UNSENT_LINES {
            return Err(ChatError::TooManyUnsent);
        }
        let is_within_limit = self.chat_limits.outgoing.try_take(self.chat_limits.now);
        if !is_within_limit {
            return Err(ChatError::TooFast);
        }

        self.chat.unsent.push(line.clone());
        self.needs_save = true;
        self.events.push(PeerEvent::Chat(Seat::First, line));
        self.send_unsent_chat();
        Ok(())
    }

    /// Sends the waiting lines, oldest first, until one cannot be sent.
    pub(super) fn send_unsent_chat(&mut self) {
        while let Some(line) = self.chat.unsent.first().cloned() {
            let was_sent = self.try_send_line(&line);
            if !was_sent {
                return;
            }
            self.chat.unsent.remove(0);
            self.add_to_history(self.identity.role, line, self.shots_answered());
        }
    }

    /// Sends a line, and returns whether it could. It goes as a letter if possible, because a letter that is lost on the
    /// way is sent again. Otherwise it goes as an aside.
    fn try_send_line(&mut self, line: &ChatLine) -> bool {
        let Some(friend_progress) = self.friend_progress else {
            return false;
        };
        let Some(game) = self.game() else { return false };

        if friend_progress.game == game.terms.game && game.can_chat() {
            return self.write_letter(LetterMessage::Chat(line.clone())).is_ok();
        }
        self.send_frame(RoomKind::Game, &ProtocolFrame::Aside(line.clone()));
        true
    }

    /// Starts the chat of the next game of the series. It has a history of its own, but keeps the unsent lines.
    pub(super) fn start_new_chat(&mut self) {
        self.chat.history.clear();
    }

    /// Shows and saves a line from the friend that is in no letter of the current game.
    pub(super) fn receive_aside(&mut self, line: ChatLine) {
        if line.is_blank() {
            return;
        }
        let was_shown = self.try_report_friend_line(&line);
        if was_shown {
            self.add_to_history(self.identity.role.other(), line, self.shots_answered());
        }
    }

    /// Handles the chat in a newly accepted letter, if it has any. `shots_answered` is the game's count at that letter.
    pub(super) fn receive_chat_letter(&mut self, letter: &Letter, shots_answered: usize) {
        let LetterMessage::Chat(line) = &letter.message else {
            return;
        };
        if line.is_blank() {
            return;
        }

        if letter.from == self.identity.role {
            // This side restored an older save, and has got its own letter back. That save may have the line as unsent.
            if self.chat.unsent.first() == Some(line) {
                self.chat.unsent.remove(0);
            }
            self.add_to_history(letter.from, line.clone(), shots_answered);
            return;
        }

        // Letters from before the friend's last `sync` arrive all at once, however slowly they were written. So they go
        // into the history even if they are over the limit.
        let is_catching_up = self
            .friend_progress
            .is_some_and(|progress| !progress.tally.is_missing(letter));
        let was_shown = self.try_report_friend_line(line);
        if was_shown || is_catching_up {
            self.add_to_history(letter.from, line.clone(), shots_answered);
        }
    }

    /// Handles letters of an earlier game, which were in transit when this side offered a rematch. That game is settled,
    /// so only the friend's chat can still matter.
    pub(super) fn receive_late_chat(&mut self, game_number: u32, letters: &[Letter]) {
        let Some(log) = &self.log else { return };
        let Some(known_letters) = log.letters_of_earlier_game(game_number) else {
            return;
        };
        let tally = LetterTally::from_letters(known_letters);
        for letter in letters {
            if let LetterMessage::Chat(line) = &letter.message
                && letter.from != self.identity.role
                && tally.is_missing(letter)
            {
                self.receive_aside(line.clone());
            }
        }
    }

    /// Queues the event that shows a friend's line, and returns `true`. If the line is over the limit it returns
    /// `false`, and warns the player once for each run of such lines.
    fn try_report_friend_line(&mut self, line: &ChatLine) -> bool {
        let limits = &mut self.chat_limits;
        let is_within_limit = limits.incoming.try_take(limits.now);
        if is_within_limit {
            self.events.push(PeerEvent::Chat(Seat::Second, line.clone()));
            limits.has_reported_flood = false;
        } else if !limits.has_reported_flood {
            self.events.push(PeerEvent::ChatTooFast);
            limits.has_reported_flood = true;
        }
        is_within_limit
    }

    /// How many shots of the current game have been answered, counting both sides'.
    fn shots_answered(&self) -> usize {
        self.game().map_or(0, |game| game.battle().shots().len())
    }

    fn add_to_history(&mut self, from: PeerRole, line: ChatLine, shots: usize) {
        self.chat.add_to_history(ChatEntry { from, line, shots });
        self.needs_save = true;
    }
}
