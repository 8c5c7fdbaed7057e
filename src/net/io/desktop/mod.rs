mod nearby;
mod rooms;
mod server;
pub mod site;
mod sockets;

use crate::net::link::{Address, Link};
pub use nearby::{Announcement, Lookout};
pub use server::Server;
pub use sockets::Sockets;

/// Only a page has come from a server.
pub fn server_of_the_page() -> Option<Address> {
    None
}

/// A program can follow any link itself.
pub fn hand_over(_: &Link) -> bool {
    false
}
