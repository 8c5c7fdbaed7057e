mod nearby;
mod networks;
mod quota;
mod rooms;
mod server;
pub mod site;
mod sockets;

use crate::net::link::{Address, Link};
pub use nearby::{Announcement, Lookout};
pub use networks::networks;
pub use server::Server;
pub use sockets::Sockets;

/// Only a page has come from a server.
pub fn server_of_the_page() -> Option<Address> {
    None
}

pub fn is_page_from_a_host() -> bool {
    false
}

/// A program can follow any link itself.
pub fn hand_over(_: &Link) -> bool {
    false
}
