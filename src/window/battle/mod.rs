//! Battle's rooms: placing, the battle itself, the review, its second tries, and the lobby of a game
//! with a friend.
//!
//! A click goes from `board/targeting.rs` through `aiming.rs` to `hit_resolution.rs`, and is then shown by `display.rs`.

mod aiming;
pub mod career;
mod coach;
mod curtain;
mod debrief;
mod display;
mod ending;
mod friend;
mod hit_resolution;
mod log;
mod opponent;
mod options;
mod panels;
mod pause;
mod pencil;
mod placing;
mod practice;
mod review;
mod scoreboard;
mod setup;
mod tidings;
mod voice;

use super::board::prelude::*;
use crate::{
    play::battle::{BattleEvent, BattleGame},
    position::{BattleState, Side},
    rules::battle::Seat,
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
    app.add_plugins((pause::plugin, pencil::plugin, tidings::plugin, voice::plugin));
    app.add_plugins((career::plugin, debrief::plugin, ending::plugin, practice::plugin));
}

/// The truth. What is drawn is the `Shown<BattleState>` beside it.
#[derive(Component, Deref, DerefMut)]
pub struct CurrentBattle(BattleGame);

/// The board with the viewer's own fleet.
#[derive(Component)]
pub struct OwnBoard;

/// Each side has one colour, in the score, the log and the ending.
fn colour_of(seat: Seat) -> Color32 {
    if seat == Seat::First { theme::GOOD } else { theme::FIRE }
}

/// A side by its name, or as `Friend` or `Player 1` where that would not fit on the line.
fn fitting(ui: &Ui, text: Text, side: Side, words: impl Fn(Side) -> Phrase) -> Phrase {
    match side {
        _ if text.fits(ui, words(side), 1) => words(side),
        Side::Friend(_) => words(Side::Friend(default())),
        Side::Player(seat, _) => words(Side::Player(seat, default())),
        Side::You | Side::Computer(_) => words(side),
    }
}

impl Story for BattleState {
    type Event = BattleEvent;

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}
