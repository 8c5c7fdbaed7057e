//! A Battle with a friend on another machine: starting one, keeping its line open, and telling what has happened.

mod connection;
mod embedded_server;
mod events;
mod start;
#[cfg(test)]
mod tests;

pub use connection::{Connection, ConnectionSnapshot};
pub use embedded_server::{LanAnnounceError, LanVisibility};
pub use events::{FriendEvent, FriendEventTracker};
pub use start::{ConnectError, ConnectRequest, HostOptions, ServerChoice, is_own_invitation, resume};
