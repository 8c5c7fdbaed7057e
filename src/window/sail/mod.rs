//! Sail's room and the chart editor's. A key goes from `helm.rs` to `movement.rs`, which sails the ship.

mod atlas;
mod charting;
mod display;
mod editor;
mod ending;
mod helm;
mod hints;
mod movement;
mod panels;
mod setup;

use crate::window::board::playback;
use crate::window::board::playback::Story;
use bevy::prelude::*;
pub use charting::{sketch, trail};
use dead_reckoning::play::sail::{SailEvent, SailGame};
use dead_reckoning::position::SailState;
#[cfg(test)]
pub use editor::Workbench;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((atlas::plugin, setup::plugin, helm::plugin, movement::plugin, playback::plugin::<SailState>));
    app.add_plugins((hints::plugin, display::plugin, ending::plugin, panels::plugin, editor::plugin));
}

/// The truth. What is drawn is the `Shown<SailState>` beside it.
#[derive(Component, Deref, DerefMut)]
pub struct CurrentSail(SailGame);

impl Story for SailState {
    type Event = SailEvent;

    fn is_over(&self) -> bool {
        self.sail.ship().ending.is_some()
    }
}
