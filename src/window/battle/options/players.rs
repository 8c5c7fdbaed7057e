//! Who plays, and who fires first.

use super::BattleOptionsForm;
use crate::window::i18n::{Localize, Phrase};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::ButtonLayout;
use crate::window::ui::{controls, layout, text_field};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::net::player_text::MAX_NAME_LENGTH;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::{FirstShot, FleetSecrecy, Opponent};
use dead_reckoning::strategy::OpponentLevel;

pub fn draw_opponent_section(ui: &mut Ui, draft: &mut BattleOptionsForm) {
    let about = match draft.opponent {
        Opponent::Computer(OpponentLevel::Cadet) => say!("about-cadet"),
        Opponent::Computer(OpponentLevel::Lieutenant) => say!("about-lieutenant"),
        Opponent::Computer(OpponentLevel::Admiral) => say!("about-admiral"),
        Opponent::Human | Opponent::Friend(_) => say!("about-two-players"),
    };
    controls::labelled_section(ui, say!("opponent"), about, |ui| {
        draft.wants_friend_game |= Button::new(say!("with-a-friend"))
            .shortcut(Action::PlayWithFriend)
            .show(ui);
        controls::radio_buttons(ui, &Opponent::ALL, &mut draft.opponent);
    });
    if draft.opponent == Opponent::Human {
        draw_two_player_section(ui, draft);
    }
}

fn draw_two_player_section(
    ui: &mut Ui,
    BattleOptionsForm {
        local_players: pair,
        typed_names: names,
        ..
    }: &mut BattleOptionsForm,
) {
    let about = if pair.secrecy == FleetSecrecy::Curtain {
        say!("about-curtain")
    } else {
        say!("about-fleets-hidden")
    };
    controls::labelled_section(ui, say!("players"), about, |ui| {
        layout::grid(
            ui,
            2,
            2,
            size::BUTTON_HEIGHT..=size::BUTTON_HEIGHT,
            size::BUTTON_GAP.resolve(ui),
            |ui, place| {
                text_field::show(
                    ui,
                    ["first player", "second player"][place],
                    &mut names[place],
                    say!("player", number = place + 1),
                    MAX_NAME_LENGTH,
                );
                pair.names[place] = names[place].parse().unwrap_or(pair.names[place]);
            },
        );
        controls::radio_buttons(ui, &[FleetSecrecy::Curtain, FleetSecrecy::Hidden], &mut pair.secrecy);
    });
}

pub fn draw_first_shot_section(ui: &mut Ui, draft: &mut BattleOptionsForm) {
    let opponent = if draft.is_for_friend {
        Opponent::Friend(default())
    } else {
        draft.opponent
    };
    let [first, second] = Seat::BOTH.map(|seat| opponent.participant(seat, &draft.local_players).to_phrase());
    // A button above already has the computer's name.
    let second = if matches!(opponent, Opponent::Computer(_)) {
        say!("opponent")
    } else {
        second
    };
    let choices = [first, second, say!("toss")].into_iter().zip(FirstShot::ALL);
    let buttons: Vec<_> = choices
        .map(|(words, first)| Button::new(words).selected(first == draft.first_shot))
        .collect();
    controls::labelled_section(ui, say!("fires-first"), say!("about-first-shot"), |ui| {
        draft.first_shot = ButtonLayout::Rows
            .show_buttons(ui, &buttons)
            .map_or(draft.first_shot, |place| FirstShot::ALL[place]);
    });
}

/// For a host.
pub fn first_player_text(first: FirstShot) -> Phrase {
    match first {
        FirstShot::You => say!("you-begin"),
        FirstShot::Opponent => say!("friend-begins"),
        FirstShot::Random => say!("toss-decides"),
    }
}
