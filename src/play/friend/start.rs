//! Hosting, joining and coming back. These may read every stored game, so a window does them off its own thread.

use super::line::{Fittings, Line};
use crate::net::io::{ListenError, NearbyGame, Server, hand_over, server_of_the_page};
use crate::net::letter::{Role, Terms};
use crate::net::link::{Address, Link};
use crate::net::names::Name;
use crate::net::papers::{Identity, Papers};
use crate::net::party::Party;
use crate::net::relay::USUAL_PORT;
use crate::play::journal::Journal;
use crate::position::First;
use crate::rules::dice::Seed;
use crate::rules::options::BattleRules;
use crate::rules::packing::{NoFit, check_room};
use crate::store::Store;
use crate::store::games::StoredGame;
use crate::store::settings::Settings;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

/// A game that has just been closed takes a moment to let go of its port.
const TRIES: usize = 10;
const BETWEEN_TRIES: Duration = Duration::from_millis(80);

#[derive(Clone, Debug, PartialEq)]
pub enum Meeting {
    Host(Hosting),
    Join(Link),
    Knock(NearbyGame),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hosting {
    pub rules: BattleRules,
    pub first: First,
    pub venue: Venue,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Venue {
    /// This machine is the server, on every network that it has: on the usual port, or else on a free one. In a
    /// browser, it is the server that the page came from.
    Here,
    Listen(SocketAddr),
    Via(Address),
}

#[derive(Debug, thiserror::Error)]
pub enum FriendError {
    #[error(transparent)]
    NoFit(#[from] NoFit),
    #[error(transparent)]
    Listen(#[from] ListenError),
    #[error("this game is being played in another window or terminal. Go on there, or close that one first")]
    InPlay,
    #[error("this is your own invitation, and following it would take your friend's seat. Send it to them")]
    OwnInvitation,
    #[error("this game's record of its messages has been changed, so it cannot go on. Host another")]
    Tampered,
    #[error("this page may not reach a plain-http host, so the host's own page is being opened")]
    HandedOver,
    #[error("the network cannot be used: {0}")]
    System(#[from] io::Error),
}

impl Venue {
    pub fn in_settings(settings: &Settings) -> Self {
        settings.via.clone().map(Self::Via).or(settings.listen.map(Self::Listen)).unwrap_or(Self::Here)
    }
}

fn bind_or_any_port(wanted: SocketAddr, tries: usize) -> Result<Server, ListenError> {
    match Server::bind(wanted) {
        Err(ListenError::InUse(_)) if tries > 1 => {
            std::thread::sleep(BETWEEN_TRIES);
            bind_or_any_port(wanted, tries - 1)
        }
        Err(ListenError::InUse(_)) => Server::bind(SocketAddr::new(wanted.ip(), 0)),
        bound => bound,
    }
}

/// Whether a game in this store is hosted by that link. One that is stored as its guest too may be gone back to.
pub fn is_own_invitation(link: &Link, store: &Store) -> bool {
    latest_game(Role::Host, link, store).is_some() && latest_game(Role::Guest, link, store).is_none()
}

fn latest_game(role: Role, link: &Link, store: &Store) -> Option<StoredGame> {
    let series = Identity::fresh(role, Name::default(), link.clone()).series();
    store.series(series).into_iter().next()
}

impl Meeting {
    pub fn begin(self, name: Name, seed: Option<Seed>, store: &Store) -> Result<Line, FriendError> {
        let journal = Journal::with_friend(store, seed);
        match self {
            Self::Host(hosting) => hosting.begin(name, journal),
            Self::Join(link) if is_own_invitation(&link, store) => Err(FriendError::OwnInvitation),
            Self::Join(link) if hand_over(&link) => Err(FriendError::HandedOver),
            Self::Join(link) => {
                // It may be a game that is under way, whose host has sent its new address.
                if let Some(game) = latest_game(Role::Guest, &link, store) {
                    return resume(game, Some(Venue::Via(link.address)), store);
                }
                let identity = Identity::fresh(Role::Guest, name, link);
                let claim = Some(store.claim(identity.series()).ok_or(FriendError::InPlay)?);
                Ok(Line::open(Party::join(identity), Fittings { journal, server: None, claim })?)
            }
            Self::Knock(NearbyGame { address, door, .. }) => {
                let mut party = Party::join(Identity::fresh(Role::Guest, name, Link { address, secret: door }));
                party.use_nearby_door(door);
                Ok(Line::open(party, Fittings { journal, server: None, claim: None })?)
            }
        }
    }
}

impl Hosting {
    fn begin(self, name: Name, journal: Journal) -> Result<Line, FriendError> {
        check_room(&self.rules.waters)?;
        let (address, server) = self.venue.open()?;
        let link = Link::fresh(address);
        let identity =
            Identity { listen: server.as_ref().map(|server| server.socket), ..Identity::fresh(Role::Host, name, link) };
        let first = match self.first {
            First::You => Some(Role::Host),
            First::Opponent => Some(Role::Guest),
            First::Random => None,
        };
        let party = Party::host(identity, Terms { rules: self.rules, first, game: 0, score: [0; 2] });
        Ok(Line::open(party, Fittings { journal, server, claim: None })?)
    }
}

impl Venue {
    fn open(self) -> Result<(Address, Option<Server>), ListenError> {
        let server = match self {
            Self::Via(address) => return Ok((address, None)),
            Self::Listen(socket) => Server::bind(socket)?,
            Self::Here if let Some(address) = server_of_the_page() => return Ok((address, None)),
            Self::Here => bind_or_any_port((Ipv4Addr::UNSPECIFIED, USUAL_PORT).into(), 1)?,
        };
        Ok((server.address(), Some(server)))
    }
}

/// Takes up a stored game where it was, unless it is given somewhere else.
pub fn resume(game: StoredGame, moved_to: Option<Venue>, store: &Store) -> Result<Line, FriendError> {
    let mut papers = game.position.papers().ok_or(FriendError::Tampered)?.clone();
    let series = papers.identity.series();
    let claim = store.claim(series).ok_or(FriendError::InPlay)?;
    let (address, server) = match (moved_to, papers.identity.listen) {
        (Some(venue), _) => venue.open()?,
        (None, None) => (papers.identity.address.clone(), None),
        (None, Some(socket)) => {
            let server = bind_or_any_port(socket, TRIES)?;
            // The link that was sent stays as it is, if this machine still has that address.
            let sent = &papers.identity.address;
            let still_works = server.networks().iter().any(|network| network.address == *sent);
            (if still_works { sent.clone() } else { server.address() }, Some(server))
        }
    };
    (papers.identity.address, papers.identity.listen) = (address, server.as_ref().map(|server| server.socket));

    let is_earlier = |other: &Papers| other.terms.game < papers.terms.game;
    let stored = if papers.terms.game > 0 { store.series(series) } else { Vec::new() };
    let earlier = stored.iter().filter_map(|game| game.position.papers().cloned()).filter(is_earlier).collect();
    let party = Party::resume(&papers, earlier).ok_or(FriendError::Tampered)?;
    let mut journal = Journal::resume(store, game.header, game.file);
    // In a browser a chosen seed came from a link, so its sender could work out the next random fleet.
    if cfg!(target_family = "wasm") && journal.header.has_chosen_seed() {
        journal.header.seed = Seed(rand::random());
    }
    Ok(Line::open(party, Fittings { journal, server, claim: Some(claim) })?)
}
