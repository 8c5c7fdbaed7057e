//! The protocol between the relay server and its members, and the limits that both keep to.
//!
//! A *member* is a socket that has a seat in one of the server's rooms. Binary messages are forwarded to the other seat.
//! Text messages pass only between a member and the server.

use super::link::Secret;
use super::terms::PeerRole;
use std::fmt;
use std::time::Duration;

/// The version of this protocol. It is part of every room's path.
pub const RELAY_VERSION: u32 = 1;
pub const DEFAULT_PORT: u16 = 7430;

pub const MAX_MESSAGE_BYTES: usize = 65_536;
/// The rate at which one member may keep sending.
pub const MAX_MESSAGES_PER_SECOND: f32 = 100.0;
/// How many messages a member may send at once, after a pause.
pub const MAX_MESSAGE_BURST: f32 = 200.0;
pub const MAX_ROOMS: usize = 5_000;
/// How many members one IP address may have. A player needs one or two, but a school or a carrier puts many players
/// behind one address.
pub const MAX_MEMBERS_PER_ADDRESS: usize = 100;
/// How many connections of any kind one IP address may have. It is above the limit on members, so that one member too
/// many can still be told why it is refused.
pub const MAX_CONNECTIONS_PER_ADDRESS: usize = 200;
/// How often the server pings each member.
pub const PING_INTERVAL: Duration = Duration::from_secs(3);
/// How long either end lets a socket stay silent before closing it.
pub const IDLE_TIMEOUT: Duration = Duration::from_secs(10);

/// The *pulse*: a text message that the server sends with each ping, because a browser's scripts cannot see pings.
pub const PULSE_TEXT: &str = "pulse";

/// The path of one seat in a room, relative to the server's address.
pub fn room_path(room_id: Secret, role: PeerRole) -> String {
    format!("room/{RELAY_VERSION}/{room_id}/{}", role.as_str())
}

/// A text message, other than the pulse. A member sends only `Ready`, and the server sends all the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RelayNotice {
    /// Both seats are filled, and one of the two sockets is new.
    Paired(PairingId),
    /// The member acknowledges this pairing. The server drops the binary messages that it sent before, and forwards
    /// later ones.
    Ready(PairingId),
    /// The other seat is empty.
    Alone,
    /// The server is about to close the socket.
    Refused(RelayRefusal),
}

/// Identifies a *pairing*, which is the time that two particular sockets spend together in a room.
pub type PairingId = u64;

/// Why the server closes a socket.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RelayRefusal {
    /// The server speaks only this version of the protocol.
    Version(u32),
    /// The server already has [`MAX_ROOMS`].
    NoRooms,
    /// The socket's IP address already has [`MAX_MEMBERS_PER_ADDRESS`].
    TooMany,
    /// A newer socket has taken this seat.
    Replaced,
    /// The member sent messages too quickly.
    TooFast,
    /// The member sent a message of more than [`MAX_MESSAGE_BYTES`].
    TooLarge,
    /// The path has no valid room or role, or the member sent text other than [`RelayNotice::Ready`].
    Unreadable,
}

impl RelayNotice {
    /// Returns `None` for text that is no notice of this version.
    pub fn parse(text: &str) -> Option<Self> {
        if text == "alone" {
            return Some(Self::Alone);
        }
        let (keyword, argument) = text.split_once(' ')?;
        match keyword {
            "paired" => argument.parse().ok().map(Self::Paired),
            "ready" => argument.parse().ok().map(Self::Ready),
            "refused" => RelayRefusal::parse(argument).map(Self::Refused),
            _ => None,
        }
    }
}

/// Writes the notice as it is sent.
impl fmt::Display for RelayNotice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Paired(pairing_id) => write!(f, "paired {pairing_id}"),
            Self::Ready(pairing_id) => write!(f, "ready {pairing_id}"),
            Self::Alone => f.write_str("alone"),
            Self::Refused(refusal) => write!(f, "refused {refusal}"),
        }
    }
}

impl RelayRefusal {
    fn parse(text: &str) -> Option<Self> {
        if let Some(version) = text.strip_prefix("version ") {
            return version.parse().ok().map(Self::Version);
        }
        match text {
            "no-rooms" => Some(Self::NoRooms),
            "too-many" => Some(Self::TooMany),
            "replaced" => Some(Self::Replaced),
            "too-fast" => Some(Self::TooFast),
            "too-large" => Some(Self::TooLarge),
            "unreadable" => Some(Self::Unreadable),
            _ => None,
        }
    }
}

/// Writes the refusal as it is sent, after the word `refused`.
impl fmt::Display for RelayRefusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Version(version) => write!(f, "version {version}"),
            Self::NoRooms => f.write_str("no-rooms"),
            Self::TooMany => f.write_str("too-many"),
            Self::Replaced => f.write_str("replaced"),
            Self::TooFast => f.write_str("too-fast"),
            Self::TooLarge => f.write_str("too-large"),
            Self::Unreadable => f.write_str("unreadable"),
        }
    }
}

/// A token bucket for one member's messages. The server enforces its limits with one, and a client paces itself with one.
pub struct MessageRateLimiter {
    /// How many messages may still be sent at once. It is negative after a message that came too soon.
    tokens: f32,
    /// The fraction of [`MAX_MESSAGES_PER_SECOND`] and [`MAX_MESSAGE_BURST`] that it allows.
    fraction_of_limits: f32,
}

impl MessageRateLimiter {
    /// Starts with a full bucket.
    pub fn new(fraction_of_limits: f32) -> Self {
        Self {
            tokens: MAX_MESSAGE_BURST * fraction_of_limits,
            fraction_of_limits,
        }
    }

    /// Counts one message. Returns how much too soon it is, which is zero if it is within the limits.
    pub fn take_token(&mut self, since_last_message: Duration) -> Duration {
        let tokens_per_second = MAX_MESSAGES_PER_SECOND * self.fraction_of_limits;
        let capacity = MAX_MESSAGE_BURST * self.fraction_of_limits;

        let earned = since_last_message.as_secs_f32() * tokens_per_second;
        self.tokens = (self.tokens + earned).min(capacity) - 1.0;

        let seconds_too_soon = -self.tokens / tokens_per_second;
        Duration::from_secs_f32(seconds_too_soon.max(0.0))
    }
}
