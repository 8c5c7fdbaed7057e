//! The open line to a friend. It answers the network by itself, on the sockets' thread, whatever the player is doing.
//!
//! After every change the game is saved first, and only then is anything sent. If it cannot be saved, the messages
//! wait, and saving is tried again at each of the server's pulses.

use super::embedded_server::{EmbeddedServer, LanAnnounceError, LanVisibility};
use crate::net::admission::ConfirmationCode;
use crate::net::chat::ChatError;
use crate::net::io::{ReachableNetwork, RelayServer, RoomSockets, reachable_networks};
use crate::net::letter::PeerRole;
use crate::net::link::{InviteLink, ServerAddress};
use crate::net::net_game::NetGame;
use crate::net::peer::{Peer, PeerEvent, Presence, RoomKind, SocketEvent};
use crate::net::player_text::{ChatLine, PlayerName};
use crate::net::saved_net_game::SavedNetGame;
use crate::net::seal::FleetSecrets;
use crate::play::game_saver::GameSaver;
use crate::rules::battle::{Seat, VolleyError};
use crate::rules::grid::Square;
use crate::state::{self, BattleState, GameHeader, GameState, LocalPlayers, Opponent};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, io};
use web_time::Instant;

/// Past this much news that nobody has taken, the oldest is dropped.
const MAX_QUEUED_EVENTS: usize = 200;

/// It stays open until the last clone of it is dropped.
#[derive(Clone)]
pub struct Connection(Arc<Mutex<ConnectionInner>>);

struct ConnectionInner {
    peer: Peer,
    opened_at: Instant,
    journal: GameSaver,
    sockets: Option<RoomSockets>,
    embedded_server: Option<EmbeddedServer>,
    series_lock: Option<Box<dyn Send>>,
    snapshot: Arc<ConnectionSnapshot>,
    peer_events: VecDeque<PeerEvent>,
    waker: Option<Box<dyn Fn() + Send>>,
}

/// How things stand. A new one is made whenever anything in it changes.
#[derive(Clone, Debug, PartialEq)]
pub struct ConnectionSnapshot {
    pub role: PeerRole,
    pub link: InviteLink,
    pub presence: Presence,
    /// Someone without the link who asks this host to be let in.
    pub join_request: Option<(PlayerName, ConfirmationCode)>,
    /// `None` for a guest that has yet to hear the terms.
    pub state: Option<Arc<BattleState>>,
    /// The game could not be saved, and nothing is sent until it has been.
    pub has_save_failed: bool,
    /// Those that a host's link may name, likeliest first.
    pub networks: Vec<ReachableNetwork>,
    pub lan_visibility: LanVisibility,
    /// A guest that has no name, and has yet to be asked for one.
    pub needs_a_name: bool,
}

impl fmt::Debug for Connection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Line")
    }
}

/// What a line needs besides its party.
pub(super) struct ConnectionParts {
    pub journal: GameSaver,
    pub server: Option<RelayServer>,
    pub series_lock: Option<Box<dyn Send>>,
}

impl Connection {
    pub(super) fn open(
        party: Peer,
        ConnectionParts {
            journal,
            server,
            series_lock: claim,
        }: ConnectionParts,
    ) -> io::Result<Self> {
        let address = server
            .as_ref()
            .map_or_else(|| party.identity().address.clone(), RelayServer::local_address);
        let on_every_network = server
            .as_ref()
            .map(|server| server.listen_addr)
            .filter(|socket| socket.ip().is_unspecified());
        let own_server = server
            .as_ref()
            .map(|server| EmbeddedServer::new(server, &party.identity().address));
        let view = ConnectionSnapshot::from_peer(&party, own_server.as_ref(), None).into();
        let opened = Instant::now();
        let core = ConnectionInner {
            peer: party,
            opened_at: opened,
            journal,
            sockets: None,
            embedded_server: own_server,
            series_lock: claim,
            snapshot: view,
            peer_events: VecDeque::new(),
            waker: None,
        };
        let line = Self(Arc::new(Mutex::new(core)));
        let core = Arc::downgrade(&line.0);
        let hear = move |door, incoming| {
            let Some(line) = core.upgrade().map(Self) else { return };
            // A host is always in the link's room, so the pulses there are its clock.
            if let (Some(socket), RoomKind::Link, SocketEvent::Pulse) = (on_every_network, door, &incoming) {
                let networks = reachable_networks(socket);
                line.lock().update_server_address(|server| server.networks = networks);
            }
            line.update_peer(|party| party.on_socket_event(door, incoming));
        };
        line.lock().sockets = Some(RoomSockets::start(address, server, hear)?);
        line.update_peer(|_| ());
        Ok(line)
    }

    fn lock(&self) -> MutexGuard<'_, ConnectionInner> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn update_peer<R>(&self, act: impl FnOnce(&mut Peer) -> R) -> R {
        let mut core = self.lock();
        let now = core.opened_at.elapsed();
        core.peer.set_time(now);
        let result = act(&mut core.peer);
        core.save_and_send();
        result
    }

    /// It is called, on any thread, when there is a new view or some news.
    pub fn set_waker(&self, wake: impl Fn() + Send + 'static) {
        self.lock().waker = Some(Box::new(wake));
    }

    pub fn snapshot(&self) -> Arc<ConnectionSnapshot> {
        self.lock().snapshot.clone()
    }

    /// This machine is the server and has no browser game to hand out, so the friend needs the program.
    pub fn lacks_site(&self) -> bool {
        self.lock()
            .embedded_server
            .as_ref()
            .is_some_and(|server| server.lacks_site)
    }

    /// Makes the link name one of [`ConnectionSnapshot::networks`].
    pub fn choose_address(&self, address: ServerAddress) {
        self.lock()
            .update_server_address(|server| server.choose_address(address));
    }

    /// Tells the whole network the host's name and rules, until it has a guest.
    pub fn start_announcing(&self) -> Result<(), LanAnnounceError> {
        let core = &mut *self.lock();
        core.embedded_server
            .as_mut()
            .ok_or(LanAnnounceError)?
            .start_announcing(&mut core.peer)?;
        core.save_and_send();
        Ok(())
    }

    pub fn stop_announcing(&self) {
        self.update_peer(Peer::stop_nearby_admission);
    }

    /// See [`Peer::give_up_if_refused`].
    pub fn give_up_if_refused(&self) {
        self.update_peer(Peer::give_up_if_refused);
    }

    pub(super) fn take_peer_events(&self) -> Vec<PeerEvent> {
        self.lock().peer_events.drain(..).collect()
    }

    pub(in crate::play) fn journal(&self) -> GameSaver {
        self.lock().journal.clone()
    }

    pub fn place_fleet(&self, secrets: FleetSecrets) {
        self.lock().journal.header.placed.clear();
        self.update_peer(|party| party.place_fleet(secrets));
    }

    pub fn fire(&self, squares: &[Square]) -> Result<(), VolleyError> {
        self.update_peer(|party| party.fire(squares))
    }

    pub fn send_chat(&self, line: ChatLine) -> Result<(), ChatError> {
        self.update_peer(|party| party.send_chat(line))
    }

    /// See [`Peer::choose_name`].
    pub fn choose_name(&self, name: PlayerName) {
        self.update_peer(|party| party.choose_name(name));
    }

    /// See [`Peer::decline_rematch`].
    pub fn decline_rematch(&self, in_words: ChatLine) -> bool {
        self.update_peer(|party| party.decline_rematch(in_words))
    }

    pub fn answer_join_request(&self, code: ConfirmationCode, lets_in: bool) {
        self.update_peer(|party| party.answer_join_request(code, lets_in));
    }

    pub fn resign(&self) -> Result<(), VolleyError> {
        self.update_peer(Peer::resign)
    }

    /// For what the player has entered that is no move, and so is not sent.
    pub(in crate::play) fn update_header(&self, change: impl FnOnce(&mut GameHeader)) {
        let mut core = self.lock();
        change(&mut core.journal.header);
        core.save();
    }

    /// Leaves a game that the friend is not there to be told of. Only Records offers it again.
    pub fn abandon(&self) {
        self.update_header(|header| header.abandoned = true);
    }

    /// Goes on to the next game of the series, in a file of its own. Returns whether the last was settled and saved, so
    /// that it could.
    pub fn start_rematch(&self) -> bool {
        let mut core = self.lock();
        core.save_and_send();
        let has_gone_on = core.journal.is_saved() && core.peer.start_rematch();
        if has_gone_on {
            core.journal = core.journal.for_rematch();
            core.save_and_send();
        }
        has_gone_on
    }

    /// Waits a moment for the last messages to get out.
    pub fn close(&self) {
        let sockets = {
            let mut core = self.lock();
            core.save_and_send();
            core.stop_announcing();
            core.sockets.take()
        };
        sockets.into_iter().for_each(RoomSockets::close);
    }
}

impl ConnectionInner {
    fn save(&mut self) {
        if let Some(state) = &self.snapshot.state {
            self.journal
                .save_if_started(&GameState::Battle(BattleState::clone(state).into()));
        }
    }

    fn update_server_address(&mut self, change: impl FnOnce(&mut EmbeddedServer)) {
        let Some(server) = &mut self.embedded_server else {
            return;
        };
        change(server);
        self.peer.set_address(server.link_address());
        self.save_and_send();
    }

    fn stop_announcing(&mut self) {
        if let Some(server) = &mut self.embedded_server {
            server.stop_announcing();
        }
    }

    fn save_and_send(&mut self) {
        let rooms = self.peer.wanted_rooms();
        if rooms.iter().all(|&(door, _)| door != RoomKind::Nearby) {
            self.stop_announcing();
        }
        let has_new_papers = self.peer.take_needs_save();
        let unchanged = if has_new_papers {
            None
        } else {
            self.snapshot.state.clone()
        };
        let mut view = ConnectionSnapshot::from_peer(&self.peer, self.embedded_server.as_ref(), unchanged);
        // Another guest was quicker, or hosting failed. There will never be a game to go on with.
        let is_shut_out =
            matches!(view.presence, Presence::Stopped(_)) && !view.is_guest_seated() && !self.journal.header.abandoned;
        self.journal.header.abandoned |= is_shut_out;
        // Continue does not offer a rematch for as long as the friend has declined it.
        let is_declined =
            |view: &ConnectionSnapshot| view.saved_game().is_some_and(SavedNetGame::is_declined_by_friend);
        if is_declined(&view) || is_declined(&self.snapshot) {
            self.journal.header.abandoned = is_declined(&view);
        }
        if let Some(state) = &view.state
            && (has_new_papers || is_shut_out || !self.journal.is_saved())
        {
            self.journal
                .save_if_started(&GameState::Battle(BattleState::clone(state).into()));
            view.has_save_failed = !self.journal.is_saved();
        }
        let is_changed = has_new_papers || view != *self.snapshot;
        if is_changed {
            self.snapshot = view.into();
        }
        if self.series_lock.is_none() && self.snapshot.state.is_some() {
            self.series_lock = self.journal.store().try_lock_series(self.peer.identity().series_id());
        }

        if let Some(sockets) = &mut self.sockets {
            if !self.snapshot.has_save_failed {
                for (door, outgoing) in self.peer.take_outbox() {
                    sockets.send(door, outgoing);
                }
            }
            sockets.set_open_rooms(rooms);
        }
        let news = self.peer.take_events();
        if is_changed || !news.is_empty() {
            self.peer_events.extend(news);
            self.peer_events
                .drain(..self.peer_events.len().saturating_sub(MAX_QUEUED_EVENTS));
            self.waker.iter().for_each(|wake| wake());
        }
    }
}

impl ConnectionSnapshot {
    fn from_peer(party: &Peer, own_server: Option<&EmbeddedServer>, unchanged: Option<Arc<BattleState>>) -> Self {
        let (identity, state) = (party.identity(), || {
            Some(Arc::new(to_battle_state(party.game()?, party.to_saved()?)))
        });
        Self {
            role: identity.role,
            link: identity.link(),
            presence: party.presence(),
            join_request: party.join_request().filter(|_| identity.role == PeerRole::Host),
            state: unchanged.or_else(state),
            has_save_failed: false,
            needs_a_name: party.needs_a_name(),
            networks: own_server.map(|server| server.networks.clone()).unwrap_or_default(),
            lan_visibility: own_server
                .map(|server| server.lan_visibility(party))
                .unwrap_or_default(),
        }
    }

    pub fn saved_game(&self) -> Option<&SavedNetGame> {
        Some(&self.state.as_ref()?.network.as_ref()?.papers)
    }

    pub fn friend_name(&self) -> PlayerName {
        self.saved_game()
            .map(|papers| papers.identity.friend_name())
            .unwrap_or_default()
    }

    /// The guest has its seat.
    pub fn is_guest_seated(&self) -> bool {
        self.saved_game()
            .and_then(|papers| papers.identity.friend)
            .is_some_and(|friend| friend.is_seated)
    }

    /// The same invitation by each of the host's other addresses, with the name of its network.
    pub fn other_links(&self) -> impl Iterator<Item = (&str, InviteLink)> {
        let others = self
            .networks
            .iter()
            .filter(|network| network.address != self.link.address);
        others.map(|network| {
            (
                network.interface_name.as_str(),
                InviteLink {
                    address: network.address.clone(),
                    secret: self.link.secret,
                },
            )
        })
    }

    pub fn needs_a_fleet(&self) -> bool {
        self.state
            .as_ref()
            .is_some_and(|state| state.fleet(Seat::First).is_none() && state.outcome().is_none())
    }
}

fn to_battle_state(bout: &NetGame, papers: SavedNetGame) -> BattleState {
    let secrets = Seat::BOTH.map(|seat| bout.fleet_secrets(seat));
    BattleState {
        battle: bout.battle().clone(),
        opponent: Opponent::Friend(papers.identity.friend_name()),
        fleets: secrets.map(|secrets| secrets?.to_fleet(&bout.terms.rules.fleet_rules).ok()),
        remembered_fleets: Vec::new(),
        local_players: LocalPlayers::default(),
        bows: secrets.map(|secrets| secrets.map(FleetSecrets::bows).unwrap_or_default()),
        resigned: bout.resigned_by_seat(),
        network: Some(state::NetBattleState {
            has_begun: bout.has_begun(),
            check: bout.verification(),
            papers: papers.into(),
        }),
    }
}
