//! Battle between two machines. `docs/protocol.md` describes what goes over the wire.
//!
//! Only [`io`] touches the network. The rest is a state machine, [`peer::Peer`]: it is given the events of its sockets
//! and the player's actions, and it gives back the messages to send and the events to show.
//!
//! The modules use these words:
//!
//! - A *side* is one player's copy of the game. Its role is *host* or *guest*. The other side's player is the *friend*.
//! - A *series* is a game and its rematches.
//! - A *letter* is one numbered message of a game, such as a volley or its answer. A game is the list of its letters.
//! - A side's *log* holds its letters for the whole series. A *carrier* moves letters between the two sides' logs.
//! - A *seal* is the set of hashes by which a side commits to its fleet without showing it.
//! - The *relay server* has *rooms*. Each room has one *seat* for each role, and forwards messages between the two.
//! - A *channel* is an encrypted session between the two seats of a room, and a *frame* is one message on it.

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
mod letter_log;
pub mod link;
mod link_error;
pub mod net_game;
pub mod peer;
pub mod player_text;
pub mod relay;
pub mod saved_net_game;
pub mod seal;
pub mod terms;
#[cfg(test)]
mod tests;
