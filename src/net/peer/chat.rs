//! Sends and receives chat. A line that cannot be sent now is stored, and sent when the friend is back.

use super::{Peer, PeerEvent, RoomKind};
use crate::net::chat::{
    ChatEntry, ChatError, ChatLog, ChatRateLimiter, MAX_RECEIVE_BURST, MAX_SEND_BURST, MAX_UNSENT_LINES,
};
use crate::net::frame::ProtocolFrame;
use crate::net::letter::{Letter, LetterMessage, LetterTally, PeerRole};
use crate::net::net_game::NetGame;
use crate::net::player_text::ChatLine;
use crate::rules::battle::Seat;
use std::time::Duration;

/// How fast each side has been talking. It is not stored.
pub(super) struct ChatLimits {
    now: Duration,
    outgoing: ChatRateLimiter,
    incoming: ChatRateLimiter,
    /// The player has been told of the current run of lines that are not shown.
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
    /// A party has no clock, so its driver tells it how long it has been running.
    pub fn set_time(&mut self, now: Duration) {
        self.chat_limits.now = now;
    }

    pub fn send_chat(&mut self, line: ChatLine) -> Result<(), ChatError> {
        if line.is_blank() {
            return Err(ChatError::Blank);
        }
        if self.chat.unsent.len() >= MAX_UNSENT_LINES {
            return Err(ChatError::TooManyUnsent);
        }
        if !self.chat_limits.outgoing.try_take(self.chat_limits.now) {
            return Err(ChatError::TooFast);
        }
        self.chat.unsent.push(line.clone());
        self.needs_save = true;
        self.events.push(PeerEvent::Chat(Seat::First, line));
        self.send_unsent_chat();
        Ok(())
    }

    pub(super) fn send_unsent_chat(&mut self) {
        while let Some(line) = self.chat.unsent.first().cloned() {
            if !self.try_send_line(&line) {
                return;
            }
            self.chat.unsent.remove(0);
            self.add_to_history(self.identity.role, line, self.shots_landed());
        }
    }

    /// As a letter if it can be, since a letter that is lost is sent again.
    fn try_send_line(&mut self, line: &ChatLine) -> bool {
        let (Some(theirs), Some(bout)) = (self.peer_progress, &self.game) else {
            return false;
        };
        if theirs.game == bout.terms.game && bout.can_chat() {
            return self.write_letter(LetterMessage::Chat(line.clone())).is_ok();
        }
        self.send_frame(RoomKind::Game, &ProtocolFrame::Aside(line.clone()));
        true
    }

    /// The next game of a series has a history of its own, and takes over what is unsent.
    pub(super) fn start_new_chat(&mut self) {
        self.chat = ChatLog {
            history: Vec::new(),
            unsent: std::mem::take(&mut self.chat.unsent),
        };
    }

    /// For a line that is in no letter of this game.
    pub(super) fn receive_aside(&mut self, line: ChatLine) {
        if !line.is_blank() && self.try_report_friend_line(&line) {
            self.add_to_history(self.identity.role.other(), line, self.shots_landed());
        }
    }

    /// For a new letter of this game, which came after so many shots.
    pub(super) fn receive_chat_letter(&mut self, letter: &Letter, shots: usize) {
        let LetterMessage::Chat(line) = &letter.message else {
            return;
        };
        if line.is_blank() {
            return;
        }
        if letter.from == self.identity.role {
            // This side's file was behind. It may still have the line as unsent.
            if self.chat.unsent.first() == Some(line) {
                self.chat.unsent.remove(0);
            }
            self.add_to_history(letter.from, line.clone(), shots);
            return;
        }
        // What a restored backup catches up on comes all at once, however slowly it was said.
        let is_catching_up = self
            .peer_progress
            .is_some_and(|theirs| !theirs.tally.is_missing(letter));
        let is_announced = self.try_report_friend_line(line);
        if is_announced || is_catching_up {
            self.add_to_history(letter.from, line.clone(), shots);
        }
    }

    /// For letters of the last game that crossed this side's offer of a rematch. Only chat can still matter.
    pub(super) fn receive_late_chat(&mut self, game: u32, letters: &[Letter]) {
        let Some((_, known)) = self.earlier_games.iter().find(|(earlier, _)| *earlier == game) else {
            return;
        };
        let known = LetterTally::from_letters(known);
        for letter in letters {
            if let LetterMessage::Chat(line) = &letter.message
                && letter.from != self.identity.role
                && known.is_missing(letter)
            {
                self.receive_aside(line.clone());
            }
        }
    }

    /// Tells the player of a friend's line, and returns `true`, unless it is over the limit.
    fn try_report_friend_line(&mut self, line: &ChatLine) -> bool {
        let limits = &mut self.chat_limits;
        let is_allowed = limits.incoming.try_take(limits.now);
        if is_allowed {
            self.events.push(PeerEvent::Chat(Seat::Second, line.clone()));
        } else if !limits.has_reported_flood {
            self.events.push(PeerEvent::ChatTooFast);
        }
        limits.has_reported_flood = !is_allowed;
        is_allowed
    }

    fn shots_landed(&self) -> usize {
        self.game
            .as_ref()
            .map(NetGame::battle)
            .map_or(0, |battle| battle.shots().len())
    }

    fn add_to_history(&mut self, from: PeerRole, line: ChatLine, shots: usize) {
        self.chat.add_to_history(ChatEntry { from, line, shots });
        self.needs_save = true;
    }
}
