//! Battle between two machines. `docs/protocol.md` describes what goes over the wire.
//!
//! Only `io/` touches the network. The rest is a state machine, [`party::Party`]: what a socket heard goes in, and what
//! to send and what happened come out.

mod address;
pub mod admission;
pub mod bytes;
mod channel;
pub mod chat;
pub mod cheat;
pub mod error;
mod fleet_search;
mod frame;
pub mod io;
pub mod letter;
pub mod link;
pub mod net_game;
pub mod peer;
pub mod player_text;
pub mod relay;
pub mod saved_net_game;
pub mod seal;
#[cfg(test)]
mod tests;
