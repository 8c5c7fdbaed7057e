//! A Battle with a friend on another machine.
//!
//! [`ConnectRequest::connect`] opens a [`Connection`], which plays the protocol and saves the game by itself. A front
//! end sends the player's moves through it, reads its newest [`ConnectionSnapshot`], and learns what has changed from a
//! [`FriendEventTracker`].

mod connection;
mod embedded_server;
mod events;
mod snapshot;
mod start;
#[cfg(test)]
mod tests;

pub use connection::Connection;
pub use embedded_server::{LanAnnounceError, LanVisibility};
pub use events::{FriendEvent, FriendEventTracker};
pub use snapshot::ConnectionSnapshot;
pub use start::{ConnectError, ConnectRequest, HostOptions, ServerChoice, is_own_invitation, resume};
