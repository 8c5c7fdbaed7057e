//! Battle's rooms: placing, the battle itself, the review, its second tries, and the lobby of a game
//! with a friend.
//!
//! A click goes from `board/targeting.rs` through `aiming.rs` to `hit_resolution.rs`, and is then shown by `display.rs`.

mod aiming;
mod computer_turn;
mod curtain;
mod display;
mod ending;
mod friend;
mod hints;
mod hit_resolution;
pub mod illustrations;
mod log;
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
mod review_session;
mod scoreboard;
mod setup;
mod sinking_banner;

use crate::window::board::animation;
use crate::window::board::animation::AnimatedState;
use crate::window::i18n::Phrase;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui};
use dead_reckoning::play::battle::{BattleEvent, BattleGame};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::{BattleState, Participant};
#[cfg(test)]
pub use {
    curtain::Curtain,
    friend::FriendSession,
    placing::{CurrentPlacing, PlacementCursor},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        options::plugin,
        setup::plugin,
        placing::plugin,
        curtain::plugin,
        review::plugin,
    ));
    app.add_plugins((
        aiming::plugin,
        hit_resolution::plugin,
        computer_turn::plugin,
        animation::plugin::<BattleState>,
    ));
    app.add_plugins((hints::plugin, display::plugin, panels::plugin, friend::plugin));
    app.add_plugins((pause::plugin, pencil::plugin, sinking_banner::plugin, remarks::plugin));
    app.add_plugins((
        player_rank::plugin,
        review_session::plugin,
        ending::plugin,
        practice::plugin,
    ));
}

/// The truth. What is drawn is the `Shown<BattleState>` beside it.
#[derive(Component, Deref, DerefMut)]
pub struct CurrentBattle(BattleGame);

/// The board with the viewer's own fleet.
#[derive(Component)]
pub struct OwnBoard;

/// Each side has one colour, in the score, the log and the ending.
fn seat_colour(seat: Seat) -> Color32 {
    if seat == Seat::First {
        theme::POSITIVE
    } else {
        theme::DANGER
    }
}

/// Words about a side, with as much of its name as lets them fit on the line.
fn shorten_name_to_fit(ui: &Ui, text: TextStyle, side: Participant, words: impl Fn(Participant) -> Phrase) -> Phrase {
    let (Participant::Friend(name) | Participant::Player(_, name)) = side else {
        return words(side);
    };
    let cut = |(end, _)| format!("{}…", name.as_typed()[..end].trim_end()).parse().ok();
    let renamed = |name| {
        if let Participant::Player(seat, _) = side {
            Participant::Player(seat, name)
        } else {
            Participant::Friend(name)
        }
    };
    let shorter = name.as_typed().char_indices().rev().filter_map(cut).map(renamed);
    [side]
        .into_iter()
        .chain(shorter)
        .map(&words)
        .find(|words| text.fits(ui, words, 1))
        .unwrap_or(words(side))
}

impl AnimatedState for BattleState {
    type Event = BattleEvent;

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}
