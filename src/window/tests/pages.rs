//! Records and Settings, by the keys.

use super::table::{Table, at_every_pace};
use crate::window::board::cell::Odds;
use crate::window::shell::settings::Preferences;
use crate::window::shell::states::Room;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

#[test]
fn a_stored_battle_is_chosen_by_the_keys_and_reviewed_from_both_sides() {
    at_every_pace(|pace| {
        let mut table = Table::with_released_games(pace);
        table.press("Records").press("Past games");
        while !table.key(Key::ArrowDown).wait(0).buttons().iter().any(|button| button.0 == "Review") {}
        table.press("Review").until(|table| table.shows("CHANCE OF A HIT"));
        assert!(table.press("Next").shows("Shot 2: ") && !table.cells_with::<Odds>().is_empty());
        assert!(table.letter("o", KeyCode::KeyO).wait(0).shows("Shot 1: "));
        assert!(table.key(Key::Escape).wait(500).shows("Begun "), "Esc goes back to the list");
        assert_eq!(table.press("Review").wait(0).room(), Room::Review, "and to the same row");
    });
}

#[test]
fn a_setting_is_changed_by_tab_and_enter_and_saved_at_once() {
    at_every_pace(|pace| {
        let mut table = Table::with_released_games(pace);
        table.press("Settings").key(Key::Tab).key(Key::Enter).wait(0);
        assert_eq!(table.get::<Preferences>().scale, 0.75);
        assert!(std::fs::read_to_string(table.home.path().join("settings.toml")).unwrap().contains("scale = 0.75"));
    });
}
