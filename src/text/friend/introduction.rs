//! What a guest is told before placing its fleet.

use crate::net::letter::Role;
use crate::net::papers::Papers;
use crate::play::friend::View;
use crate::rules::options::{Spacing, TurnRule};
use crate::text::console::{Console, Stop};

/// A host chose them, and a guest in a rematch knows them.
pub fn tell_rules(view: &View, console: &mut Console) -> Result<(), Stop> {
    let Some(Papers { terms, .. }) = view.papers() else { return Ok(()) };
    if view.role == Role::Host || terms.game > 0 {
        return Ok(());
    }
    let (host, waters) = (view.friend(), &terms.rules.waters);
    let spacing = match waters.spacing {
        Spacing::Touching => "Ships may touch.",
        Spacing::Apart => "Ships may not touch, even at a corner.",
    };
    let turn = match terms.rules.turn {
        TurnRule::Single => "Each side fires one shot in turn.",
        TurnRule::Extra => "A hit earns another shot.",
        TurnRule::Salvo => "Each side fires one shot for each of its ships afloat.",
    };
    let first = match terms.first {
        None => "A toss decides who begins.".into(),
        Some(Role::Guest) => "You begin.".into(),
        Some(Role::Host) => format!("{host} begins."),
    };
    let (size, lengths) = (waters.size, &waters.lengths);
    console.remark(format_args!("{host}'s rules: a board of {size}, and ships of length {lengths}."))?;
    console.remark(format_args!("{spacing} {turn} {first}"))
}
