//! What the server and a member of a room say to each other, and the limits that both keep to.

use super::letter::Role;
use super::link::Secret;
use std::fmt;
use std::time::Duration;

/// In every room's path.
pub const VERSION: u32 = 1;
pub const USUAL_PORT: u16 = 7430;

pub const LONGEST_MESSAGE: usize = 65_536;
pub const MESSAGES_A_SECOND: f32 = 100.0;
/// So many may come at once after a rest.
pub const BURST: f32 = 200.0;
pub const MOST_ROOMS: usize = 5_000;
/// Sockets in rooms. A player has one or two, and a school or a carrier puts many players behind one address.
pub const MOST_MEMBERS_AN_ADDRESS: usize = 100;
/// Of any kind. There are more than members, so that one member too many can be told why it is refused.
pub const MOST_CONNECTIONS_AN_ADDRESS: usize = 200;
pub const PING_EVERY: Duration = Duration::from_secs(3);
pub const LONGEST_SILENCE: Duration = Duration::from_secs(10);

/// A text message with each ping, since a browser is not told of pings.
pub const PULSE: &str = "pulse";

pub fn path(room: Secret, role: Role) -> String {
    format!("room/{VERSION}/{room}/{}", role.word())
}

/// A text message. A member sends only `Ready`, and the server all the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    /// The other seat has someone new in it.
    Paired(Pairing),
    /// What this member sends from here on is for that pairing. Anything before it is dropped.
    Ready(Pairing),
    Alone,
    /// And the server closes the socket.
    Refused(Refusal),
}

pub type Pairing = u64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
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

const PLAIN_REFUSALS: [(Refusal, &str); 6] = [
    (Refusal::NoRooms, "no-rooms"),
    (Refusal::TooMany, "too-many"),
    (Refusal::Replaced, "replaced"),
    (Refusal::TooFast, "too-fast"),
    (Refusal::TooLarge, "too-large"),
    (Refusal::Unreadable, "unreadable"),
];

impl Notice {
    pub fn read(text: &str) -> Option<Self> {
        Some(match text.splitn(3, ' ').collect::<Vec<_>>()[..] {
            ["paired", pairing] => Self::Paired(pairing.parse().ok()?),
            ["ready", pairing] => Self::Ready(pairing.parse().ok()?),
            ["alone"] => Self::Alone,
            ["refused", "version", version] => Self::Refused(Refusal::Version(version.parse().ok()?)),
            ["refused", why] => Self::Refused(PLAIN_REFUSALS.iter().find(|(_, word)| *word == why)?.0),
            _ => return None,
        })
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Paired(pairing) => write!(f, "paired {pairing}"),
            Self::Ready(pairing) => write!(f, "ready {pairing}"),
            Self::Alone => f.write_str("alone"),
            Self::Refused(Refusal::Version(version)) => write!(f, "refused version {version}"),
            Self::Refused(why) => PLAIN_REFUSALS
                .iter()
                .filter(|(each, _)| each == why)
                .try_for_each(|(_, word)| write!(f, "refused {word}")),
        }
    }
}

/// The messages that may still be sent at once.
pub struct Allowance {
    left: f32,
    /// The share of the limits that it keeps to.
    share: f32,
}

impl Allowance {
    pub fn new(share: f32) -> Self {
        Self { left: BURST * share, share }
    }

    /// Counts a message, so long after the last. Returns how much too soon it is.
    pub fn spend(&mut self, since_last: Duration) -> Duration {
        let rate = MESSAGES_A_SECOND * self.share;
        self.left = (self.left + since_last.as_secs_f32() * rate).min(BURST * self.share) - 1.0;
        Duration::from_secs_f32((-self.left / rate).max(0.0))
    }
}
