//! One side of a series of games: which rooms it wants to be in, what it says there, and what it makes of the answers.
//!
//! Whoever drives it must save [`Peer::papers`], if they have changed, before sending anything from its outbox.

mod chat;
mod letters;
mod player_names;
mod rematch;
mod socket_events;

use super::admission::{ConfirmationCode, NearbyAdmission};
use super::channel::{self, ChannelError, ChannelEvent, NoiseChannel};
use super::chat::ChatLog;
use super::error::NetError;
use super::frame::{ProtocolFrame, SyncProgress};
use super::letter::{GameTerms, Letter, LetterMessage, LetterTally, PeerRole};
use super::link::{Secret, ServerAddress};
use super::net_game::{NetGame, Verification};
use super::player_text::{ChatLine, PlayerName};
use super::relay::{self, PairingId, RelayNotice};
use super::saved_net_game::{PeerIdentity, SavedNetGame};
use super::seal::FleetSecrets;
use crate::rules::battle::{self, Seat};
use crate::rules::grid::Square;
use chat::ChatLimits;
use socket_events::SeatLossCounter;
use std::cmp::Ordering;

/// A room on the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RoomKind {
    /// For a guest without the link. The host may hand it over here.
    Nearby,
    /// For whoever has the link. The first is given the seat, and the others are told that it is taken.
    Link,
    Game,
}

/// What a socket has to tell.
#[derive(Clone, Debug)]
pub enum SocketEvent {
    Notice(RelayNotice),
    Data(Vec<u8>),
    /// It could not be opened, or has closed. It is tried again for as long as its room is wanted.
    Disconnected(NetError),
    /// The server is still there. It says so every few seconds.
    Pulse,
}

impl SocketEvent {
    /// `None` for a text message that this version does not know.
    pub fn from_text(text: &str) -> Option<Self> {
        if text == relay::PULSE_TEXT {
            Some(Self::Pulse)
        } else {
            RelayNotice::parse(text).map(Self::Notice)
        }
    }
}

#[derive(Clone, Debug)]
pub enum SocketCommand {
    SendReady(PairingId),
    SendData(Vec<u8>),
    /// Close the socket, and open another.
    Reconnect,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Presence {
    /// A guest, before it has the seat.
    Joining,
    /// A guest without the link, while the host compares this code with its own.
    AwaitingAdmission(ConfirmationCode),
    /// A host, before it has a guest.
    Inviting,
    /// The server is there, and the friend is not.
    Away,
    /// The server is not, or a guest that has no seat yet is waiting there for its host. It keeps trying.
    Offline(NetError),
    /// In this game, with nothing to catch up on.
    Here,
    /// Still in the last game, and asked for a rematch.
    RematchPending,
    /// Already in the next game.
    OffersRematch,
    /// Nothing more is tried.
    Stopped(NetError),
}

impl Presence {
    /// The friend would hear what was said.
    pub fn is_connected(&self) -> bool {
        matches!(self, Self::Here | Self::RematchPending | Self::OffersRematch)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PeerEvent {
    Chat(Seat, ChatLine),
    /// The friend has gone over the limit, and lines are being left out.
    ChatTooFast,
    /// Someone came to the door and could not be let in.
    JoinFailed(NetError),
}

pub struct Peer {
    pub(super) identity: PeerIdentity,
    /// `None` for a guest that has yet to hear the terms.
    pub(super) game: Option<NetGame>,
    /// The letters of the series' earlier games, for a friend whose file is still in one of them.
    earlier_games: Vec<(u32, Vec<Letter>)>,
    chat: ChatLog,
    chat_limits: ChatLimits,
    /// As in [`SavedNetGame::declined_by`].
    declined_by: Option<PeerRole>,
    /// The player has answered the question of their name, if only with none.
    has_chosen_name: bool,
    pub(super) nearby_admission: Option<NearbyAdmission>,
    channels: [Option<NoiseChannel>; 3],
    /// As the friend last told it over the channel that is now open.
    peer_progress: Option<SyncProgress>,
    /// Nobody else is in the game's room.
    is_alone_in_game_room: bool,
    outage: Option<NetError>,
    /// The game is new, and no server has yet answered. Until one has, a refusal may mean a wrong address.
    awaits_first_server_reply: bool,
    gives_up_if_refused: bool,
    seat_losses: SeatLossCounter,
    pub(super) fatal_error: Option<NetError>,
    pub(super) needs_save: bool,
    outbox: Vec<(RoomKind, SocketCommand)>,
    pub(super) events: Vec<PeerEvent>,
}

impl Peer {
    fn new(identity: PeerIdentity, bout: Option<NetGame>, is_untried: bool) -> Self {
        Self {
            identity,
            game: bout,
            earlier_games: Vec::new(),
            chat: ChatLog::default(),
            chat_limits: ChatLimits::default(),
            declined_by: None,
            has_chosen_name: false,
            nearby_admission: None,
            channels: Default::default(),
            peer_progress: None,
            is_alone_in_game_room: false,
            outage: None,
            awaits_first_server_reply: is_untried,
            gives_up_if_refused: false,
            seat_losses: SeatLossCounter::default(),
            fatal_error: None,
            needs_save: true,
            outbox: Vec::new(),
            events: Vec::new(),
        }
    }

    pub fn host(identity: PeerIdentity, terms: GameTerms) -> Self {
        let bout = identity.new_game(terms);
        Self::new(identity, Some(bout), true)
    }

    pub fn join(identity: PeerIdentity) -> Self {
        Self::new(identity, None, true)
    }

    /// `None` if the papers have been tampered with.
    pub fn resume(papers: &SavedNetGame, earlier: Vec<SavedNetGame>) -> Option<Self> {
        let earlier = earlier
            .into_iter()
            .map(|papers| (papers.terms.game, papers.letters))
            .collect();
        let fresh = Self::new(papers.identity.clone(), Some(papers.replay()?), false);
        Some(Self {
            earlier_games: earlier,
            chat: papers.chat().into_owned(),
            declined_by: papers.declined_by,
            ..fresh
        })
    }

    pub fn identity(&self) -> &PeerIdentity {
        &self.identity
    }

    /// For a host whose own server has come to be known by another address.
    pub fn set_address(&mut self, address: ServerAddress) {
        if self.identity.address != address {
            self.identity.address = address;
            self.needs_save = true;
        }
    }

    pub fn game(&self) -> Option<&NetGame> {
        self.game.as_ref()
    }

    pub fn to_saved(&self) -> Option<SavedNetGame> {
        let bout = self.game.as_ref()?;
        Some(SavedNetGame {
            identity: self.identity.clone(),
            terms: bout.terms.clone(),
            draft: bout.unsealed_fleet.clone(),
            cheat: bout.cheat,
            letters: bout.letters().to_vec(),
            chat: Some(self.chat.clone()),
            declined_by: self.declined_by,
        })
    }

    /// Whether the papers have changed since this was last asked.
    pub fn take_needs_save(&mut self) -> bool {
        std::mem::take(&mut self.needs_save)
    }

    pub fn take_outbox(&mut self) -> Vec<(RoomKind, SocketCommand)> {
        std::mem::take(&mut self.outbox)
    }

    pub fn take_events(&mut self) -> Vec<PeerEvent> {
        std::mem::take(&mut self.events)
    }

    fn is_seated(&self) -> bool {
        self.identity.friend.is_some_and(|friend| friend.is_seated)
    }

    /// What keys the handshake behind a door, if this side should be there now.
    fn handshake_secret(&self, door: RoomKind) -> Option<Secret> {
        let (is_host, nearby) = (
            self.identity.role == PeerRole::Host,
            self.nearby_admission.as_ref().map(NearbyAdmission::announced_secret),
        );
        match door {
            _ if self.fatal_error.is_some() => None,
            RoomKind::Nearby => nearby,
            // A host whose file is behind may have forgotten its guest, so a guest that is left alone asks again.
            RoomKind::Link => (is_host || self.is_alone_in_game_room || !self.is_seated() && nearby.is_none())
                .then_some(self.identity.secret),
            RoomKind::Game => self.is_seated().then_some(self.identity.secret),
        }
    }

    /// The path of each room that it wants a socket to.
    pub fn wanted_rooms(&self) -> Vec<(RoomKind, String)> {
        let room = |door| {
            let secret = self.handshake_secret(door)?;
            let room = if door == RoomKind::Game {
                self.identity.game_room_id()?
            } else {
                Secret::hash_of("door", &[&secret.0])
            };
            Some((door, relay::room_path(room, self.identity.role)))
        };
        [RoomKind::Nearby, RoomKind::Link, RoomKind::Game]
            .into_iter()
            .filter_map(room)
            .collect()
    }

    pub fn presence(&self) -> Presence {
        let game = self
            .peer_progress
            .zip(self.game.as_ref())
            .map(|(standing, bout)| (standing.game.cmp(&bout.terms.game), bout));
        match (&self.fatal_error, &self.outage, game) {
            (Some(trouble), ..) => Presence::Stopped(trouble.clone()),
            (_, Some(outage), _) => Presence::Offline(outage.clone()),
            _ if self.is_in_sync() => Presence::Here,
            (.., Some((Ordering::Less, _))) => Presence::RematchPending,
            (.., Some((Ordering::Greater, bout))) if bout.verification() == Verification::Settled => {
                Presence::OffersRematch
            }
            _ if self.is_seated() => Presence::Away,
            _ if self.identity.role == PeerRole::Host => Presence::Inviting,
            _ => self
                .join_request()
                .map_or(Presence::Joining, |(_, code)| Presence::AwaitingAdmission(code)),
        }
    }

    /// Nothing new is written until both sides have all that either had, or one whose file is behind would write a
    /// second letter with the number of one that it had lost.
    fn is_in_sync(&self) -> bool {
        self.peer_progress
            .zip(self.game.as_ref())
            .is_some_and(|(theirs, bout)| {
                let ours = LetterTally::from_letters(bout.letters()).counts;
                theirs.game == bout.terms.game && (0..2).all(|role| ours[role] >= theirs.tally.counts[role])
            })
    }

    pub fn place_fleet(&mut self, secrets: FleetSecrets) {
        if let Some(bout) = self
            .game
            .as_mut()
            .filter(|bout| bout.fleet_secrets(Seat::First).is_none())
        {
            (bout.unsealed_fleet, self.needs_save) = (Some(secrets), true);
            self.write_automatic_letters();
        }
    }

    pub fn fire(&mut self, squares: &[Square]) -> Result<(), battle::VolleyError> {
        self.game
            .as_ref()
            .ok_or(battle::VolleyError::OutOfTurn)?
            .check_can_fire(squares)?;
        self.write_letter(LetterMessage::Fire(squares.to_vec()))
    }

    pub fn resign(&mut self) -> Result<(), battle::VolleyError> {
        if self.game.as_ref().is_none_or(NetGame::is_over) {
            return Err(battle::VolleyError::GameOver);
        }
        self.write_letter(LetterMessage::Resign)?;
        self.write_automatic_letters();
        Ok(())
    }

    fn close_channel(&mut self, door: RoomKind) {
        self.channels[door as usize] = None;
        match door {
            RoomKind::Game => self.peer_progress = None,
            RoomKind::Nearby => self.nearby_admission.iter_mut().for_each(NearbyAdmission::reset),
            RoomKind::Link => {}
        }
    }

    pub(super) fn stop_with_error(&mut self, trouble: NetError) {
        self.fatal_error.get_or_insert(trouble);
        self.peer_progress = None;
    }

    fn on_encrypted_message(&mut self, door: RoomKind, message: &[u8]) {
        let Some(channel) = self.channels[door as usize].take() else {
            return;
        };
        match channel.receive(message, &mut |message| {
            self.outbox.push((door, SocketCommand::SendData(message)))
        }) {
            Ok((channel, heard)) => {
                let identities = channel.remote_key_and_handshake_hash();
                self.channels[door as usize] = Some(channel);
                let Some((key, handshake)) = identities else { return };
                if self.is_main_room(door) {
                    self.outage = None;
                }
                match (door, heard) {
                    (_, ChannelEvent::HandshakeContinues) => {}
                    (RoomKind::Nearby, ChannelEvent::HandshakeFinished) => self.on_nearby_channel_open(),
                    (RoomKind::Nearby, ChannelEvent::Frame(frame)) => self.on_nearby_frame(frame, handshake),
                    (RoomKind::Link, ChannelEvent::HandshakeFinished) => self.on_link_channel_open(key),
                    (RoomKind::Link, ChannelEvent::Frame(frame)) => self.on_link_frame(frame, key),
                    (RoomKind::Game, _) if self.identity.friend.is_none_or(|friend| friend.key != key) => {
                        self.close_channel(door)
                    }
                    (RoomKind::Game, ChannelEvent::HandshakeFinished) => self.send_sync(),
                    (RoomKind::Game, ChannelEvent::Frame(frame)) => self.on_game_frame(frame),
                }
            }
            Err(fault) => {
                self.close_channel(door);
                self.on_channel_error(door, fault);
            }
        }
    }

    /// Whoever else is at a door may be anybody, and so cannot end a game that is hosted or under way.
    fn on_channel_error(&mut self, door: RoomKind, fault: ChannelError) {
        let is_stranger = door != RoomKind::Game && (self.identity.role == PeerRole::Host || self.is_seated());
        let trouble = match fault {
            ChannelError::DecryptionFailed if is_stranger => return,
            ChannelError::DecryptionFailed => return self.outbox.push((door, SocketCommand::Reconnect)),
            ChannelError::VersionMismatch(theirs) if theirs < channel::CHANNEL_VERSION => NetError::FriendIsOlder,
            ChannelError::VersionMismatch(_) | ChannelError::UnknownFrame => NetError::FriendIsNewer,
        };
        match is_stranger {
            true => self
                .events
                .extend((!self.is_seated()).then_some(PeerEvent::JoinFailed(trouble))),
            false => self.stop_with_error(trouble),
        }
    }

    pub(super) fn send_frame(&mut self, door: RoomKind, frame: &ProtocolFrame) {
        self.send_bytes(door, &serde_json::to_vec(frame).unwrap_or_default());
    }

    pub(super) fn send_bytes(&mut self, door: RoomKind, plain: &[u8]) {
        let message = self.channels[door as usize]
            .as_mut()
            .and_then(|channel| channel.encrypt(plain));
        self.outbox
            .extend(message.map(|message| (door, SocketCommand::SendData(message))));
    }

    /// Who is at the nearby door, and the code that both screens show.
    pub fn join_request(&self) -> Option<(PlayerName, ConfirmationCode)> {
        self.nearby_admission.as_ref()?.join_request()
    }
}
