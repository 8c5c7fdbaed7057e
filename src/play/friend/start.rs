//! Opens a connection to a friend: by hosting a game, joining one, or resuming a stored one.
//!
//! Each of these may read every stored game, so the window does them in a background job.

use super::connection::{Connection, ConnectionParts};
use crate::net::io::{ListenError, NearbyGame, RelayServer, page_server_address, redirect_to_host_page};
use crate::net::link::{InviteLink, ServerAddress};
use crate::net::peer::Peer;
use crate::net::player_text::PlayerName;
use crate::net::relay::DEFAULT_PORT;
use crate::net::saved_net_game::{PeerIdentity, SavedNetGame};
use crate::net::terms::{GameTerms, PeerRole};
use crate::play::game_saver::GameSaver;
use crate::rules::options::BattleRules;
use crate::rules::packing::{FleetFitError, check_capacity};
use crate::rules::rng::Seed;
use crate::state::FirstShot;
use crate::store::Store;
use crate::store::loading::StoredGame;
use crate::store::settings::Settings;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

/// How often a resumed game tries its old port. A game that has just been closed takes a moment to let go of it.
const BIND_ATTEMPTS: usize = 10;
/// The wait between those attempts.
const BIND_RETRY_DELAY: Duration = Duration::from_millis(80);
/// The port number that asks the system for any free port.
const ANY_FREE_PORT: u16 = 0;

/// A request to begin a game with a friend, as its host or its guest.
#[derive(Clone, Debug, PartialEq)]
pub enum ConnectRequest {
    Host(HostOptions),
    /// Joins by the link that the host sent.
    Join(InviteLink),
    /// Asks to join a game that was found on the local network.
    JoinNearby(NearbyGame),
}

/// What the host decides about a game with a friend.
#[derive(Clone, Debug, PartialEq)]
pub struct HostOptions {
    pub rules: BattleRules,
    /// Who fires first. [`FirstShot::You`] is the host.
    pub first: FirstShot,
    pub server: ServerChoice,
}

/// Which relay server carries the messages of a game with a friend.
#[derive(Clone, Debug, PartialEq)]
pub enum ServerChoice {
    /// This machine is the server, on every network that it has: on the usual port, or else on a free one. In a
    /// browser, it is the server that the page came from.
    Automatic,
    /// This machine is the server, and listens on exactly this address.
    Listen(SocketAddr),
    /// The server is the one that runs at this address.
    Via(ServerAddress),
}

/// Why a connection to a friend cannot be opened.
#[derive(Debug, thiserror::Error)]
pub enum ConnectError {
    #[error(transparent)]
    FleetDoesNotFit(#[from] FleetFitError),
    #[error(transparent)]
    Listen(#[from] ListenError),
    #[error("this game is being played in another window or terminal. Go on there, or close that one first")]
    AlreadyOpen,
    #[error("this is your own invitation, and following it would take your friend's seat. Send it to them")]
    OwnInvitation,
    #[error("this game's record of its messages has been changed, so it cannot go on. Host another")]
    Tampered,
    #[error("this page may not reach a plain-http host, so the host's own page is being opened")]
    RedirectedToHostPage,
    #[error("the network cannot be used: {0}")]
    Io(#[from] io::Error),
}

/// The relay server that a [`ServerChoice`] comes to.
struct ResolvedServer {
    /// The address that the link names.
    address: ServerAddress,
    /// The server to run on this machine. `None` if it is elsewhere.
    embedded: Option<RelayServer>,
}

impl ResolvedServer {
    fn elsewhere(address: ServerAddress) -> Self {
        Self {
            address,
            embedded: None,
        }
    }

    fn on_this_machine(server: RelayServer) -> Self {
        Self {
            address: server.external_address(),
            embedded: Some(server),
        }
    }

    /// The socket address that this machine listens on, if it is the server.
    fn listen_addr(&self) -> Option<SocketAddr> {
        self.embedded.as_ref().map(|server| server.listen_addr)
    }
}

impl ServerChoice {
    /// The choice that the settings make. If they have both `via` and `listen`, `via` is used.
    pub fn from_settings(settings: &Settings) -> Self {
        if let Some(address) = &settings.via {
            Self::Via(address.clone())
        } else if let Some(listen_addr) = settings.listen {
            Self::Listen(listen_addr)
        } else {
            Self::Automatic
        }
    }

    /// Finds the server's address, and binds its port if it is to run on this machine.
    fn resolve(self) -> Result<ResolvedServer, ListenError> {
        match self {
            Self::Via(address) => Ok(ResolvedServer::elsewhere(address)),
            Self::Listen(listen_addr) => Ok(ResolvedServer::on_this_machine(RelayServer::bind(listen_addr)?)),
            Self::Automatic => {
                if let Some(address) = page_server_address() {
                    return Ok(ResolvedServer::elsewhere(address));
                }
                let on_every_network = SocketAddr::from((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT));
                let server = bind_or_any_port(on_every_network, 1)?;
                Ok(ResolvedServer::on_this_machine(server))
            }
        }
    }
}

/// Binds a server to the preferred address. If its port is in use at every attempt, any free port is taken.
fn bind_or_any_port(preferred: SocketAddr, attempts: usize) -> Result<RelayServer, ListenError> {
    for attempt in 0..attempts {
        if attempt > 0 {
            std::thread::sleep(BIND_RETRY_DELAY);
        }
        match RelayServer::bind(preferred) {
            Err(ListenError::InUse(_)) => {}
            result => return result,
        }
    }
    RelayServer::bind(SocketAddr::new(preferred.ip(), ANY_FREE_PORT))
}

/// Whether this store has a game that is hosted by that link. If it has the guest's side of the series too, the link
/// leads back to that side, and does not count as the player's own.
pub fn is_own_invitation(link: &InviteLink, store: &Store) -> bool {
    latest_game_in_series(PeerRole::Host, link, store).is_some()
        && latest_game_in_series(PeerRole::Guest, link, store).is_none()
}

/// The latest stored game of this link's series in which this machine has this role.
fn latest_game_in_series(role: PeerRole, link: &InviteLink, store: &Store) -> Option<StoredGame> {
    let series_id = PeerIdentity::generate(role, PlayerName::default(), link.clone()).series_id();
    store.games_in_series(series_id).into_iter().next()
}

impl ConnectRequest {
    /// Opens the connection, without waiting for the friend. `name` is the one that this side goes by.
    pub fn connect(
        self,
        name: PlayerName,
        chosen_seed: Option<Seed>,
        store: &Store,
    ) -> Result<Connection, ConnectError> {
        let saver = GameSaver::for_friend_game(store, chosen_seed);
        match self {
            Self::Host(options) => host(options, name, saver),
            Self::Join(link) => join_by_link(link, name, saver, store),
            Self::JoinNearby(game) => join_nearby(game, name, saver),
        }
    }
}

/// Hosts the first game of a new series.
fn host(options: HostOptions, name: PlayerName, saver: GameSaver) -> Result<Connection, ConnectError> {
    check_capacity(&options.rules.fleet_rules)?;

    let server = options.server.resolve()?;
    let link = InviteLink::with_random_secret(server.address.clone());
    let identity = PeerIdentity {
        listen: server.listen_addr(),
        ..PeerIdentity::generate(PeerRole::Host, name, link)
    };

    let first = match options.first {
        FirstShot::You => Some(PeerRole::Host),
        FirstShot::Opponent => Some(PeerRole::Guest),
        FirstShot::Random => None,
    };
    let terms = GameTerms {
        rules: options.rules,
        first,
        game: 0,
        score: [0; 2],
    };

    let parts = ConnectionParts {
        saver,
        server: server.embedded,
        series_lock: None,
    };
    Ok(Connection::open(Peer::host(identity, terms), parts)?)
}

/// Joins the series that the link invites to, or resumes it if this machine has joined it before.
fn join_by_link(
    link: InviteLink,
    name: PlayerName,
    saver: GameSaver,
    store: &Store,
) -> Result<Connection, ConnectError> {
    if is_own_invitation(&link, store) {
        return Err(ConnectError::OwnInvitation);
    }
    let is_leaving_page = redirect_to_host_page(&link);
    if is_leaving_page {
        return Err(ConnectError::RedirectedToHostPage);
    }
    // It may be a game that is under way, whose host has sent its new address.
    if let Some(game) = latest_game_in_series(PeerRole::Guest, &link, store) {
        return resume(game, Some(ServerChoice::Via(link.address)), store);
    }

    let identity = PeerIdentity::generate(PeerRole::Guest, name, link);
    let series_lock = store
        .try_lock_series(identity.series_id())
        .ok_or(ConnectError::AlreadyOpen)?;
    let parts = ConnectionParts {
        saver,
        server: None,
        series_lock: Some(series_lock),
    };
    Ok(Connection::open(Peer::join(identity), parts)?)
}

/// Asks to join a game that was announced on the local network.
fn join_nearby(game: NearbyGame, name: PlayerName, saver: GameSaver) -> Result<Connection, ConnectError> {
    // The announced secret stands in for the link's, until the host admits this guest and sends the real one.
    let link = InviteLink {
        address: game.address,
        secret: game.announced_secret,
    };
    let mut peer = Peer::join(PeerIdentity::generate(PeerRole::Guest, name, link));
    peer.start_nearby_admission(game.announced_secret);

    let parts = ConnectionParts {
        saver,
        server: None,
        series_lock: None,
    };
    Ok(Connection::open(peer, parts)?)
}

/// Reconnects a stored game with a friend. It uses the same server as before, unless `new_server` names another.
pub fn resume(game: StoredGame, new_server: Option<ServerChoice>, store: &Store) -> Result<Connection, ConnectError> {
    let mut saved_game = game.state.saved_net_game().ok_or(ConnectError::Tampered)?.clone();
    let series_lock = store
        .try_lock_series(saved_game.identity.series_id())
        .ok_or(ConnectError::AlreadyOpen)?;

    let server = match new_server {
        Some(choice) => choice.resolve()?,
        None => same_server_as_before(&saved_game.identity)?,
    };
    saved_game.identity.address = server.address.clone();
    saved_game.identity.listen = server.listen_addr();

    let earlier_games = earlier_games_in_series(&saved_game, store);
    let peer = Peer::resume(&saved_game, earlier_games).ok_or(ConnectError::Tampered)?;

    let mut saver = GameSaver::resume(store, game.header, game.file);
    // In a browser a chosen seed came from a link, so its sender could work out the next random fleet.
    if cfg!(target_family = "wasm") && saver.header.has_chosen_seed() {
        saver.header.seed = Seed(rand::random());
    }

    let parts = ConnectionParts {
        saver,
        server: server.embedded,
        series_lock: Some(series_lock),
    };
    Ok(Connection::open(peer, parts)?)
}

/// The server that a stored game used. If that was this machine, it listens again, on the same port if it can.
fn same_server_as_before(identity: &PeerIdentity) -> Result<ResolvedServer, ListenError> {
    let Some(listen_addr) = identity.listen else {
        return Ok(ResolvedServer::elsewhere(identity.address.clone()));
    };
    let server = bind_or_any_port(listen_addr, BIND_ATTEMPTS)?;

    // The link that was sent stays as it is, if this machine still has that address.
    let sent_link_works = server
        .networks()
        .iter()
        .any(|network| network.address == identity.address);
    if sent_link_works {
        Ok(ResolvedServer {
            address: identity.address.clone(),
            embedded: Some(server),
        })
    } else {
        Ok(ResolvedServer::on_this_machine(server))
    }
}

/// The stored games that came before this one in its series, latest first.
fn earlier_games_in_series(current: &SavedNetGame, store: &Store) -> Vec<SavedNetGame> {
    // The first game has none, and looking for them would read every stored game.
    if current.terms.game == 0 {
        return Vec::new();
    }
    let series = store.games_in_series(current.identity.series_id());
    series
        .iter()
        .filter_map(|game| game.state.saved_net_game())
        .filter(|other| other.terms.game < current.terms.game)
        .cloned()
        .collect()
}
