//! Who plays, and who fires first.

use super::Draft;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::Flow;
use crate::window::ui::{controls, field, layout};
use crate::window::words::{Phrase, Worded};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::net::names::LONGEST_NAME;
use dead_reckoning::position::{First, Opponent, Secrecy};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::strategy::Level;

pub fn opponent(ui: &mut Ui, draft: &mut Draft) {
    let about = match draft.opponent {
        Opponent::Computer(Level::Cadet) => say!("about-cadet"),
        Opponent::Computer(Level::Lieutenant) => say!("about-lieutenant"),
        Opponent::Computer(Level::Admiral) => say!("about-admiral"),
        Opponent::Human | Opponent::Friend(_) => say!("about-two-players"),
    };
    controls::section(ui, say!("opponent"), about, |ui| {
        draft.wants_friend |= Button::new(say!("with-a-friend")).key(Action::Friend).show(ui);
        controls::choose(ui, &Opponent::ALL, &mut draft.opponent);
    });
    if draft.opponent == Opponent::Human {
        two_players(ui, draft);
    }
}

fn two_players(ui: &mut Ui, Draft { pair, names, .. }: &mut Draft) {
    let about = if pair.secrecy == Secrecy::Curtain { say!("about-curtain") } else { say!("about-fleets-hidden") };
    controls::section(ui, say!("players"), about, |ui| {
        layout::grid(ui, 2, 2, size::BUTTON..=size::BUTTON, size::BETWEEN_BUTTONS.at(ui), |ui, place| {
            field::show(
                ui,
                ["first player", "second player"][place],
                &mut names[place],
                say!("player", number = place + 1),
                LONGEST_NAME,
            );
            pair.names[place] = names[place].parse().unwrap_or(pair.names[place]);
        });
        controls::choose(ui, &[Secrecy::Curtain, Secrecy::Hidden], &mut pair.secrecy);
    });
}

pub fn first_shot(ui: &mut Ui, draft: &mut Draft) {
    let opponent = if draft.is_for_friend { Opponent::Friend(default()) } else { draft.opponent };
    let [first, second] = Seat::BOTH.map(|seat| opponent.side(seat, &draft.pair).words());
    // A button above already has the computer's name.
    let second = if matches!(opponent, Opponent::Computer(_)) { say!("opponent") } else { second };
    let choices = [first, second, say!("toss")].into_iter().zip(First::ALL);
    let buttons: Vec<_> = choices.map(|(words, first)| Button::new(words).selected(first == draft.first)).collect();
    controls::section(ui, say!("fires-first"), say!("about-first-shot"), |ui| {
        draft.first = Flow::Rows.buttons(ui, &buttons).map_or(draft.first, |place| First::ALL[place]);
    });
}

/// For a host.
pub fn who_begins(first: First) -> Phrase {
    match first {
        First::You => say!("you-begin"),
        First::Opponent => say!("friend-begins"),
        First::Random => say!("toss-decides"),
    }
}
