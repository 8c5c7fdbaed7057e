//! Each room's encrypted channel: opening and closing it, sending frames on it, and passing on the frames that arrive.

use super::{Peer, PeerEvent, RoomKind, SocketCommand};
use crate::net::channel::{CHANNEL_VERSION, ChannelError, ChannelEvent, FinishedHandshake, NoiseChannel};
use crate::net::error::NetError;
use crate::net::frame::ProtocolFrame;
use crate::net::link::Secret;

impl Peer {
    /// Gives a room a new channel, and starts its handshake.
    pub(super) fn open_channel(&mut self, room: RoomKind, secret: Secret) {
        let mut send = |message| self.outbox.push((room, SocketCommand::SendData(message)));
        let channel = NoiseChannel::start_handshake(self.identity.role, self.identity.key, secret, &mut send);
        self.channels[room as usize] = channel;
    }

    /// Drops a room's channel, and forgets what held only for as long as that channel lasted.
    pub(super) fn close_channel(&mut self, room: RoomKind) {
        self.channels[room as usize] = None;
        match room {
            RoomKind::Nearby => self.reset_join_request(),
            RoomKind::Link => {}
            RoomKind::Game => self.friend_progress = None,
        }
    }

    pub(super) fn has_finished_handshake(&self, room: RoomKind) -> bool {
        matches!(self.channels[room as usize], Some(NoiseChannel::Open { .. }))
    }

    /// Encrypts a frame, and puts it in the outbox. If the room's channel is not open, the frame is dropped.
    pub(in crate::net) fn send_frame(&mut self, room: RoomKind, frame: &ProtocolFrame) {
        let json = serde_json::to_vec(frame).unwrap_or_default();
        self.send_bytes(room, &json);
    }

    /// Does what [`Self::send_frame`] does, for any bytes.
    pub(in crate::net) fn send_bytes(&mut self, room: RoomKind, plaintext: &[u8]) {
        let Some(channel) = &mut self.channels[room as usize] else {
            return;
        };
        let message = channel.encrypt(plaintext);
        if let Some(message) = message {
            self.outbox.push((room, SocketCommand::SendData(message)));
        }
    }

    /// Handles a binary message from a room's other seat.
    pub(super) fn on_encrypted_message(&mut self, room: RoomKind, message: &[u8]) {
        let channel = self.channels[room as usize].take();
        let Some(channel) = channel else { return };

        let mut send = |reply| self.outbox.push((room, SocketCommand::SendData(reply)));
        match channel.receive(message, &mut send) {
            Ok((channel, event)) => {
                let handshake = channel.finished_handshake();
                self.channels[room as usize] = Some(channel);
                if let Some(handshake) = handshake {
                    self.on_open_channel_event(room, event, handshake);
                }
            }
            Err(error) => {
                self.close_channel(room);
                self.on_channel_error(room, error);
            }
        }
    }

    /// Passes the end of a handshake, or a frame, to the code for its room.
    fn on_open_channel_event(&mut self, room: RoomKind, event: ChannelEvent, handshake: FinishedHandshake) {
        if self.is_main_room(room) {
            self.sockets.outage = None;
        }

        let is_from_friend = self
            .identity
            .friend
            .is_some_and(|friend| friend.key == handshake.remote_key);
        if room == RoomKind::Game && !is_from_friend {
            self.close_channel(room);
            return;
        }

        match event {
            ChannelEvent::HandshakeContinues => {}
            ChannelEvent::HandshakeFinished => match room {
                RoomKind::Nearby => self.on_nearby_channel_open(),
                RoomKind::Link => self.on_link_channel_open(handshake.remote_key),
                RoomKind::Game => self.send_sync(),
            },
            ChannelEvent::Frame(frame) => match room {
                RoomKind::Nearby => self.on_nearby_frame(frame, handshake.hash),
                RoomKind::Link => self.on_link_frame(frame, handshake.remote_key),
                RoomKind::Game => self.on_game_frame(frame),
            },
        }
    }

    /// Handles a message that could not be read.
    ///
    /// Anybody may be in the other seat of the nearby room or the link room. So an error there never stops a host, nor a
    /// guest that is already seated.
    fn on_channel_error(&mut self, room: RoomKind, error: ChannelError) {
        let may_be_stranger = room != RoomKind::Game && (self.is_host() || self.is_guest_seated());

        let version_error = match error {
            ChannelError::DecryptionFailed => {
                if !may_be_stranger {
                    self.outbox.push((room, SocketCommand::Reconnect));
                }
                return;
            }
            ChannelError::VersionMismatch(version) if version < CHANNEL_VERSION => NetError::FriendIsOlder,
            ChannelError::VersionMismatch(_) | ChannelError::UnknownFrame => NetError::FriendIsNewer,
        };

        if !may_be_stranger {
            self.stop_with_error(version_error);
        } else if !self.is_guest_seated() {
            self.events.push(PeerEvent::JoinFailed(version_error));
        }
    }
}
