//! Networking on a desktop: a side's sockets, the relay server, and finding games on the local network.

mod lan_discovery;
mod member;
mod networks;
mod quota;
mod rooms;
mod server;
pub mod site;
mod sockets;

use crate::net::link::{InviteLink, ServerAddress};
pub use lan_discovery::{LanAnnouncement, LanBrowser};
pub use networks::reachable_networks;
pub use server::RelayServer;
pub use sockets::RoomSockets;

/// The relay server that the page came from. A desktop program is not a page, so this is always `None`.
pub fn page_server_address() -> Option<ServerAddress> {
    None
}

/// Whether the page came from another player's game. A desktop program is not a page, so this is always `false`.
pub fn is_page_from_a_host() -> bool {
    false
}

/// Does nothing and returns `false`, because a desktop program can follow any link itself.
pub fn redirect_to_host_page(_link: &InviteLink) -> bool {
    false
}
