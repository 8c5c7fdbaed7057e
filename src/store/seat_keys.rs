//! The secrets in a game with a friend that let their holder take this side's seat.

use crate::net::bytes::{ByteArray, Bytes32};
use crate::net::saved_net_game::PeerIdentity;
use crate::state::GameState;
use std::sync::Arc;

/// What stands for a key that has been removed.
const NO_KEY: Bytes32 = ByteArray([0; 32]);

/// False for a game that was imported after its series was settled, and for any game at one machine.
pub fn has_seat_key(position: &GameState) -> bool {
    position
        .saved_net_game()
        .is_some_and(|papers| papers.identity.key != NO_KEY)
}

/// The game can still be counted and reviewed afterwards, but its series cannot go on.
pub fn remove_seat_key(position: &mut GameState) {
    if let Some(identity) = identity_mut(position) {
        identity.key = NO_KEY;
        identity.secret.0.fill(0);
    }
}

/// Gives a copy of a game the seat that another copy of it holds, if it has none.
pub fn copy_seat_key_if_missing(heir: &mut GameState, holder: &GameState) {
    if !has_seat_key(heir)
        && let Some(papers) = holder.saved_net_game()
        && let Some(identity) = identity_mut(heir)
    {
        identity.key = papers.identity.key;
        identity.secret = papers.identity.secret;
    }
}

fn identity_mut(position: &mut GameState) -> Option<&mut PeerIdentity> {
    let GameState::Battle(state) = position else {
        return None;
    };
    let network = state.network.as_mut()?;
    Some(&mut Arc::make_mut(&mut network.papers).identity)
}
