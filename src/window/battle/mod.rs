//! The game of Battle in the window: choosing its options, placing a fleet, playing, the ending, the review, and
//! practising the mistakes that the review found. `friend/` adds what a game over the network needs.
//!
//! A click goes from `board/targeting.rs` through `aiming.rs` to `hit_resolution.rs`, and `display.rs` then shows
//! what came of it. `setup.rs` spawns the entities that all of these work on.

mod aiming;
mod computer_turn;
mod curtain;
mod display;
mod ending;
mod friend;
mod handover;
mod hints;
mod hit_resolution;
pub mod illustrations;
mod log;
mod name_fitting;
mod options;
mod own_board;
mod panels;
mod pause;
mod pencil;
mod placing;
pub mod player_rank;
mod practice;
mod remarks;
mod review;
mod review_navigation;
mod review_session;
mod scoreboard;
mod setup;
mod sinking_banner;
mod turn_prompt;

use crate::window::board::animation;
use crate::window::board::animation::AnimatedState;
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::play::battle::{BattleEvent, BattleGame};
use dead_reckoning::play::placement_phase::PlacementPhase;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::BattleState;
#[cfg(test)]
pub use {curtain::Curtain, friend::FriendSession, placing::PlacementCursor};

/// Adds every screen and system of Battle.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        options::plugin,
        setup::plugin,
        placing::plugin,
        handover::plugin,
        review::plugin,
        aiming::plugin,
        hit_resolution::plugin,
        computer_turn::plugin,
        animation::plugin::<BattleState>,
    ));
    app.add_plugins((
        hints::plugin,
        display::plugin,
        panels::plugin,
        friend::plugin,
        pause::plugin,
        pencil::plugin,
        sinking_banner::plugin,
        remarks::plugin,
        player_rank::plugin,
        review_navigation::plugin,
        review_session::plugin,
        ending::plugin,
        practice::plugin,
    ));
}

/// The Battle whose fleets are being placed. Its entity also has a `PlacementCursor` and a `Curtain`.
#[derive(Component, Deref, DerefMut)]
pub struct CurrentPlacing(pub PlacementPhase);

/// The Battle that is being played, with every move already applied.
///
/// The boards are drawn from the `Displayed<BattleState>` on the same entity, which trails this by the animations
/// that are still to play.
#[derive(Component, Deref, DerefMut)]
pub struct CurrentBattle(BattleGame);

/// Marks the board that has the viewer's own fleet. The board that the viewer fires at is the `MainBoard`.
#[derive(Component)]
pub struct OwnBoard;

/// The colour that stands for a seat in the scoreboard, the log and the ending.
fn seat_colour(seat: Seat) -> Color32 {
    match seat {
        Seat::First => theme::POSITIVE,
        Seat::Second => theme::DANGER,
    }
}

impl AnimatedState for BattleState {
    type Event = BattleEvent;

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}
