//! How a side handles the events of its sockets: when it waits, when it tries again, and when it gives up.

use super::{Peer, RoomKind};
use crate::net::error::NetError;
use crate::net::link::Secret;
use crate::net::relay::{PULSE_TEXT, PairingId, RELAY_VERSION, RelayNotice, RelayRefusal};

/// How often this side may lose its seat before it concludes that another copy of the game wants that seat.
const MAX_SEAT_LOSSES: u8 = 5;
/// How many pulses in a row make earlier losses of the seat stop counting. By then this side has held its seat for
/// longer than any other copy would wait before trying again.
const PULSES_TO_RESET_SEAT_LOSSES: u8 = 3;

/// Something that has happened on the socket to one room.
#[derive(Clone, Debug)]
pub enum SocketEvent {
    /// A text message from the server.
    Notice(RelayNotice),
    /// A binary message from the other seat.
    Data(Vec<u8>),
    /// The socket could not be opened, or has closed. It is tried again for as long as its room is wanted.
    Disconnected(NetError),
    /// The server's sign of life, which it sends every few seconds.
    Pulse,
}

impl SocketEvent {
    /// The event for a text message from the server, or `None` for text that this version does not know.
    pub fn from_text(text: &str) -> Option<Self> {
        if text == PULSE_TEXT {
            Some(Self::Pulse)
        } else {
            RelayNotice::parse(text).map(Self::Notice)
        }
    }
}

/// Something that the socket to one room should do.
#[derive(Clone, Debug)]
pub enum SocketCommand {
    /// Send [`RelayNotice::Ready`] to the server.
    SendReady(PairingId),
    /// Send a binary message to the other seat.
    SendData(Vec<u8>),
    /// Close the socket, and open another.
    Reconnect,
}

/// What a side has learned from its sockets' events. None of it is saved.
#[derive(Default)]
pub(super) struct SocketStatus {
    /// Whether the server's last notice in the game room said that the other seat is empty.
    pub is_alone_in_game_room: bool,
    /// The error that keeps this side from playing for now, while it tries again.
    pub outage: Option<NetError>,
    /// Whether the series is new, and no server has answered yet. Until one has, a refusal may mean a wrong address.
    awaits_first_server_reply: bool,
    /// See [`Peer::give_up_if_refused`].
    gives_up_if_refused: bool,
    seat_losses: SeatLossCounter,
}

impl SocketStatus {
    /// The status for a series that is not resumed, and so has never reached its server.
    pub fn for_new_series() -> Self {
        Self {
            awaits_first_server_reply: true,
            ..Self::default()
        }
    }
}

/// A count of how often a newer socket has taken this side's seat in the game room.
///
/// On a poor connection, that socket is this side's own, arriving late or twice, and it does not come back. Another copy
/// of the game does come back. The copy that was opened first loses its seat first, and so is the one that gives up.
#[derive(Default)]
struct SeatLossCounter {
    count: u8,
    pulses_since_last_loss: u8,
}

impl SeatLossCounter {
    fn record_loss(&mut self) {
        if self.pulses_since_last_loss >= PULSES_TO_RESET_SEAT_LOSSES {
            self.count = 0;
        }
        self.pulses_since_last_loss = 0;
        self.count += 1;
    }

    fn record_pulse(&mut self) {
        self.pulses_since_last_loss = self.pulses_since_last_loss.saturating_add(1);
    }

    fn should_give_up_seat(&self) -> bool {
        self.count >= MAX_SEAT_LOSSES
    }
}

impl Peer {
    /// Handles an event from the socket to a room. It is ignored if that room is not wanted any more.
    pub fn on_socket_event(&mut self, room: RoomKind, event: SocketEvent) {
        let Some(secret) = self.handshake_secret(room) else {
            return;
        };
        match event {
            SocketEvent::Notice(notice) => self.on_relay_notice(room, secret, notice),
            SocketEvent::Data(message) => self.on_encrypted_message(room, &message),
            SocketEvent::Disconnected(error) => self.on_disconnected(room, error),
            SocketEvent::Pulse => self.on_pulse(room),
        }
    }

    /// Makes a guest that has no game yet stop when its connection is refused, instead of trying again. It still waits
    /// for a host that is only slow. This is for a guest that no person is watching, and that nobody could cancel.
    pub fn give_up_if_refused(&mut self) {
        self.sockets.gives_up_if_refused = true;

        // The connection may have been refused already.
        let current_outage = self.sockets.outage.take();
        if let Some(error) = current_outage {
            self.on_outage(error);
        }
    }

    /// Handles a text message from the server. Each one ends any pairing that the room had.
    fn on_relay_notice(&mut self, room: RoomKind, handshake_secret: Secret, notice: RelayNotice) {
        self.forget_pairing(room);
        self.sockets.awaits_first_server_reply = false;
        if self.is_main_room(room) {
            self.sockets.outage = None;
        }
        if room == RoomKind::Game {
            self.sockets.is_alone_in_game_room = notice == RelayNotice::Alone;
        }

        match notice {
            RelayNotice::Paired(pairing_id) => {
                self.outbox.push((room, SocketCommand::SendReady(pairing_id)));
                self.open_channel(room, handshake_secret);
            }
            RelayNotice::Refused(refusal) => self.on_refusal(room, refusal),
            RelayNotice::Alone | RelayNotice::Ready(_) => {}
        }
    }

    /// Stops, if the server's refusal is final. After any other refusal, the socket tries again by itself.
    fn on_refusal(&mut self, room: RoomKind, refusal: RelayRefusal) {
        match refusal {
            RelayRefusal::Version(version) if version > RELAY_VERSION => self.stop_with_error(NetError::ServerIsNewer),
            RelayRefusal::Version(_) => self.stop_with_error(NetError::ServerIsOlder),
            // Once the guest is seated there is a game to lose, so both sides wait for a busy server.
            RelayRefusal::NoRooms if !self.is_guest_seated() => self.stop_with_error(NetError::ServerFull),
            RelayRefusal::TooMany if !self.is_guest_seated() => self.stop_with_error(NetError::TooManyConnections),
            RelayRefusal::Replaced if room == RoomKind::Game => {
                self.sockets.seat_losses.record_loss();
                if self.sockets.seat_losses.should_give_up_seat() {
                    self.stop_with_error(NetError::OpenedElsewhere);
                }
            }
            _ => {}
        }
    }

    fn on_disconnected(&mut self, room: RoomKind, error: NetError) {
        self.forget_pairing(room);
        if self.is_main_room(room) {
            self.on_outage(error);
        }
    }

    fn on_pulse(&mut self, room: RoomKind) {
        if room == RoomKind::Game {
            self.sockets.seat_losses.record_pulse();
            return;
        }

        // A host on a phone may be in its seat and yet frozen, so it is the lack of a handshake that shows it is away.
        let is_joining = !self.is_host() && !self.is_guest_seated();
        if is_joining && !self.has_finished_handshake(room) {
            self.on_outage(NetError::HostAbsent);
        }
    }

    /// Closes a room's channel, and drops its unsent messages. They were encrypted for that channel, so the next one
    /// could not read them.
    fn forget_pairing(&mut self, room: RoomKind) {
        self.close_channel(room);
        self.outbox.retain(|(destination, _command)| *destination != room);
    }

    /// Either stops for good, or records the error to be shown while the socket tries again.
    fn on_outage(&mut self, error: NetError) {
        if self.is_outage_final(&error) {
            self.stop_with_error(error);
        } else {
            self.sockets.outage = Some(error);
        }
    }

    fn is_outage_final(&self, error: &NetError) -> bool {
        // A slow network, or a host that is away, may come right at any moment.
        if matches!(error, NetError::NoAnswer(_) | NetError::HostAbsent) {
            return false;
        }
        // If no server has ever answered, the address is wrong.
        if self.is_host() || matches!(error, NetError::NotAServer(_)) {
            return self.sockets.awaits_first_server_reply;
        }
        // A guest's server may be inside the host's game, which may not be open yet.
        self.sockets.gives_up_if_refused && self.game().is_none()
    }
}
