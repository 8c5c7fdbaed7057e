//! Offering, accepting and declining a rematch.

use super::{Peer, Presence, RoomKind};
use crate::net::frame::{ProtocolFrame, SyncProgress};
use crate::net::net_game::Verification;
use crate::net::player_text::ChatLine;

impl Peer {
    /// Offering a rematch and accepting one are the same thing: going on to the next game. Returns whether it did.
    pub fn start_rematch(&mut self) -> bool {
        let Some(last) = self.game.take_if(|bout| bout.verification() == Verification::Settled) else {
            return false;
        };
        self.game = Some(self.identity.new_game(last.rematch_terms()));
        self.earlier_games.push((last.terms.game, last.letters().to_vec()));
        self.declined_by = None;
        self.start_new_chat();
        self.needs_save = true;
        self.send_sync();
        if let Some(theirs) = self.peer_progress
            && theirs.game > last.terms.game
        {
            self.send_missing_letters(theirs);
        }
        true
    }

    /// Returns whether there was an offer to decline. A friend whose game would ignore the refusal gets `in_words` as
    /// a line of chat.
    pub fn decline_rematch(&mut self, in_words: ChatLine) -> bool {
        if self.presence() != Presence::OffersRematch || self.declined_by.is_some() {
            return false;
        }
        self.declined_by = Some(self.identity.role);
        self.needs_save = true;
        self.send_sync();
        if self
            .peer_progress
            .is_some_and(|theirs| theirs.declines_rematch.is_none())
        {
            self.send_frame(RoomKind::Game, &ProtocolFrame::Aside(in_words));
        }
        true
    }

    /// A refusal holds until the friend changes their mind, and comes to this game after all.
    pub(super) fn update_rematch_answer(&mut self, theirs: SyncProgress) {
        let Some(bout) = &self.game else { return };
        let friend = self.identity.role.other();
        let is_refusal = theirs.declines_rematch == Some(true) && theirs.game.checked_add(1) == Some(bout.terms.game);
        let has_come = theirs.game == bout.terms.game;
        if is_refusal && self.declined_by.is_none() {
            self.declined_by = Some(friend);
            self.needs_save = true;
        } else if has_come && self.declined_by == Some(friend) {
            self.declined_by = None;
            self.needs_save = true;
        }
    }
}
