//! The sections of the options page that choose who plays and who fires first.

use super::form::BattleOptionsForm;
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

/// The ids of the two local players' name fields.
const NAME_FIELD_IDS: [&str; 2] = ["first player", "second player"];

/// Draws the choice of opponent, and under it the options for two local players if that is the choice.
pub fn draw_opponent_section(ui: &mut Ui, form: &mut BattleOptionsForm) {
    let description = match form.opponent {
        Opponent::Computer(OpponentLevel::Cadet) => say!("cadet-about"),
        Opponent::Computer(OpponentLevel::Lieutenant) => say!("lieutenant-about"),
        Opponent::Computer(OpponentLevel::Admiral) => say!("admiral-about"),
        Opponent::Human | Opponent::Friend(_) => say!("two-players-about"),
    };
    controls::labelled_section(ui, say!("opponent"), description, |ui| {
        let friend_button = Button::new(say!("with-a-friend")).shortcut(Action::PlayWithFriend);
        if friend_button.show(ui) {
            form.wants_friend_game = true;
        }
        controls::radio_buttons(ui, &Opponent::ALL, &mut form.opponent);
    });

    if form.opponent == Opponent::Human {
        draw_two_player_section(ui, form);
    }
}

/// Draws the two local players' names, and the choice of how they keep their fleets from each other.
fn draw_two_player_section(ui: &mut Ui, form: &mut BattleOptionsForm) {
    let description = match form.local_players.secrecy {
        FleetSecrecy::Curtain => say!("curtain-about"),
        FleetSecrecy::Hidden => say!("fleets-hidden-about"),
    };
    controls::labelled_section(ui, say!("players"), description, |ui| {
        let field_count = NAME_FIELD_IDS.len();
        let heights = size::BUTTON_HEIGHT..=size::BUTTON_HEIGHT;
        let gap = size::BUTTON_GAP.resolve(ui);
        layout::grid(ui, field_count, field_count, heights, gap, |ui, index| {
            draw_name_field(ui, form, index);
        });

        let choices = [FleetSecrecy::Curtain, FleetSecrecy::Hidden];
        controls::radio_buttons(ui, &choices, &mut form.local_players.secrecy);
    });
}

/// Draws the name field of the local player with this index, and takes its text as their name if it is a valid one.
fn draw_name_field(ui: &mut Ui, form: &mut BattleOptionsForm, index: usize) {
    let typed_name = &mut form.typed_names[index];
    let placeholder = say!("player", number = index + 1);
    text_field::show(ui, NAME_FIELD_IDS[index], typed_name, placeholder, MAX_NAME_LENGTH);

    if let Ok(name) = typed_name.parse() {
        form.local_players.names[index] = name;
    }
}

/// Draws the choice of who fires first, with a button for each side and one for a toss.
pub fn draw_first_shot_section(ui: &mut Ui, form: &mut BattleOptionsForm) {
    let buttons = FirstShot::ALL.map(|choice| {
        let label = first_shot_label(form, choice);
        Button::new(label).selected(choice == form.first_shot)
    });
    controls::labelled_section(ui, say!("fires-first"), say!("first-shot-about"), |ui| {
        if let Some(pressed) = ButtonLayout::Rows.show_buttons(ui, &buttons) {
            form.first_shot = FirstShot::ALL[pressed];
        }
    });
}

fn first_shot_label(form: &BattleOptionsForm, choice: FirstShot) -> Phrase {
    let opponent = if form.is_for_friend {
        Opponent::Friend(default())
    } else {
        form.opponent
    };
    let name_of = |seat| opponent.participant(seat, &form.local_players).to_phrase();

    match choice {
        FirstShot::You => name_of(Seat::First),
        // A button in the section above already has the computer's name.
        FirstShot::Opponent if matches!(opponent, Opponent::Computer(_)) => say!("opponent"),
        FirstShot::Opponent => name_of(Seat::Second),
        FirstShot::Random => say!("toss"),
    }
}

/// The sentence that tells the host of a game with a friend who will fire first.
pub fn first_player_text(first_shot: FirstShot) -> Phrase {
    match first_shot {
        FirstShot::You => say!("you-begin"),
        FirstShot::Opponent => say!("friend-begins"),
        FirstShot::Random => say!("toss-decides"),
    }
}
