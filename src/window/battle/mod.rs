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
pub mod examples;
mod friend;
mod hit_resolution;
mod log;
mod opponent;
mod options;
mod own_board;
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

use crate::window::board::playback;
use crate::window::board::playback::Story;
use crate::window::ui::text::Text;
use crate::window::ui::theme;
use crate::window::words::Phrase;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui};
use dead_reckoning::play::battle::{BattleEvent, BattleGame};
use dead_reckoning::position::{BattleState, Side};
use dead_reckoning::rules::battle::Seat;
#[cfg(test)]
pub use {
    curtain::Curtain,
    friend::Friend,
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

/// Words about a side, with as much of its name as lets them fit on the line.
fn fitting(ui: &Ui, text: Text, side: Side, words: impl Fn(Side) -> Phrase) -> Phrase {
    let (Side::Friend(name) | Side::Player(_, name)) = side else { return words(side) };
    let cut = |(end, _)| format!("{}…", name.as_typed()[..end].trim_end()).parse().ok();
    let renamed = |name| if let Side::Player(seat, _) = side { Side::Player(seat, name) } else { Side::Friend(name) };
    let shorter = name.as_typed().char_indices().rev().filter_map(cut).map(renamed);
    [side].into_iter().chain(shorter).map(&words).find(|words| text.fits(ui, words, 1)).unwrap_or(words(side))
}

impl Story for BattleState {
    type Event = BattleEvent;

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}
