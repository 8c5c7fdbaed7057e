//! Hosting, joining and coming back. These may read every stored game, so a window does them off its own thread.

use super::connection::{Connection, ConnectionParts};
use crate::net::io::{ListenError, NearbyGame, RelayServer, page_server_address, redirect_to_host_page};
use crate::net::letter::{GameTerms, PeerRole};
use crate::net::link::{InviteLink, ServerAddress};
use crate::net::peer::Peer;
use crate::net::player_text::PlayerName;
use crate::net::relay::DEFAULT_PORT;
use crate::net::saved_net_game::{PeerIdentity, SavedNetGame};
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

/// A game that has just been closed takes a moment to let go of its port.
const BIND_ATTEMPTS: usize = 10;
const BIND_RETRY_DELAY: Duration = Duration::from_millis(80);

#[derive(Clone, Debug, PartialEq)]
pub enum ConnectRequest {
    Host(HostOptions),
    Join(InviteLink),
    JoinNearby(NearbyGame),
}

#[derive(Clone, Debug, PartialEq)]
pub struct HostOptions {
    pub rules: BattleRules,
    pub first: FirstShot,
    pub server: ServerChoice,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ServerChoice {
    /// This machine is the server, on every network that it has: on the usual port, or else on a free one. In a
    /// browser, it is the server that the page came from.
    Automatic,
    Listen(SocketAddr),
    Via(ServerAddress),
}

#[derive(Debug, thiserror::Error)]
pub enum ConnectError {
    #[error(transparent)]
    NoFit(#[from] FleetFitError),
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

impl ServerChoice {
    pub fn from_settings(settings: &Settings) -> Self {
        settings
            .via
            .clone()
            .map(Self::Via)
            .or(settings.listen.map(Self::Listen))
            .unwrap_or(Self::Automatic)
    }
}

fn bind_or_any_port(wanted: SocketAddr, tries: usize) -> Result<RelayServer, ListenError> {
    match RelayServer::bind(wanted) {
        Err(ListenError::InUse(_)) if tries > 1 => {
            std::thread::sleep(BIND_RETRY_DELAY);
            bind_or_any_port(wanted, tries - 1)
        }
        Err(ListenError::InUse(_)) => RelayServer::bind(SocketAddr::new(wanted.ip(), 0)),
        bound => bound,
    }
}

/// Whether a game in this store is hosted by that link. One that is stored as its guest too may be gone back to.
pub fn is_own_invitation(link: &InviteLink, store: &Store) -> bool {
    latest_game_in_series(PeerRole::Host, link, store).is_some()
        && latest_game_in_series(PeerRole::Guest, link, store).is_none()
}

fn latest_game_in_series(role: PeerRole, link: &InviteLink, store: &Store) -> Option<StoredGame> {
    let series = PeerIdentity::generate(role, PlayerName::default(), link.clone()).series_id();
    store.games_in_series(series).into_iter().next()
}

impl ConnectRequest {
    pub fn connect(self, name: PlayerName, seed: Option<Seed>, store: &Store) -> Result<Connection, ConnectError> {
        let journal = GameSaver::for_friend_game(store, seed);
        match self {
            Self::Host(hosting) => hosting.start_hosting(name, journal),
            Self::Join(link) if is_own_invitation(&link, store) => Err(ConnectError::OwnInvitation),
            Self::Join(link) if redirect_to_host_page(&link) => Err(ConnectError::RedirectedToHostPage),
            Self::Join(link) => {
                // It may be a game that is under way, whose host has sent its new address.
                if let Some(game) = latest_game_in_series(PeerRole::Guest, &link, store) {
                    return resume(game, Some(ServerChoice::Via(link.address)), store);
                }
                let identity = PeerIdentity::generate(PeerRole::Guest, name, link);
                let claim = Some(
                    store
                        .try_lock_series(identity.series_id())
                        .ok_or(ConnectError::AlreadyOpen)?,
                );
                Ok(Connection::open(
                    Peer::join(identity),
                    ConnectionParts {
                        journal,
                        server: None,
                        series_lock: claim,
                    },
                )?)
            }
            Self::JoinNearby(NearbyGame {
                address,
                announced_secret: door,
                ..
            }) => {
                let mut party = Peer::join(PeerIdentity::generate(
                    PeerRole::Guest,
                    name,
                    InviteLink { address, secret: door },
                ));
                party.start_nearby_admission(door);
                Ok(Connection::open(
                    party,
                    ConnectionParts {
                        journal,
                        server: None,
                        series_lock: None,
                    },
                )?)
            }
        }
    }
}

impl HostOptions {
    fn start_hosting(self, name: PlayerName, journal: GameSaver) -> Result<Connection, ConnectError> {
        check_capacity(&self.rules.fleet_rules)?;
        let (address, server) = self.server.resolve()?;
        let link = InviteLink::with_random_secret(address);
        let identity = PeerIdentity {
            listen: server.as_ref().map(|server| server.listen_addr),
            ..PeerIdentity::generate(PeerRole::Host, name, link)
        };
        let first = match self.first {
            FirstShot::You => Some(PeerRole::Host),
            FirstShot::Opponent => Some(PeerRole::Guest),
            FirstShot::Random => None,
        };
        let party = Peer::host(
            identity,
            GameTerms {
                rules: self.rules,
                first,
                game: 0,
                score: [0; 2],
            },
        );
        Ok(Connection::open(
            party,
            ConnectionParts {
                journal,
                server,
                series_lock: None,
            },
        )?)
    }
}

impl ServerChoice {
    fn resolve(self) -> Result<(ServerAddress, Option<RelayServer>), ListenError> {
        let server = match self {
            Self::Via(address) => return Ok((address, None)),
            Self::Listen(socket) => RelayServer::bind(socket)?,
            Self::Automatic if let Some(address) = page_server_address() => return Ok((address, None)),
            Self::Automatic => bind_or_any_port((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(), 1)?,
        };
        Ok((server.external_address(), Some(server)))
    }
}

/// Takes up a stored game where it was, unless it is given somewhere else.
pub fn resume(game: StoredGame, moved_to: Option<ServerChoice>, store: &Store) -> Result<Connection, ConnectError> {
    let mut papers = game.state.saved_net_game().ok_or(ConnectError::Tampered)?.clone();
    let series = papers.identity.series_id();
    let claim = store.try_lock_series(series).ok_or(ConnectError::AlreadyOpen)?;
    let (address, server) = match (moved_to, papers.identity.listen) {
        (Some(venue), _) => venue.resolve()?,
        (None, None) => (papers.identity.address.clone(), None),
        (None, Some(socket)) => {
            let server = bind_or_any_port(socket, BIND_ATTEMPTS)?;
            // The link that was sent stays as it is, if this machine still has that address.
            let sent = &papers.identity.address;
            let still_works = server.networks().iter().any(|network| network.address == *sent);
            (
                if still_works {
                    sent.clone()
                } else {
                    server.external_address()
                },
                Some(server),
            )
        }
    };
    (papers.identity.address, papers.identity.listen) = (address, server.as_ref().map(|server| server.listen_addr));

    let is_earlier = |other: &SavedNetGame| other.terms.game < papers.terms.game;
    let stored = if papers.terms.game > 0 {
        store.games_in_series(series)
    } else {
        Vec::new()
    };
    let earlier = stored
        .iter()
        .filter_map(|game| game.state.saved_net_game().cloned())
        .filter(is_earlier)
        .collect();
    let party = Peer::resume(&papers, earlier).ok_or(ConnectError::Tampered)?;
    let mut journal = GameSaver::resume(store, game.header, game.file);
    // In a browser a chosen seed came from a link, so its sender could work out the next random fleet.
    if cfg!(target_family = "wasm") && journal.header.has_chosen_seed() {
        journal.header.seed = Seed(rand::random());
    }
    Ok(Connection::open(
        party,
        ConnectionParts {
            journal,
            server,
            series_lock: Some(claim),
        },
    )?)
}
