//! A guest takes its seat before its player has been asked for a name, and sends the name afterwards.

use super::Peer;
use crate::net::letter::PeerRole;
use crate::net::net_game::NetGame;
use crate::net::player_text::PlayerName;

impl Peer {
    /// Whether to ask the player for a name while they place their fleet.
    pub fn needs_a_name(&self) -> bool {
        self.identity.role == PeerRole::Guest
            && self.identity.name == PlayerName::default()
            && !self.has_chosen_name
            && self.can_rename()
    }

    /// An empty name is an answer too. It does nothing once the series has begun.
    pub fn choose_name(&mut self, name: PlayerName) {
        self.has_chosen_name = true;
        if self.can_rename() && self.identity.name != name {
            self.identity.name = name;
            self.needs_save = true;
            self.send_sync();
        }
    }

    pub(super) fn update_friend_name(&mut self, name: PlayerName) {
        if self.can_rename()
            && let Some(friend) = &mut self.identity.friend
            && friend.name != name
        {
            friend.name = name;
            self.needs_save = true;
        }
    }

    /// Records lists games by the friend's name, so a series keeps the one that it had at its first toss.
    fn can_rename(&self) -> bool {
        let is_under_way = |bout: &NetGame| bout.terms.game > 0 || bout.has_begun();
        !self.game.as_ref().is_some_and(is_under_way)
    }
}
