//! The open connection to a friend. It answers the network by itself, on the sockets' thread, whatever the player does.
//!
//! After every change the game is saved first, and only then is anything sent. If it cannot be saved, the messages
//! wait, and saving is tried again at each of the server's pulses.

use super::embedded_server::{EmbeddedServer, LanAnnounceError};
use super::snapshot::ConnectionSnapshot;
use crate::net::admission::{ConfirmationCode, JoinDecision};
use crate::net::chat::ChatError;
use crate::net::io::{RelayServer, RoomSockets, reachable_networks};
use crate::net::link::ServerAddress;
use crate::net::peer::{Peer, PeerEvent, Presence, RoomKind, SocketEvent};
use crate::net::player_text::{ChatLine, PlayerName};
use crate::net::seal::FleetSecrets;
use crate::play::game_saver::GameSaver;
use crate::rules::battle::VolleyError;
use crate::rules::grid::Square;
use crate::state::{BattleState, GameHeader, GameState};
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, io};
use web_time::Instant;

/// The most peer events that are kept for a front end that does not take them. Beyond that, the oldest are dropped.
const MAX_QUEUED_EVENTS: usize = 200;

/// A handle to the connection with a friend: a [`Peer`], with its sockets and the saving of its game.
///
/// The connection stays open until the last clone of the handle is dropped.
#[derive(Clone)]
pub struct Connection(Arc<Mutex<ConnectionInner>>);

/// The state of a [`Connection`], which the front end's thread and the sockets' thread share.
struct ConnectionInner {
    peer: Peer,
    /// The time from which the peer's clock counts.
    opened_at: Instant,
    saver: GameSaver,
    /// `None` while the connection is being opened, and after it has been closed.
    sockets: Option<RoomSockets>,
    /// `None` unless this machine is the server.
    embedded_server: Option<EmbeddedServer>,
    /// While this is held, no other window or terminal can play the same series.
    series_lock: Option<Box<dyn Send>>,
    /// The newest snapshot.
    snapshot: Arc<ConnectionSnapshot>,
    /// The events that the front end has yet to take, oldest first.
    peer_events: VecDeque<PeerEvent>,
    /// The function that was given to [`Connection::set_waker`].
    waker: Option<Box<dyn Fn() + Send>>,
}

impl fmt::Debug for Connection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Connection")
    }
}

/// What a connection is opened with, besides its peer.
pub(super) struct ConnectionParts {
    pub saver: GameSaver,
    /// The relay server to run on this machine. `None` if the server is elsewhere.
    pub server: Option<RelayServer>,
    /// The lock on the series, if it is held already. If not, it is taken as soon as there is a game.
    pub series_lock: Option<Box<dyn Send>>,
}

impl Connection {
    /// Starts the sockets, and the server if there is one, and makes the first save.
    pub(super) fn open(peer: Peer, parts: ConnectionParts) -> io::Result<Self> {
        let ConnectionParts {
            saver,
            server,
            series_lock,
        } = parts;
        let server_address = match &server {
            Some(server) => server.local_address(),
            None => peer.identity().address.clone(),
        };
        let listen_addr = server.as_ref().map(|server| server.listen_addr);
        let embedded_server = server
            .as_ref()
            .map(|server| EmbeddedServer::new(server, &peer.identity().address));

        let snapshot = ConnectionSnapshot::from_peer(&peer, embedded_server.as_ref(), None);
        let inner = ConnectionInner {
            peer,
            opened_at: Instant::now(),
            saver,
            sockets: None,
            embedded_server,
            series_lock,
            snapshot: Arc::new(snapshot),
            peer_events: VecDeque::new(),
            waker: None,
        };
        let connection = Self(Arc::new(Mutex::new(inner)));

        // The sockets get a weak reference, or they would keep the connection that owns them open for ever.
        let weak_inner = Arc::downgrade(&connection.0);
        let on_socket_event = move |room, event| {
            if let Some(inner) = weak_inner.upgrade() {
                Self(inner).on_socket_event(room, event, listen_addr);
            }
        };
        let sockets = RoomSockets::start(server_address, server, on_socket_event)?;
        connection.lock().sockets = Some(sockets);

        // An update that changes nothing still saves the game and opens the peer's rooms.
        connection.update_peer(|_| ());
        Ok(connection)
    }

    /// Passes an event from a room's socket to the peer. `listen_addr` is the embedded server's, if there is one.
    fn on_socket_event(&self, room: RoomKind, event: SocketEvent, listen_addr: Option<SocketAddr>) {
        // A server that listens on every network looks again, from time to time, at which networks there are. A host is
        // always in the link's room, so the pulses there are its clock.
        if let Some(listen_addr) = listen_addr
            && listen_addr.ip().is_unspecified()
            && room == RoomKind::Link
            && matches!(event, SocketEvent::Pulse)
        {
            let networks = reachable_networks(listen_addr);
            self.lock().update_server_address(|server| server.networks = networks);
        }
        self.update_peer(|peer| peer.on_socket_event(room, event));
    }

    fn lock(&self) -> MutexGuard<'_, ConnectionInner> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tells the peer the time, applies a change to it, and then saves the game and sends what the peer has to send.
    fn update_peer<T>(&self, change: impl FnOnce(&mut Peer) -> T) -> T {
        let mut inner = self.lock();
        let now = inner.opened_at.elapsed();
        inner.peer.set_time(now);
        let result = change(&mut inner.peer);
        inner.save_and_send();
        result
    }

    /// Sets the function that is called, on any thread, when there is a new snapshot or a new peer event.
    pub fn set_waker(&self, wake: impl Fn() + Send + 'static) {
        self.lock().waker = Some(Box::new(wake));
    }

    /// The newest snapshot.
    pub fn snapshot(&self) -> Arc<ConnectionSnapshot> {
        self.lock().snapshot.clone()
    }

    /// Whether this machine is the server and has no browser game to hand out, so that the friend needs the program.
    pub fn lacks_browser_game(&self) -> bool {
        let inner = self.lock();
        inner
            .embedded_server
            .as_ref()
            .is_some_and(|server| server.lacks_browser_game)
    }

    /// Makes the link name the address of one of [`ConnectionSnapshot::networks`].
    pub fn choose_address(&self, address: ServerAddress) {
        self.lock()
            .update_server_address(|server| server.choose_address(address));
    }

    /// Announces the host's name and rules to the whole local network, until it has a guest.
    pub fn start_announcing(&self) -> Result<(), LanAnnounceError> {
        let inner = &mut *self.lock();
        let server = inner.embedded_server.as_mut().ok_or(LanAnnounceError)?;
        server.start_announcing(&mut inner.peer)?;
        inner.save_and_send();
        Ok(())
    }

    /// Stops announcing the game, and taking join requests from those without the link.
    pub fn stop_announcing(&self) {
        self.update_peer(Peer::stop_nearby_admission);
    }

    /// Makes a guest give up if it is refused, for when no person is watching. See [`Peer::give_up_if_refused`].
    pub fn give_up_if_refused(&self) {
        self.update_peer(Peer::give_up_if_refused);
    }

    pub(super) fn take_peer_events(&self) -> Vec<PeerEvent> {
        self.lock().peer_events.drain(..).collect()
    }

    /// A copy of the game's saver, from which to read its header. Change that with [`Self::update_header`].
    pub(in crate::play) fn saver(&self) -> GameSaver {
        self.lock().saver.clone()
    }

    /// Sets this side's fleet, whose seal is sent to the friend.
    pub fn place_fleet(&self, secrets: FleetSecrets) {
        self.lock().saver.header.placed.clear();
        self.update_peer(|peer| peer.place_fleet(secrets));
    }

    /// Sends a volley. Its answers appear in a later snapshot.
    pub fn fire(&self, squares: &[Square]) -> Result<(), VolleyError> {
        self.update_peer(|peer| peer.fire(squares))
    }

    pub fn send_chat(&self, line: ChatLine) -> Result<(), ChatError> {
        self.update_peer(|peer| peer.send_chat(line))
    }

    /// Sets the name that this side goes by, unless the series has begun. See [`Peer::choose_name`].
    pub fn choose_name(&self, name: PlayerName) {
        self.update_peer(|peer| peer.choose_name(name));
    }

    /// Declines the friend's offer of a rematch, and returns whether there was one. A friend whose version of the game
    /// would ignore that is sent `fallback_chat` instead.
    pub fn decline_rematch(&self, fallback_chat: ChatLine) -> bool {
        self.update_peer(|peer| peer.decline_rematch(fallback_chat))
    }

    /// Admits or turns away whoever made the join request that has this code.
    pub fn answer_join_request(&self, code: ConfirmationCode, decision: JoinDecision) {
        self.update_peer(|peer| peer.answer_join_request(code, decision));
    }

    pub fn resign(&self) -> Result<(), VolleyError> {
        self.update_peer(Peer::resign)
    }

    /// Changes the game's header and saves it. This is for what is no move, such as a pencil mark, and so is not sent.
    pub(in crate::play) fn update_header(&self, change: impl FnOnce(&mut GameHeader)) {
        let mut inner = self.lock();
        change(&mut inner.saver.header);
        if let Some(state) = inner.snapshot.state.clone() {
            inner.save(&state);
        }
    }

    /// Marks the game as abandoned, for when the friend is not there to be told. Only Records offers it again.
    pub fn abandon(&self) {
        self.update_header(|header| header.abandoned = true);
    }

    /// Goes on to the next game of the series, in a file of its own, and returns whether it did. It does so only if the
    /// last game is saved, and both sides have verified it.
    pub fn start_rematch(&self) -> bool {
        let mut inner = self.lock();
        inner.save_and_send();
        if !inner.saver.is_saved() {
            return false;
        }

        let has_started = inner.peer.start_rematch();
        if has_started {
            inner.saver = inner.saver.for_rematch();
            inner.save_and_send();
        }
        has_started
    }

    /// Closes the sockets. It waits a moment for the last messages to get out.
    pub fn close(&self) {
        // The lock is released before the wait, because the sockets' thread may need it.
        let sockets = {
            let mut inner = self.lock();
            inner.save_and_send();
            inner.stop_announcing();
            inner.sockets.take()
        };
        if let Some(sockets) = sockets {
            sockets.close();
        }
    }
}

impl ConnectionInner {
    fn save(&mut self, state: &BattleState) {
        self.saver.save_if_started(&GameState::Battle(Box::new(state.clone())));
    }

    /// Applies a change to the embedded server, if there is one, and puts the address that results into the link.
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

    /// Acts on whatever has changed in the peer: saves the game, sends the peer's messages, and wakes the front end.
    ///
    /// No message is sent while the game is unsaved, so the friend never has a letter that this side could forget.
    fn save_and_send(&mut self) {
        let rooms = self.peer.wanted_rooms();
        let wants_nearby_room = rooms.iter().any(|&(room, _)| room == RoomKind::Nearby);
        if !wants_nearby_room {
            self.stop_announcing();
        }

        let has_new_snapshot = self.save_and_update_snapshot();
        if self.series_lock.is_none() && self.snapshot.state.is_some() {
            self.series_lock = self.saver.store().try_lock_series(self.peer.identity().series_id());
        }

        if let Some(sockets) = &mut self.sockets {
            if !self.snapshot.has_save_failed {
                for (room, command) in self.peer.take_outbox() {
                    sockets.send(room, command);
                }
            }
            sockets.set_open_rooms(rooms);
        }

        let new_events = self.peer.take_events();
        if has_new_snapshot || !new_events.is_empty() {
            self.queue_events(new_events);
            if let Some(wake) = &self.waker {
                wake();
            }
        }
    }

    /// Saves the game if it has changed or its last save failed, and takes a snapshot. Returns whether that is new.
    fn save_and_update_snapshot(&mut self) -> bool {
        let has_game_changed = self.peer.take_needs_save();
        let unchanged_state = if has_game_changed {
            None
        } else {
            self.snapshot.state.clone()
        };
        let mut snapshot = ConnectionSnapshot::from_peer(&self.peer, self.embedded_server.as_ref(), unchanged_state);

        // Another guest was quicker, or hosting failed, so there will never be a game to continue.
        let is_shut_out = matches!(snapshot.presence, Presence::Stopped(_)) && !snapshot.is_guest_seated();
        let is_newly_abandoned = is_shut_out && !self.saver.header.abandoned;
        if is_newly_abandoned {
            self.saver.header.abandoned = true;
        }
        // Continue does not offer a rematch for as long as the friend has declined it.
        if snapshot.is_declined_by_friend() {
            self.saver.header.abandoned = true;
        } else if self.snapshot.is_declined_by_friend() {
            self.saver.header.abandoned = false;
        }

        let needs_save = has_game_changed || is_newly_abandoned || !self.saver.is_saved();
        if needs_save && let Some(state) = &snapshot.state {
            self.save(state);
            snapshot.has_save_failed = !self.saver.is_saved();
        }

        let is_new = has_game_changed || snapshot != *self.snapshot;
        if is_new {
            self.snapshot = Arc::new(snapshot);
        }
        is_new
    }

    /// Adds events for the front end to take, and drops the oldest if there are too many.
    fn queue_events(&mut self, events: Vec<PeerEvent>) {
        self.peer_events.extend(events);
        while self.peer_events.len() > MAX_QUEUED_EVENTS {
            self.peer_events.pop_front();
        }
    }
}
