//! What a side makes of its sockets: when it waits, when it tries again, and when it gives up.

use super::{Peer, RoomKind, SocketCommand, SocketEvent};
use crate::net::channel::NoiseChannel;
use crate::net::error::NetError;
use crate::net::letter::PeerRole;
use crate::net::link::Secret;
use crate::net::relay::{self, RelayNotice, RelayRefusal};

/// A seat that is lost this often, with no steady spell in between, is wanted by another copy of the game.
const MAX_SEAT_LOSSES: u8 = 5;
/// A socket that has heard this many pulses has held its seat for longer than any copy waits before it tries again.
const PULSES_TO_RESET_SEAT_LOSSES: u8 = 3;

/// Counts how often a newer socket has taken this side's seat in the game's room.
///
/// On a poor line that socket is this side's own, arriving late or twice, and it does not come back. Another copy of the
/// game does. The copy that was opened first loses its seat first, and so is the one that gives up.
#[derive(Default)]
pub(super) struct SeatLossCounter {
    count: u8,
    pulses_since_last_loss: u8,
}

impl SeatLossCounter {
    /// Returns whether it is time to give the seat up.
    fn record_loss(&mut self) -> bool {
        if self.pulses_since_last_loss >= PULSES_TO_RESET_SEAT_LOSSES {
            self.count = 0;
        }
        self.pulses_since_last_loss = 0;
        self.count += 1;
        self.count >= MAX_SEAT_LOSSES
    }

    fn record_pulse(&mut self) {
        self.pulses_since_last_loss = self.pulses_since_last_loss.saturating_add(1);
    }
}

impl Peer {
    pub fn on_socket_event(&mut self, door: RoomKind, incoming: SocketEvent) {
        let Some(secret) = self.handshake_secret(door) else {
            return;
        };
        match incoming {
            SocketEvent::Data(message) => self.on_encrypted_message(door, &message),
            SocketEvent::Pulse => self.on_pulse(door),
            SocketEvent::Disconnected(trouble) => {
                self.forget_pairing(door);
                if self.is_main_room(door) {
                    self.on_outage(trouble);
                }
            }
            SocketEvent::Notice(notice) => {
                self.forget_pairing(door);
                self.awaits_first_server_reply = false;
                if self.is_main_room(door) {
                    self.outage = None;
                }
                if door == RoomKind::Game {
                    self.is_alone_in_game_room = notice == RelayNotice::Alone;
                }
                self.on_relay_notice(door, secret, notice);
            }
        }
    }

    /// For a guest that no person is watching, and so nobody could cancel. It still waits for a host that is only slow.
    pub fn give_up_if_refused(&mut self) {
        self.gives_up_if_refused = true;
        if let Some(trouble) = self.outage.take() {
            self.on_outage(trouble);
        }
    }

    /// Whether the player should be told of trouble with this room's socket.
    pub(super) fn is_main_room(&self, door: RoomKind) -> bool {
        door == RoomKind::Game || !self.is_seated()
    }

    /// Messages that are still unsent were encrypted for that pairing, and are of no use to the next.
    fn forget_pairing(&mut self, door: RoomKind) {
        self.close_channel(door);
        self.outbox.retain(|(to, _)| *to != door);
    }

    fn on_outage(&mut self, trouble: NetError) {
        let is_final = match (&trouble, self.identity.role) {
            (NetError::NoAnswer(_) | NetError::HostAbsent, _) => false,
            // No server has ever answered, so the address is wrong.
            (NetError::NotAServer(_), _) | (_, PeerRole::Host) => self.awaits_first_server_reply,
            (_, PeerRole::Guest) => self.gives_up_if_refused && self.game.is_none(),
        };
        if is_final {
            self.stop_with_error(trouble);
        } else {
            self.outage = Some(trouble);
        }
    }

    /// A host on a phone may be in its seat and yet frozen, so it is the lack of a handshake that shows it to be away.
    fn on_pulse(&mut self, door: RoomKind) {
        let has_shaken_hands = self.channels[door as usize]
            .as_ref()
            .and_then(NoiseChannel::remote_key_and_handshake_hash)
            .is_some();
        if door == RoomKind::Game {
            self.seat_losses.record_pulse();
        } else if self.identity.role == PeerRole::Guest && !self.is_seated() && !has_shaken_hands {
            self.on_outage(NetError::HostAbsent);
        }
    }

    fn on_relay_notice(&mut self, door: RoomKind, secret: Secret, notice: RelayNotice) {
        match notice {
            RelayNotice::Paired(pairing) => {
                self.outbox.push((door, SocketCommand::SendReady(pairing)));
                let send = &mut |message| self.outbox.push((door, SocketCommand::SendData(message)));
                self.channels[door as usize] =
                    NoiseChannel::start_handshake(self.identity.role, self.identity.key, secret, send);
            }
            RelayNotice::Refused(RelayRefusal::Version(theirs)) => {
                self.stop_with_error(if theirs > relay::RELAY_VERSION {
                    NetError::ServerIsNewer
                } else {
                    NetError::ServerIsOlder
                });
            }
            RelayNotice::Refused(RelayRefusal::NoRooms) if !self.is_seated() => {
                self.stop_with_error(NetError::ServerFull)
            }
            RelayNotice::Refused(RelayRefusal::TooMany) if !self.is_seated() => {
                self.stop_with_error(NetError::TooManyConnections)
            }
            RelayNotice::Refused(RelayRefusal::Replaced) if door == RoomKind::Game => {
                let gives_up = self.seat_losses.record_loss();
                if gives_up {
                    self.stop_with_error(NetError::OpenedElsewhere);
                }
            }
            RelayNotice::Refused(_) | RelayNotice::Alone | RelayNotice::Ready(_) => {}
        }
    }
}
