//! The sockets: the server, a side's connections to it, and finding games nearby. A browser has only the connections.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

use super::link::{Secret, ServerAddress};
use super::player_text::PlayerName;
use crate::rules::options::BattleRules;
#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
use std::io;
use std::net::SocketAddr;

#[derive(Debug, thiserror::Error)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub enum ListenError {
    #[error("port {} is in use. Close the program that has it, or choose another with --listen {}", .0.port(), SocketAddr::new(.0.ip(), 0))]
    InUse(SocketAddr),
    #[error("{0} cannot be listened on: {1}. Give one of this machine's own addresses, and a port above 1023")]
    Refused(SocketAddr, io::Error),
    #[error("a page cannot host by itself. Give the address of a server, or host from the game on a computer")]
    InBrowser,
}

#[derive(Debug, thiserror::Error)]
#[error("games nearby cannot be looked for ({0}). Ask your friend for the link")]
pub struct LanDiscoveryError(pub String);

/// One of the networks on which a server can be reached.
#[derive(Clone, Debug, PartialEq)]
pub struct ReachableNetwork {
    /// The system's name for the interface, such as `Wi-Fi` or `eth0`.
    pub interface_name: String,
    pub address: ServerAddress,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NearbyGame {
    pub host_name: PlayerName,
    /// `None` if they are a later version's.
    pub rules: Option<BattleRules>,
    pub address: ServerAddress,
    pub announced_secret: Secret,
}
