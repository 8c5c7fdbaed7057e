//! The secrets in a game with a friend that let their holder take this side's seat.

use crate::net::bytes::{Bytes, Hash};
use crate::net::papers::Identity;
use crate::position::Position;
use std::sync::Arc;

/// What stands for a key that has been removed.
const NO_KEY: Hash = Bytes([0; 32]);

/// False for a game that was imported after its series was settled, and for any game at one machine.
pub fn has_seat(position: &Position) -> bool {
    position.papers().is_some_and(|papers| papers.identity.key != NO_KEY)
}

/// The game can still be counted and reviewed afterwards, but its series cannot go on.
pub fn remove_seat(position: &mut Position) {
    if let Some(identity) = identity_mut(position) {
        identity.key = NO_KEY;
        identity.secret.0.fill(0);
    }
}

/// Gives a copy of a game the seat that another copy of it holds, if it has none.
pub fn inherit_seat(heir: &mut Position, holder: &Position) {
    if !has_seat(heir)
        && let Some(papers) = holder.papers()
        && let Some(identity) = identity_mut(heir)
    {
        identity.key = papers.identity.key;
        identity.secret = papers.identity.secret;
    }
}

fn identity_mut(position: &mut Position) -> Option<&mut Identity> {
    let Position::Battle(state) = position else { return None };
    let network = state.network.as_mut()?;
    Some(&mut Arc::make_mut(&mut network.papers).identity)
}
