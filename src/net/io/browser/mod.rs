//! Networking in a browser.
//!
//! A page can open sockets, but it can neither listen nor search its network. The types for those jobs exist here so that
//! their callers compile, but no value of them can be made.

mod sockets;

use super::{LanDiscoveryError, ListenError, NearbyGame, ReachableNetwork};
use crate::net::link::{InviteLink, Secret, ServerAddress};
use crate::net::player_text::PlayerName;
use crate::rules::options::BattleRules;
pub use sockets::RoomSockets;
use std::convert::Infallible;
use std::net::SocketAddr;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    /// The URL of the page's folder, if the server that the page came from has rooms.
    #[wasm_bindgen(js_name = ownServer)]
    fn page_server_url() -> Option<String>;

    /// Whether the page came from another player's game, and so cannot be loaded again once that is closed.
    #[wasm_bindgen(js_name = isFromAHost)]
    pub fn is_page_from_a_host() -> bool;

    /// Navigates to the link if it is http and this page is https. Returns whether it did.
    #[wasm_bindgen(js_name = leaveIfOutOfReach)]
    fn navigate_if_unreachable(link: &str) -> bool;
}

/// The address of the relay server that this page came from, or `None` if it came from a site that only serves files.
pub fn page_server_address() -> Option<ServerAddress> {
    page_server_url()?.parse().ok()
}

/// Leaves for the host's own page if this page cannot follow the link, and returns whether it is leaving. A browser does
/// not let an https page open a socket to a plain http host.
pub fn redirect_to_host_page(link: &InviteLink) -> bool {
    navigate_if_unreachable(&link.to_string())
}

/// Always empty, since a page has no server to be reached.
pub fn reachable_networks(_listen_addr: SocketAddr) -> Vec<ReachableNetwork> {
    Vec::new()
}

/// A stand-in for the desktop's relay server. [`Self::bind`] always fails.
pub struct RelayServer {
    pub listen_addr: SocketAddr,
    /// This type has no values. Matching on it tells the compiler that a method is never called.
    never: Infallible,
}

impl RelayServer {
    pub fn bind(_requested_addr: SocketAddr) -> Result<Self, ListenError> {
        Err(ListenError::InBrowser)
    }

    pub fn has_site(&self) -> bool {
        match self.never {}
    }

    pub fn external_address(&self) -> ServerAddress {
        match self.never {}
    }

    pub fn networks(&self) -> Vec<ReachableNetwork> {
        match self.never {}
    }

    pub fn local_address(&self) -> ServerAddress {
        match self.never {}
    }
}

/// A stand-in for the desktop's announcement of a game on the local network. [`Self::start`] always fails.
pub enum LanAnnouncement {}

impl LanAnnouncement {
    pub fn start(
        _listen_addr: SocketAddr,
        _announced_secret: Secret,
        _host_name: PlayerName,
        _rules: &BattleRules,
    ) -> Option<Self> {
        None
    }
}

/// A stand-in for the desktop's search for games on the local network. [`Self::start`] always fails.
pub enum LanBrowser {}

impl LanBrowser {
    pub fn start(_on_change: impl Fn()) -> Result<Self, LanDiscoveryError> {
        Err(LanDiscoveryError("a page may not".into()))
    }

    pub fn games(&self) -> Vec<NearbyGame> {
        match *self {}
    }
}
