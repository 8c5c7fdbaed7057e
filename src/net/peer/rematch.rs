//! Offering, accepting and declining a rematch.

use super::{Peer, Presence, RoomKind};
use crate::net::frame::{ProtocolFrame, SyncProgress};
use crate::net::player_text::ChatLine;

impl Peer {
    /// Goes on to the next game of the series. That offers a rematch, or accepts one if the friend went on first.
    ///
    /// Returns `false`, and does nothing, unless the current game is settled.
    pub fn start_rematch(&mut self) -> bool {
        let Some(log) = &mut self.log else { return false };
        let last_game_number = log.game_number();
        let has_started = log.start_rematch();
        if !has_started {
            return false;
        }

        self.declined_by = None;
        self.start_new_chat();
        self.needs_save = true;
        self.send_sync();

        // If the friend went on first, its `sync` came while this side was in the last game, and will not come again.
        if let Some(friend_progress) = self.friend_progress
            && friend_progress.game > last_game_number
        {
            self.on_sync(friend_progress);
        }
        true
    }

    /// Declines the friend's offer of a rematch. Returns whether there was an offer to decline.
    ///
    /// A friend whose client does not know of declining is sent `fallback_line` as chat too.
    pub fn decline_rematch(&mut self, fallback_line: ChatLine) -> bool {
        if self.presence() != Presence::OffersRematch || self.declined_by.is_some() {
            return false;
        }
        self.declined_by = Some(self.identity.role);
        self.needs_save = true;
        self.send_sync();

        if let Some(friend_progress) = self.friend_progress
            && friend_progress.declines_rematch.is_none()
        {
            self.send_frame(RoomKind::Game, &ProtocolFrame::Aside(fallback_line));
        }
        true
    }

    /// Records what the friend's `sync` frame says of this side's offer of a rematch. A refusal holds until the friend
    /// comes to this game after all.
    pub(super) fn update_rematch_answer(&mut self, friend_progress: SyncProgress) {
        let Some(game) = self.game() else { return };
        let friend_role = self.identity.role.other();
        let is_in_this_game = friend_progress.game == game.terms.game;
        let is_in_previous_game = friend_progress.game.checked_add(1) == Some(game.terms.game);
        let declines_this_game = is_in_previous_game && friend_progress.declines_rematch == Some(true);

        if declines_this_game && self.declined_by.is_none() {
            self.declined_by = Some(friend_role);
            self.needs_save = true;
        } else if is_in_this_game && self.declined_by == Some(friend_role) {
            self.declined_by = None;
            self.needs_save = true;
        }
    }
}
