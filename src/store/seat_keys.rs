//! The *seat key* of a game with a friend: this side's private key and the link's secret. Whoever has them can play as
//! this side.

use crate::net::bytes::{ByteArray, Bytes32};
use crate::net::saved_net_game::PeerIdentity;
use crate::state::GameState;
use std::sync::Arc;

/// The value that a file holds in place of a private key that has been removed.
const NO_KEY: Bytes32 = ByteArray([0; 32]);

/// Whether the game has its seat key. A game at one machine has none, and nor has one that was exported after its
/// series was settled.
pub fn has_seat_key(state: &GameState) -> bool {
    state
        .saved_net_game()
        .is_some_and(|net_game| net_game.identity.key != NO_KEY)
}

/// Erases the seat key, if there is one. The game can still be counted and reviewed, but its series cannot continue.
pub fn remove_seat_key(state: &mut GameState) {
    if let Some(identity) = identity_mut(state) {
        identity.key = NO_KEY;
        identity.secret.0.fill(0);
    }
}

/// Gives `target` the seat key of `source`, which is another copy of the same game, unless it has one already.
pub fn copy_seat_key_if_missing(target: &mut GameState, source: &GameState) {
    if !has_seat_key(target)
        && let Some(source_game) = source.saved_net_game()
        && let Some(identity) = identity_mut(target)
    {
        identity.key = source_game.identity.key;
        identity.secret = source_game.identity.secret;
    }
}

/// This side's identity, or `None` if the game is not with a friend.
fn identity_mut(state: &mut GameState) -> Option<&mut PeerIdentity> {
    let GameState::Battle(battle_state) = state else {
        return None;
    };
    let network = battle_state.network.as_mut()?;
    Some(&mut Arc::make_mut(&mut network.saved_game).identity)
}
