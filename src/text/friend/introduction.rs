//! What a guest is told before placing its fleet.

use crate::net::letter::PeerRole;
use crate::net::saved_net_game::SavedNetGame;
use crate::play::friend::ConnectionSnapshot;
use crate::rules::options::{ShipSpacing, TurnRule};
use crate::text::console::{Console, ExitReason};

/// A host chose them, and a guest in a rematch knows them.
pub fn print_host_rules(view: &ConnectionSnapshot, console: &mut Console) -> Result<(), ExitReason> {
    let Some(SavedNetGame { terms, .. }) = view.saved_game() else {
        return Ok(());
    };
    if view.role == PeerRole::Host || terms.game > 0 {
        return Ok(());
    }
    let (host, waters) = (view.friend_name(), &terms.rules.fleet_rules);
    let spacing = match waters.spacing {
        ShipSpacing::Touching => "Ships may touch.",
        ShipSpacing::Apart => "Ships may not touch, even at a corner.",
    };
    let turn = match terms.rules.turn {
        TurnRule::Single => "Each side fires one shot in turn.",
        TurnRule::Extra => "A hit earns another shot.",
        TurnRule::Salvo => "Each side fires one shot for each of its ships afloat.",
    };
    let first = match terms.first {
        None => "A toss decides who begins.".into(),
        Some(PeerRole::Guest) => "You begin.".into(),
        Some(PeerRole::Host) => format!("{host} begins."),
    };
    let (size, lengths) = (waters.size, &waters.lengths);
    console.queue_terminal_note(format_args!(
        "{host}'s rules: a board of {size}, and ships of length {lengths}."
    ))?;
    console.queue_terminal_note(format_args!("{spacing} {turn} {first}"))
}
