//! The relay server's table of rooms: who has each seat, and the pairing of a room's two members.

use crate::net::link::Secret;
use crate::net::relay::{PairingId, RelayRefusal};
use crate::net::terms::PeerRole;
use axum::body::Bytes;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};

/// How many messages may wait for one member. While that many do, its partner's socket is not read from. So a member
/// that never reads costs little memory.
const MAX_QUEUED_MESSAGES: usize = 2;

/// One member's end of a pairing. Each pairing has its own queues, so a message can reach only the member that it was
/// meant for, and never one that takes the seat later.
pub struct PairingEnd {
    pub pairing_id: PairingId,
    pub to_partner: Sender<Bytes>,
    pub from_partner: Receiver<Bytes>,
}

/// Where a member receives each of its new pairings. It closes when another socket takes the member's seat.
pub type PairingReceiver = UnboundedReceiver<PairingEnd>;

/// A room's two seats, indexed by role. A filled seat holds the sending end of its member's [`PairingReceiver`].
type RoomSeats = [Option<UnboundedSender<PairingEnd>>; 2];

/// All the rooms of one server. Its clones share them.
#[derive(Clone)]
pub struct RelayRooms {
    seats_by_room: Arc<Mutex<HashMap<Secret, RoomSeats>>>,
    max_rooms: usize,
}

impl RelayRooms {
    pub fn new(max_rooms: usize) -> Self {
        Self {
            seats_by_room: Arc::default(),
            max_rooms,
        }
    }

    /// Gives a seat to a new member, and pairs it with any member in the other seat. The room is made if need be.
    ///
    /// The new member replaces whoever had the seat, because that is most likely a dead socket of the same player's.
    pub fn take_seat(&self, room_id: Secret, role: PeerRole) -> Result<PairingReceiver, RelayRefusal> {
        let mut rooms = self.lock();
        if rooms.len() >= self.max_rooms && !rooms.contains_key(&room_id) {
            return Err(RelayRefusal::NoRooms);
        }

        let (pairing_sender, pairing_receiver) = mpsc::unbounded_channel();
        let seats = rooms.entry(room_id).or_default();
        seats[role as usize] = Some(pairing_sender);

        if let [Some(host), Some(guest)] = seats {
            let (host_end, guest_end) = new_pairing();
            _ = host.send(host_end);
            _ = guest.send(guest_end);
        }
        Ok(pairing_receiver)
    }

    /// Empties each seat whose member has dropped its [`PairingReceiver`], and removes the room if both are then empty.
    pub fn remove_closed_seats(&self, room_id: Secret) {
        let mut rooms = self.lock();
        let Some(seats) = rooms.get_mut(&room_id) else { return };
        for seat in seats.iter_mut() {
            if seat.as_ref().is_some_and(UnboundedSender::is_closed) {
                *seat = None;
            }
        }
        if seats.iter().all(Option::is_none) {
            rooms.remove(&room_id);
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Secret, RoomSeats>> {
        self.seats_by_room.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Makes the host's end and the guest's end of a pairing, which has a random id.
fn new_pairing() -> (PairingEnd, PairingEnd) {
    let pairing_id = PairingId::from(rand::random::<u32>());
    let (to_host, from_guest) = mpsc::channel(MAX_QUEUED_MESSAGES);
    let (to_guest, from_host) = mpsc::channel(MAX_QUEUED_MESSAGES);
    let host_end = PairingEnd {
        pairing_id,
        to_partner: to_guest,
        from_partner: from_guest,
    };
    let guest_end = PairingEnd {
        pairing_id,
        to_partner: to_host,
        from_partner: from_host,
    };
    (host_end, guest_end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_server_opens_no_new_room_until_one_is_empty() {
        let rooms = RelayRooms::new(1);
        let first_room = Secret::random();
        let second_room = Secret::random();

        let members = PeerRole::BOTH.map(|role| rooms.take_seat(first_room, role).unwrap());
        assert_eq!(
            rooms.take_seat(second_room, PeerRole::Host).err(),
            Some(RelayRefusal::NoRooms)
        );

        drop(members);
        rooms.remove_closed_seats(first_room);
        assert!(rooms.take_seat(second_room, PeerRole::Host).is_ok());
    }
}
