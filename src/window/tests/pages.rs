//! Every page, by the labels on its buttons.

use super::table::{Table, at_every_pace};
use crate::window::{board::prelude::*, shell::settings::Preferences};
use bevy::input::keyboard::Key;
use bevy_egui::egui;

/// From the menu through every page, with something that each must show.
const TOUR: [(&str, &str); 36] = [
    ("How to play", "Take turns to fire"),
    ("Keys", "Restart a voyage"),
    ("Back", "Three games"),
    ("Settings", "Reduced motion"),
    ("Back", "Three games"),
    ("Records", "1 won, 0 lost"),
    ("Your habits", "It studies your last 30"),
    ("Past games", "Admiral won in 38 shots"),
    ("Menu", "Three games"),
    ("Battle", "Five ships on 10×10"),
    ("Armada", "Dreadnought: 6 long"),
    ("Add a ship", "11 ships"),
    ("Two players", "A friend at this screen"),
    ("Start", "Drag it from the list"),
    ("Place at random", "Start, or drag a ship"),
    ("Done", "Pass the screen to Player 2"),
    ("I am ready", "PLAYER 2'S FLEET"),
    ("Place at random", "Start, or drag a ship"),
    ("Done", "Pass the screen to Player 1"),
    ("I am ready", "PLAYER 2'S WATERS"),
    ("Hint", "Take a hint?"),
    ("Play on without", "ENEMY FLEET"),
    ("Menu", "Paused"),
    ("Menu", "Three games"),
    ("Hunt", "Pick a hunt"),
    ("Sonar", "Point at it to see its ring"),
    ("Menu", "Paused"),
    ("How to play", "Read the buoys"),
    ("Back", "Ships left"),
    ("Menu", "Paused"),
    ("Menu", "Three games"),
    ("Sail", "12. Dead Reckoning"),
    ("Home chart", "Which way, Captain?"),
    ("North", "CRASH!!! You boat begins to sink!"),
    ("Play again", "Your helm"),
    ("Menu", "Paused"),
];

#[test]
fn every_page_is_reached_by_its_buttons_and_they_are_all_within_the_window_and_apart() {
    for (width, height) in [(1280, 800), (800, 600)] {
        let mut table = Table::with_released_games(super::table::USUAL_PACE);
        let window = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(width as f32, height as f32));
        table.resize(width, height);
        for (label, expected) in TOUR {
            assert!(table.press(label).wait(900).shows(expected), "{expected:?} after {label:?} in {:?}", table.text());
            // The rows of a list are numbered, and scroll.
            let buttons: Vec<_> =
                table.buttons().into_iter().filter(|button| button.0.parse::<u8>().is_err()).collect();
            for (place, (name, rect)) in buttons.iter().enumerate() {
                let clash = buttons[..place].iter().find(|other| other.1.intersects(rect.shrink(0.6)));
                assert!(
                    window.contains_rect(*rect) && clash.is_none(),
                    "{name} after {label} at {width}: {rect:?} {clash:?}"
                );
            }
        }
    }
}

#[test]
fn a_stored_battle_is_chosen_by_the_keys_and_reviewed_from_both_sides() {
    at_every_pace(|pace| {
        let mut table = Table::with_released_games(pace);
        table.press("Records").press("Past games");
        while !table.key(Key::ArrowDown).wait(0).buttons().iter().any(|button| button.0 == "Review") {}
        table.press("Review").until(|table| table.shows("SHOTS AGAINST THE BEST"));
        assert!(table.press("Next").shows("Shot 2: ") && !table.cells_with::<Odds>().is_empty());
        assert!(table.letter("o", KeyCode::KeyO).wait(0).shows("Shot 1: "));
    });
}

#[test]
fn a_setting_is_changed_by_tab_and_enter_and_saved_at_once() {
    at_every_pace(|pace| {
        let mut table = Table::with_released_games(pace);
        table.press("Settings").key(Key::Tab).key(Key::Tab).key(Key::Enter).wait(0);
        assert_eq!(table.get::<Preferences>().scale, 0.75);
        assert!(std::fs::read_to_string(table.home.path().join("settings.toml")).unwrap().contains("scale = 0.75"));
    });
}
