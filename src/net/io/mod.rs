//! All the code that touches the network: a side's sockets, the relay server, and finding games on the local network.
//!
//! `desktop/` and `browser/` export the same names. A browser has only the sockets, and stand-ins for the rest.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

use super::link::{Secret, ServerAddress};
use super::player_text::PlayerName;
use crate::rules::options::BattleRules;
#[cfg(target_family = "wasm")]
use browser as platform;
#[cfg(not(target_family = "wasm"))]
use desktop as platform;
#[cfg(not(target_family = "wasm"))]
pub use desktop::site;
pub use platform::{
    LanAnnouncement, LanBrowser, RelayServer, RoomSockets, is_page_from_a_host, page_server_address,
    reachable_networks, redirect_to_host_page,
};
use std::io;
use std::net::SocketAddr;

/// Why a relay server could not start listening.
#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    #[error("port {} is in use. Close the program that has it, or choose another with --listen {}", .0.port(), SocketAddr::new(.0.ip(), 0))]
    InUse(SocketAddr),
    /// The system refused for any other reason.
    #[error("{0} cannot be listened on: {1}. Give one of this machine's own addresses, and a port above 1023")]
    Refused(SocketAddr, io::Error),
    #[error("a page cannot host by itself. Give the address of a server, or host from the game on a computer")]
    InBrowser,
}

/// The error when the local network cannot be searched for games. It holds the cause.
#[derive(Debug, thiserror::Error)]
#[error("games nearby cannot be looked for ({0}). Ask your friend for the link")]
pub struct LanDiscoveryError(pub String);

/// One of the networks on which a server on this machine can be reached.
#[derive(Clone, Debug, PartialEq)]
pub struct ReachableNetwork {
    /// The system's name for the interface, such as `Wi-Fi` or `eth0`.
    pub interface_name: String,
    /// The server's address on this network.
    pub address: ServerAddress,
}

/// A game that a host has announced on the local network.
#[derive(Clone, Debug, PartialEq)]
pub struct NearbyGame {
    /// The name of the host's player.
    pub host_name: PlayerName,
    /// The game's rules, or `None` if they could not be parsed, as when they are a later version's.
    pub rules: Option<BattleRules>,
    /// The address of the host's embedded server.
    pub address: ServerAddress,
    /// What stands in for the link's secret in the nearby room.
    pub announced_secret: Secret,
}
