//! Battle's rooms: placing, the battle itself, the review, and the lobby of a game with a friend.
//!
//! A click goes from `board/targeting.rs` through `aiming.rs` to `hit_resolution.rs`, and is then shown by `display.rs`.

mod aiming;
mod coach;
mod curtain;
mod display;
mod friend;
mod hit_resolution;
mod opponent;
mod options;
mod panels;
mod placing;
mod review;
mod setup;

use super::board::prelude::*;
use crate::{
    play::battle::{BattleEvent, BattleGame},
    position::BattleState,
};
#[cfg(test)]
pub use {
    curtain::Curtain,
    placing::{CurrentPlacing, Hand},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((options::plugin, setup::plugin, placing::plugin, curtain::plugin, review::plugin));
    app.add_plugins((aiming::plugin, hit_resolution::plugin, opponent::plugin, playback::plugin::<BattleState>));
    app.add_plugins((coach::plugin, display::plugin, panels::plugin, friend::plugin));
}

/// The truth. What is drawn is the `Shown<BattleState>` beside it.
#[derive(Component, Deref, DerefMut)]
pub struct CurrentBattle(BattleGame);

/// The board with the viewer's own fleet.
#[derive(Component)]
pub struct OwnBoard;

impl Story for BattleState {
    type Event = BattleEvent;

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}
