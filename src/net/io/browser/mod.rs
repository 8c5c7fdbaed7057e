//! A page can neither listen nor look around its network, so here the types for those have no values.

mod sockets;

use super::{ListenError, NearbyGame, Network, NoDiscovery};
use crate::net::link::{Address, Link, Secret};
use crate::net::names::Name;
use crate::rules::options::BattleRules;
pub use sockets::Sockets;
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
pub fn server_of_the_page() -> Option<Address> {
    own_server()?.parse().ok()
}

/// An https page may not reach a plain-http host, so it goes to the host's own page. Returns whether it is going.
pub fn hand_over(link: &Link) -> bool {
    leave_if_out_of_reach(&link.to_string())
}

pub fn networks(_: SocketAddr) -> Vec<Network> {
    Vec::new()
}

pub struct Server {
    pub socket: SocketAddr,
    never: Infallible,
}

impl Server {
    pub fn bind(_: SocketAddr) -> Result<Self, ListenError> {
        Err(ListenError::InBrowser)
    }

    pub fn has_site(&self) -> bool {
        match self.never {}
    }

    pub fn address(&self) -> Address {
        match self.never {}
    }

    pub fn networks(&self) -> Vec<Network> {
        match self.never {}
    }

    pub fn own_address(&self) -> Address {
        match self.never {}
    }
}

pub enum Announcement {}

impl Announcement {
    pub fn start(_: SocketAddr, _: Secret, _: Name, _: &BattleRules) -> Option<Self> {
        None
    }
}

pub enum Lookout {}

impl Lookout {
    pub fn start(_: impl Fn()) -> Result<Self, NoDiscovery> {
        Err(NoDiscovery("a page may not".into()))
    }

    pub fn games(&self) -> Vec<NearbyGame> {
        match *self {}
    }
}
