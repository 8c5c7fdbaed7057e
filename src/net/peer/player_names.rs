//! Changes to the players' names.
//!
//! A guest takes its seat before its player has been asked for a name. It sends the name afterwards, in a `sync` frame.

use super::Peer;
use crate::net::player_text::PlayerName;

impl Peer {
    /// Whether to ask the player for a name while they place their fleet.
    pub fn needs_a_name(&self) -> bool {
        let has_empty_name = self.identity.name == PlayerName::default();
        !self.is_host() && has_empty_name && !self.has_chosen_name && self.can_rename()
    }

    /// Sets the player's name and tells the friend, unless the series has begun. Even after an empty name, the player is
    /// not asked again.
    pub fn choose_name(&mut self, name: PlayerName) {
        self.has_chosen_name = true;
        if self.can_rename() && self.identity.name != name {
            self.identity.name = name;
            self.needs_save = true;
            self.send_sync();
        }
    }

    /// Takes the name from the friend's `sync` frame, unless the series has begun.
    pub(super) fn update_friend_name(&mut self, name: PlayerName) {
        if self.can_rename()
            && let Some(friend) = &mut self.identity.friend
            && friend.name != name
        {
            friend.name = name;
            self.needs_save = true;
        }
    }

    /// Whether the series has yet to begin. The Records screen lists games by the friend's name, so a series keeps the
    /// names that it had at its first toss.
    fn can_rename(&self) -> bool {
        match self.game() {
            Some(game) => game.terms.game == 0 && !game.has_begun(),
            None => true,
        }
    }
}
