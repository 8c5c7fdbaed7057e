//! The game of Sail in the window: choosing a chart, sailing it, the ending and its review. `editor/` is the chart
//! editor.
//!
//! A key or a click becomes an order in `steering.rs`, and `movement.rs` applies that order. `boat.rs` then animates
//! the move, and `display.rs` shows what came of it. `setup.rs` spawns the entities that all of these work on.

mod answers;
mod appearance;
mod boat;
mod chart_picker;
mod display;
mod editor;
mod ending;
mod hints;
mod movement;
mod panels;
mod review;
mod setup;
mod steering;

use crate::window::board::animation;
use crate::window::board::animation::AnimatedState;
pub use appearance::{chart_sketch, trail_pieces};
use bevy::prelude::*;
use dead_reckoning::play::sail::{SailEvent, SailGame};
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::state::SailState;
#[cfg(test)]
pub use editor::EditorSession;

/// Adds every screen and system of Sail, and the chart editor.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        chart_picker::plugin,
        setup::plugin,
        steering::plugin,
        movement::plugin,
        boat::plugin,
        animation::plugin::<SailState>,
        hints::plugin,
        display::plugin,
        ending::plugin,
        answers::plugin,
        review::plugin,
        panels::plugin,
        editor::plugin,
    ));
}

/// The game of Sail that is being played, with every order applied.
///
/// What is drawn is the `Displayed<SailState>` on the same entity, which trails this by the animations still to play.
#[derive(Component, Deref, DerefMut)]
pub struct CurrentSail(SailGame);

/// The heading whose compass button is under the mouse, or has been tapped once. The chart previews that move.
///
/// It is on the entity of [`CurrentSail`].
#[derive(Component, PartialEq)]
struct PointedHeading(Option<Heading>);

impl AnimatedState for SailState {
    type Event = SailEvent;

    fn is_over(&self) -> bool {
        self.sail.ship().outcome.is_some()
    }
}
