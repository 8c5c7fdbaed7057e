//! Battle between two machines. `docs/protocol.md` describes what goes over the wire.
//!
//! Only `io/` touches the network. The rest is a state machine, [`party::Party`]: what a socket heard goes in, and what
//! to send and what happened come out.

mod address;
pub mod bout;
pub mod bytes;
mod channel;
pub mod chat;
pub mod cheat;
pub mod doors;
mod frame;
pub mod io;
pub mod letter;
pub mod link;
pub mod names;
pub mod papers;
pub mod party;
pub mod relay;
pub mod seal;
mod search;
#[cfg(test)]
mod tests;
pub mod trouble;
