//! [`Peer`], the state machine for one side of a series of games.
//!
//! This file has its state, and its saving and resuming. Each submodule adds the methods for one concern.

mod channels;
mod chat;
mod joining;
mod live_session;
mod player_names;
mod presence;
mod rematch;
mod rooms;
mod socket_events;

use super::admission::NearbyAdmission;
use super::channel::NoiseChannel;
use super::chat::ChatLog;
use super::error::NetError;
use super::frame::SyncProgress;
use super::letter_log::{EarlierGame, LetterLog};
use super::link::ServerAddress;
use super::net_game::NetGame;
use super::player_text::ChatLine;
use super::saved_net_game::{PeerIdentity, SavedNetGame};
use super::terms::{GameTerms, PeerRole};
use crate::rules::battle::Seat;
use chat::ChatLimits;
pub use presence::Presence;
pub use rooms::RoomKind;
use socket_events::SocketStatus;
pub use socket_events::{SocketCommand, SocketEvent};

/// Something to tell the player of, which leaves no trace in the game or in the [`Presence`].
#[derive(Clone, Debug, PartialEq)]
pub enum PeerEvent {
    /// A line of chat. This side's player is [`Seat::First`], and the friend is [`Seat::Second`].
    Chat(Seat, ChatLine),
    /// The friend is chatting faster than the limit allows, so some lines are not being shown.
    ChatTooFast,
    /// Someone tried to join this host's game and could not, because the two versions differ.
    JoinFailed(NetError),
}

/// This machine's side of a series of games with a friend. It does no I/O, and has no clock.
///
/// The code that owns it is its *driver*. The driver passes in the player's actions, and each socket's events by
/// [`Self::on_socket_event`]. After each of those, the driver must:
///
/// 1. Save [`Self::to_saved`], if [`Self::take_needs_save`] says so.
/// 2. Only then send [`Self::take_outbox`], so that the friend never has a letter that this side could lose.
/// 3. Keep a socket open to each of [`Self::wanted_rooms`], and to no other.
/// 4. Show [`Self::take_events`] and [`Self::presence`] to the player.
pub struct Peer {
    identity: PeerIdentity,
    /// The series' letters, and so its current game. It is `None` for a guest that has yet to receive the terms.
    log: Option<LetterLog>,
    /// The current game's chat.
    chat: ChatLog,
    chat_limits: ChatLimits,
    /// Who has declined a rematch, as in [`SavedNetGame::declined_by`].
    declined_by: Option<PeerRole>,
    /// Whether the player has answered the request for a name, even if with an empty one.
    has_chosen_name: bool,
    /// The state of joining without a link. It is `None` unless this side is using the nearby room.
    nearby_admission: Option<NearbyAdmission>,
    /// Each room's channel, indexed by [`RoomKind`]. It is `None` while the room has no pairing, and after an error.
    channels: [Option<NoiseChannel>; RoomKind::ALL.len()],
    /// The friend's last `sync` on the game room's current channel. It is `None` while the friend is not connected.
    friend_progress: Option<SyncProgress>,
    sockets: SocketStatus,
    /// The error that has stopped this side for good, if there is one.
    fatal_error: Option<NetError>,
    /// Whether [`Self::to_saved`] has changed since the driver last asked.
    needs_save: bool,
    /// The commands for the driver to pass to the sockets, oldest first.
    outbox: Vec<(RoomKind, SocketCommand)>,
    /// The events for the driver to show, oldest first.
    events: Vec<PeerEvent>,
}

impl Peer {
    fn new(identity: PeerIdentity, log: Option<LetterLog>, sockets: SocketStatus) -> Self {
        Self {
            identity,
            log,
            chat: ChatLog::default(),
            chat_limits: ChatLimits::default(),
            declined_by: None,
            has_chosen_name: false,
            nearby_admission: None,
            channels: Default::default(),
            friend_progress: None,
            sockets,
            fatal_error: None,
            needs_save: true,
            outbox: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Starts a new series as its host.
    pub fn host(identity: PeerIdentity, terms: GameTerms) -> Self {
        let log = LetterLog::new(identity.new_game(terms), Vec::new());
        Self::new(identity, Some(log), SocketStatus::for_new_series())
    }

    /// Starts a new series as its guest. There is no game until the host's offer arrives.
    pub fn join(identity: PeerIdentity) -> Self {
        Self::new(identity, None, SocketStatus::for_new_series())
    }

    /// Resumes a series from its latest saved game and the games before that. Returns `None` if `saved` has been
    /// tampered with.
    pub fn resume(saved: &SavedNetGame, earlier_saves: Vec<SavedNetGame>) -> Option<Self> {
        let mut earlier_games = Vec::new();
        for earlier in earlier_saves {
            earlier_games.push(EarlierGame {
                number: earlier.terms.game,
                letters: earlier.letters,
            });
        }
        let log = LetterLog::new(saved.replay()?, earlier_games);

        let mut peer = Self::new(saved.identity.clone(), Some(log), SocketStatus::default());
        peer.chat = saved.chat().into_owned();
        peer.declined_by = saved.declined_by;
        Some(peer)
    }

    pub fn identity(&self) -> &PeerIdentity {
        &self.identity
    }

    /// Changes the address in the link. It is for a host whose embedded server is to be reached by another address.
    pub fn set_address(&mut self, address: ServerAddress) {
        if self.identity.address != address {
            self.identity.address = address;
            self.needs_save = true;
        }
    }

    /// The current game, or `None` for a guest that has yet to receive the terms.
    pub fn game(&self) -> Option<&NetGame> {
        self.log.as_ref().map(LetterLog::game)
    }

    /// The current game in the form that is saved, or `None` if there is no game yet.
    pub fn to_saved(&self) -> Option<SavedNetGame> {
        let game = self.game()?;
        Some(SavedNetGame {
            identity: self.identity.clone(),
            terms: game.terms.clone(),
            draft: game.unsealed_fleet.clone(),
            cheat: game.cheat,
            letters: game.letters().to_vec(),
            chat: Some(self.chat.clone()),
            declined_by: self.declined_by,
        })
    }

    /// Returns whether [`Self::to_saved`] has changed since this was last called.
    pub fn take_needs_save(&mut self) -> bool {
        std::mem::take(&mut self.needs_save)
    }

    /// Removes and returns the commands for the sockets. The driver must save before it passes them on.
    pub fn take_outbox(&mut self) -> Vec<(RoomKind, SocketCommand)> {
        std::mem::take(&mut self.outbox)
    }

    pub fn take_events(&mut self) -> Vec<PeerEvent> {
        std::mem::take(&mut self.events)
    }

    fn is_host(&self) -> bool {
        self.identity.role == PeerRole::Host
    }

    /// Whether the host has given the guest its seat, as far as this side knows.
    fn is_guest_seated(&self) -> bool {
        self.identity.friend.is_some_and(|friend| friend.is_seated)
    }

    /// Stops for good, so that no room is wanted any more. If this side has already stopped, the first error is kept.
    fn stop_with_error(&mut self, error: NetError) {
        if self.fatal_error.is_none() {
            self.fatal_error = Some(error);
        }
        self.friend_progress = None;
    }
}
