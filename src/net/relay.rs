//! What the server and a member of a room say to each other, and the limits that both keep to.

use super::letter::PeerRole;
use super::link::Secret;
use std::fmt;
use std::time::Duration;

/// In every room's path.
pub const RELAY_VERSION: u32 = 1;
pub const DEFAULT_PORT: u16 = 7430;

pub const MAX_MESSAGE_BYTES: usize = 65_536;
pub const MAX_MESSAGES_PER_SECOND: f32 = 100.0;
/// So many may come at once after a rest.
pub const MAX_MESSAGE_BURST: f32 = 200.0;
pub const MAX_ROOMS: usize = 5_000;
/// Sockets in rooms. A player has one or two, and a school or a carrier puts many players behind one address.
pub const MAX_MEMBERS_PER_ADDRESS: usize = 100;
/// Of any kind. There are more than members, so that one member too many can be told why it is refused.
pub const MAX_CONNECTIONS_PER_ADDRESS: usize = 200;
pub const PING_INTERVAL: Duration = Duration::from_secs(3);
pub const IDLE_TIMEOUT: Duration = Duration::from_secs(10);

/// A text message with each ping, since a browser is not told of pings.
pub const PULSE_TEXT: &str = "pulse";

pub fn room_path(room: Secret, role: PeerRole) -> String {
    format!("room/{RELAY_VERSION}/{room}/{}", role.as_str())
}

/// A text message. A member sends only `WindowReady`, and the server all the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RelayNotice {
    /// The other seat has someone new in it.
    Paired(PairingId),
    /// What this member sends from here on is for that pairing. Anything before it is dropped.
    Ready(PairingId),
    Alone,
    /// And the server closes the socket.
    Refused(RelayRefusal),
}

pub type PairingId = u64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RelayRefusal {
    /// The server speaks this one only.
    Version(u32),
    NoRooms,
    /// Its address has all the members that one may.
    TooMany,
    /// A newer socket has taken this seat.
    Replaced,
    TooFast,
    TooLarge,
    Unreadable,
}

const REFUSAL_WORDS: [(RelayRefusal, &str); 6] = [
    (RelayRefusal::NoRooms, "no-rooms"),
    (RelayRefusal::TooMany, "too-many"),
    (RelayRefusal::Replaced, "replaced"),
    (RelayRefusal::TooFast, "too-fast"),
    (RelayRefusal::TooLarge, "too-large"),
    (RelayRefusal::Unreadable, "unreadable"),
];

impl RelayNotice {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.splitn(3, ' ').collect::<Vec<_>>()[..] {
            ["paired", pairing] => Self::Paired(pairing.parse().ok()?),
            ["ready", pairing] => Self::Ready(pairing.parse().ok()?),
            ["alone"] => Self::Alone,
            ["refused", "version", version] => Self::Refused(RelayRefusal::Version(version.parse().ok()?)),
            ["refused", why] => Self::Refused(REFUSAL_WORDS.iter().find(|(_, word)| *word == why)?.0),
            _ => return None,
        })
    }
}

impl fmt::Display for RelayNotice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Paired(pairing) => write!(f, "paired {pairing}"),
            Self::Ready(pairing) => write!(f, "ready {pairing}"),
            Self::Alone => f.write_str("alone"),
            Self::Refused(RelayRefusal::Version(version)) => write!(f, "refused version {version}"),
            Self::Refused(why) => REFUSAL_WORDS
                .iter()
                .filter(|(each, _)| each == why)
                .try_for_each(|(_, word)| write!(f, "refused {word}")),
        }
    }
}

/// The messages that may still be sent at once.
pub struct MessageRateLimiter {
    tokens: f32,
    /// The share of the limits that it keeps to.
    share: f32,
}

impl MessageRateLimiter {
    pub fn new(share: f32) -> Self {
        Self {
            tokens: MAX_MESSAGE_BURST * share,
            share,
        }
    }

    /// Counts a message, so long after the last. Returns how much too soon it is.
    pub fn take_token(&mut self, since_last: Duration) -> Duration {
        let rate = MAX_MESSAGES_PER_SECOND * self.share;
        self.tokens = (self.tokens + since_last.as_secs_f32() * rate).min(MAX_MESSAGE_BURST * self.share) - 1.0;
        Duration::from_secs_f32((-self.tokens / rate).max(0.0))
    }
}
