//! A page can neither listen nor look around its network, so here the types for those have no values.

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
    #[wasm_bindgen(js_name = ownServer)]
    fn own_server() -> Option<String>;
    /// Whether the page came from another player's game, and so cannot be loaded again once that is closed.
    #[wasm_bindgen(js_name = isFromAHost)]
    pub fn is_page_from_a_host() -> bool;
    #[wasm_bindgen(js_name = leaveIfOutOfReach)]
    fn leave_if_out_of_reach(link: &str) -> bool;
}

/// `None` if the page came from a host that has only files.
pub fn page_server_address() -> Option<ServerAddress> {
    own_server()?.parse().ok()
}

/// An https page may not reach a plain-http host, so it goes to the host's own page. Returns whether it is going.
pub fn redirect_to_host_page(link: &InviteLink) -> bool {
    leave_if_out_of_reach(&link.to_string())
}

pub fn reachable_networks(_: SocketAddr) -> Vec<ReachableNetwork> {
    Vec::new()
}

pub struct RelayServer {
    pub listen_addr: SocketAddr,
    never: Infallible,
}

impl RelayServer {
    pub fn bind(_: SocketAddr) -> Result<Self, ListenError> {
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

pub enum LanAnnouncement {}

impl LanAnnouncement {
    pub fn start(_: SocketAddr, _: Secret, _: PlayerName, _: &BattleRules) -> Option<Self> {
        None
    }
}

pub enum LanBrowser {}

impl LanBrowser {
    pub fn start(_: impl Fn()) -> Result<Self, LanDiscoveryError> {
        Err(LanDiscoveryError("a page may not".into()))
    }

    pub fn games(&self) -> Vec<NearbyGame> {
        match *self {}
    }
}
