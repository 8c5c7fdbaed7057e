//! The three rooms that a side may use on the relay server, and which of them it should be in.

use super::Peer;
use crate::net::link::Secret;
use crate::net::relay;

/// One of the rooms that a series uses on the relay server. A guest goes through them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RoomKind {
    /// Where a guest on the host's network asks for the link's secret. A guest that has the link skips this room.
    Nearby,
    /// Where anyone who has the link asks for the guest's seat. The first gets it, and the others are told that the game
    /// is full. `docs/protocol.md` calls this the invitation room.
    Link,
    /// Where the host and its seated guest play. Only they know its name.
    Game,
}

impl RoomKind {
    pub(super) const ALL: [Self; 3] = [Self::Nearby, Self::Link, Self::Game];
}

impl Peer {
    /// The rooms that this side should have a socket to now, each with its path on the server.
    pub fn wanted_rooms(&self) -> Vec<(RoomKind, String)> {
        let mut rooms = Vec::new();
        for room in RoomKind::ALL {
            if let Some(room_id) = self.wanted_room_id(room) {
                rooms.push((room, relay::room_path(room_id, self.identity.role)));
            }
        }
        rooms
    }

    /// A room's name on the server, or `None` if this side should not be in that room now.
    fn wanted_room_id(&self, room: RoomKind) -> Option<Secret> {
        let secret = self.handshake_secret(room)?;
        match room {
            RoomKind::Nearby | RoomKind::Link => Some(Secret::hash_of("door", &[&secret.0])),
            RoomKind::Game => self.identity.game_room_id(),
        }
    }

    /// The secret that both ends of a room's handshake must have, or `None` if this side should not be in that room now.
    pub(super) fn handshake_secret(&self, room: RoomKind) -> Option<Secret> {
        if self.fatal_error.is_some() {
            return None;
        }
        match room {
            RoomKind::Nearby => Some(self.nearby_admission.as_ref()?.announced_secret()),
            RoomKind::Link if self.wants_link_room() => Some(self.identity.secret),
            RoomKind::Game if self.is_guest_seated() => Some(self.identity.secret),
            RoomKind::Link | RoomKind::Game => None,
        }
    }

    fn wants_link_room(&self) -> bool {
        // A host stays there, to tell later guests that the game is full.
        if self.is_host() {
            return true;
        }
        // A host that restored an older save may have forgotten its guest, so a guest that is left alone asks again.
        if self.sockets.is_alone_in_game_room {
            return true;
        }
        let has_link_secret = self.nearby_admission.is_none();
        has_link_secret && !self.is_guest_seated()
    }

    /// Whether this room's socket is one that the player is waiting on, so that its outages should be shown. Once the
    /// guest is seated, only the game room's is.
    pub(super) fn is_main_room(&self, room: RoomKind) -> bool {
        room == RoomKind::Game || !self.is_guest_seated()
    }
}
