//! A guest takes its seat before its player has been asked for a name, and sends the name afterwards.

use super::Party;
use crate::net::bout::Bout;
use crate::net::letter::Role;
use crate::net::names::Name;

impl Party {
    /// Whether to ask the player for a name while they place their fleet.
    pub fn needs_a_name(&self) -> bool {
        self.identity.role == Role::Guest
            && self.identity.name == Name::default()
            && !self.has_chosen_name
            && self.may_rename()
    }

    /// An empty name is an answer too. It does nothing once the series has begun.
    pub fn choose_name(&mut self, name: Name) {
        self.has_chosen_name = true;
        if self.may_rename() && self.identity.name != name {
            self.identity.name = name;
            self.is_unsaved = true;
            self.tell_standing();
        }
    }

    pub(super) fn note_friends_name(&mut self, name: Name) {
        if self.may_rename()
            && let Some(friend) = &mut self.identity.friend
            && friend.name != name
        {
            friend.name = name;
            self.is_unsaved = true;
        }
    }

    /// Records lists games by the friend's name, so a series keeps the one that it had at its first toss.
    fn may_rename(&self) -> bool {
        let is_under_way = |bout: &Bout| bout.terms.game > 0 || bout.has_begun();
        !self.bout.as_ref().is_some_and(is_under_way)
    }
}
