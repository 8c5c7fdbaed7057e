//! Hunt's room. A click goes from `board/targeting.rs` to `hit_resolution.rs`, and is then shown by `display.rs`.

mod appearance;
mod display;
mod ending;
mod hints;
mod hit_resolution;
pub mod illustrations;
mod log;
mod options;
mod panels;
mod setup;

use crate::window::board::animation;
use crate::window::board::animation::AnimatedState;
use bevy::prelude::*;
use dead_reckoning::play::hunt::{HuntEvent, HuntGame};
use dead_reckoning::rules::hunt::Hunt;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        options::plugin,
        setup::plugin,
        hit_resolution::plugin,
        animation::plugin::<Hunt>,
        display::plugin,
        ending::plugin,
        panels::plugin,
    ));
}

/// The truth. What is drawn is the `Shown<Hunt>` beside it.
#[derive(Component, Deref, DerefMut)]
pub struct CurrentHunt(HuntGame);

impl AnimatedState for Hunt {
    type Event = HuntEvent;

    fn is_over(&self) -> bool {
        self.is_game_over()
    }
}
