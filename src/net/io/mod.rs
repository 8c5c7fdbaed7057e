//! The sockets: the server, a side's connections to it, and finding games nearby.

pub mod nearby;
mod rooms;
pub mod server;
pub mod sockets;
