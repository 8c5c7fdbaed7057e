//! Hunt's room. A click goes from `board/targeting.rs` to `hit_resolution.rs`, and is then shown by `display.rs`.

mod aids;
mod display;
mod ending;
pub mod examples;
mod hit_resolution;
mod log;
mod looks;
mod options;
mod panels;
mod setup;

use crate::window::board::playback;
use crate::window::board::playback::Story;
use bevy::prelude::*;
use dead_reckoning::play::hunt::{HuntEvent, HuntGame};
use dead_reckoning::rules::hunt::Hunt;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        options::plugin,
        setup::plugin,
        hit_resolution::plugin,
        playback::plugin::<Hunt>,
        display::plugin,
        ending::plugin,
        panels::plugin,
    ));
}

/// The truth. What is drawn is the `Shown<Hunt>` beside it.
#[derive(Component, Deref, DerefMut)]
pub struct CurrentHunt(HuntGame);

impl Story for Hunt {
    type Event = HuntEvent;

    fn is_over(&self) -> bool {
        self.is_game_over()
    }
}
