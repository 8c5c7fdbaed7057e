//! The description of the host's rules that a guest is given before placing its fleet.

use crate::net::terms::PeerRole;
use crate::play::friend::ConnectionSnapshot;
use crate::rules::options::{ShipSpacing, TurnRule};
use crate::text::ExitReason;
use crate::text::console::Console;

/// Queues the rules as notes for a terminal. It does nothing for a host, who chose them, or in a rematch, where the
/// guest knows them.
pub fn queue_host_rules(snapshot: &ConnectionSnapshot, console: &mut Console) -> Result<(), ExitReason> {
    let Some(saved_game) = snapshot.saved_game() else {
        return Ok(());
    };
    let terms = &saved_game.terms;
    let is_rematch = terms.game > 0;
    if snapshot.role == PeerRole::Host || is_rematch {
        return Ok(());
    }

    let host = snapshot.friend_name();
    let fleet_rules = &terms.rules.fleet_rules;
    console.queue_terminal_note(format_args!(
        "{host}'s rules: a board of {}, and ships of length {}.",
        fleet_rules.size, fleet_rules.lengths
    ))?;

    let spacing = match fleet_rules.spacing {
        ShipSpacing::Touching => "Ships may touch.",
        ShipSpacing::Apart => "Ships may not touch, even at a corner.",
    };
    let turn_rule = match terms.rules.turn {
        TurnRule::Single => "Each side fires one shot in turn.",
        TurnRule::Extra => "A hit earns another shot.",
        TurnRule::Salvo => "Each side fires one shot for each of its ships afloat.",
    };
    let who_begins = match terms.first {
        None => "A toss decides who begins.".into(),
        Some(PeerRole::Guest) => "You begin.".into(),
        Some(PeerRole::Host) => format!("{host} begins."),
    };
    console.queue_terminal_note(format_args!("{spacing} {turn_rule} {who_begins}"))
}
