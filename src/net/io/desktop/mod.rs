mod lan_discovery;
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

/// Only a page has come from a server.
pub fn page_server_address() -> Option<ServerAddress> {
    None
}

pub fn is_page_from_a_host() -> bool {
    false
}

/// A program can follow any link itself.
pub fn redirect_to_host_page(_: &InviteLink) -> bool {
    false
}
