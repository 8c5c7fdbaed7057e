//! Phrases for a game with a friend: the friend's name, the ways of cheating, and network errors.

use super::{Localize, Phrase};
use dead_reckoning::net::chat::ChatError;
use dead_reckoning::net::cheat::Cheat;
use dead_reckoning::net::error::NetError;
use dead_reckoning::net::io::{LanDiscoveryError, ListenError};
use dead_reckoning::net::link::LinkError;
use dead_reckoning::net::player_text::PlayerName;
use dead_reckoning::play::friend::{ConnectError, LanAnnounceError};
use dead_reckoning::rules::strings::quote_user_text;

/// A player who gave no name is called "Friend".
impl Localize for PlayerName {
    fn to_phrase(&self) -> Phrase {
        if self.as_typed().is_empty() {
            say!("friend")
        } else {
            say!("friends-name", name = self.to_string())
        }
    }
}

impl Localize for Cheat {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::DeniedHit(square) => say!("cheat-denied-hit", square),
            Self::FalseAnswer(square) => say!("cheat-false-answer", square),
            Self::HidSinking => say!("cheat-hid-sinking"),
            Self::MovedShip => say!("cheat-moved-ship"),
            Self::IllegalFleet => say!("cheat-illegal-fleet"),
            Self::ShortFleet => say!("cheat-short-fleet"),
            Self::ImpossibleAnswers => say!("cheat-impossible-answers"),
            Self::FiredTwice(square) => say!("cheat-fired-twice", square),
            Self::IllegalVolley => say!("cheat-illegal-volley"),
            Self::FiredOutOfTurn => say!("cheat-out-of-turn"),
            Self::ChangedToss => say!("cheat-changed-toss"),
            Self::Rewrote => say!("cheat-rewrote"),
            Self::Forged => say!("cheat-forged"),
            Self::OutOfOrder => say!("cheat-out-of-order"),
        }
    }
}

impl Localize for NetError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Unreachable(address, cause) => say!("trouble-unreachable", address = address.to_string(), cause),
            Self::NoAnswer(address) => say!("trouble-no-answer", address = address.to_string()),
            Self::NotAServer(address) => say!("trouble-not-a-server", address = address.to_string()),
            Self::ServerFull => say!("trouble-server-full"),
            Self::TooManyConnections => say!("trouble-too-many"),
            Self::ServerIsNewer => say!("trouble-server-newer"),
            Self::ServerIsOlder => say!("trouble-server-older"),
            Self::HostAbsent => say!("trouble-nobody-there"),
            Self::GameFull => say!("trouble-full"),
            Self::Declined => say!("trouble-declined"),
            Self::FriendIsNewer => say!("trouble-friend-newer"),
            Self::FriendIsOlder => say!("trouble-friend-older"),
            Self::OpenedElsewhere => say!("trouble-opened-elsewhere"),
            Self::Diverged => say!("trouble-diverged"),
        }
    }
}

impl Localize for LinkError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NotALink(_) => say!("not-a-link"),
            Self::BadSecret => say!("link-cut-short"),
            Self::NotAnAddress(text) => say!("not-an-address", text = quote_user_text(text)),
        }
    }
}

impl Localize for ConnectError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::FleetDoesNotFit(error) => error.to_phrase(),
            // The port is passed as text, so that its digits are not grouped.
            Self::Listen(ListenError::InUse(socket)) => say!("port-in-use", port = socket.port().to_string()),
            Self::Listen(ListenError::Refused(socket, cause)) => {
                say!("cannot-listen", socket = socket.to_string(), cause)
            }
            Self::Listen(ListenError::InBrowser) => say!("browser-cannot-host"),
            Self::RedirectedToHostPage => say!("handed-over"),
            Self::AlreadyOpen => say!("game-in-play"),
            Self::OwnInvitation => say!("own-invitation"),
            Self::Tampered => say!("game-tampered"),
            Self::Io(cause) => say!("no-network", cause),
        }
    }
}

impl Localize for ChatError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Blank => say!("chat-hint"),
            Self::TooFast => say!("chat-too-fast"),
            Self::TooManyUnsent => say!("chat-too-much-waiting"),
        }
    }
}

impl Localize for LanAnnounceError {
    fn to_phrase(&self) -> Phrase {
        say!("not-announced")
    }
}

impl Localize for LanDiscoveryError {
    fn to_phrase(&self) -> Phrase {
        let Self(cause) = self;
        say!("no-discovery", cause)
    }
}
