//! Offering, accepting and declining a rematch.

use super::{Door, Party, Presence};
use crate::net::bout::Check;
use crate::net::frame::{Frame, Standing};
use crate::net::names::ChatLine;

impl Party {
    /// Offering a rematch and accepting one are the same thing: going on to the next game. Returns whether it did.
    pub fn rematch(&mut self) -> bool {
        let Some(last) = self.bout.take_if(|bout| bout.check() == Check::Settled) else { return false };
        self.bout = Some(self.identity.begin(last.terms_of_rematch()));
        self.earlier.push((last.terms.game, last.letters().to_vec()));
        self.declined_by = None;
        self.start_new_chat();
        self.is_unsaved = true;
        self.tell_standing();
        if let Some(theirs) = self.standing
            && theirs.game > last.terms.game
        {
            self.compare(theirs);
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
        self.is_unsaved = true;
        self.tell_standing();
        if self.standing.is_some_and(|theirs| theirs.declines_rematch.is_none()) {
            self.send(Door::Game, &Frame::Aside(in_words));
        }
        true
    }

    /// A refusal holds until the friend changes their mind, and comes to this game after all.
    pub(super) fn note_answer_to_rematch(&mut self, theirs: Standing) {
        let Some(bout) = &self.bout else { return };
        let friend = self.identity.role.other();
        let is_refusal = theirs.declines_rematch == Some(true) && theirs.game.checked_add(1) == Some(bout.terms.game);
        let has_come = theirs.game == bout.terms.game;
        if is_refusal && self.declined_by.is_none() {
            self.declined_by = Some(friend);
            self.is_unsaved = true;
        } else if has_come && self.declined_by == Some(friend) {
            self.declined_by = None;
            self.is_unsaved = true;
        }
    }
}
