//! Sail's room and the chart editor's. A key goes from `helm.rs` to `movement.rs`, which sails the ship.

mod appearance;
mod chart_picker;
mod display;
mod editor;
mod ending;
mod hints;
mod movement;
mod panels;
mod setup;
mod steering;

use crate::window::board::animation;
use crate::window::board::animation::AnimatedState;
pub use appearance::{chart_sketch, trail_pieces};
use bevy::prelude::*;
use dead_reckoning::play::sail::{SailEvent, SailGame};
use dead_reckoning::state::SailState;
#[cfg(test)]
pub use editor::EditorSession;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        chart_picker::plugin,
        setup::plugin,
        steering::plugin,
        movement::plugin,
        animation::plugin::<SailState>,
    ));
    app.add_plugins((
        hints::plugin,
        display::plugin,
        ending::plugin,
        panels::plugin,
        editor::plugin,
    ));
}

/// The truth. What is drawn is the `Shown<SailState>` beside it.
#[derive(Component, Deref, DerefMut)]
pub struct CurrentSail(SailGame);

impl AnimatedState for SailState {
    type Event = SailEvent;

    fn is_over(&self) -> bool {
        self.sail.ship().outcome.is_some()
    }
}
