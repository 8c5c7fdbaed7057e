//! Records and Settings, by the keys.

use super::test_app::{TestApp, at_every_frame_time};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::Mode;
use crate::window::board::cell::CellOdds;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

#[test]
fn a_stored_battle_is_chosen_by_the_keys_and_reviewed_from_both_sides() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::with_v1_games(pace);
        table.click_button("Records").click_button("Past games");
        while !table
            .press_key(Key::ArrowDown)
            .wait_ms(0)
            .enabled_buttons()
            .iter()
            .any(|button| button.0 == "Review")
        {}
        table
            .click_button("Review")
            .run_until(|table| table.shows("CHANCE OF A HIT"));
        assert!(table.click_button("Next").shows("Shot 2: ") && !table.cells_with::<CellOdds>().is_empty());
        assert!(table.press_letter("o", KeyCode::KeyO).wait_ms(0).shows("Shot 1: "));
        assert!(
            table.press_key(Key::Escape).wait_ms(500).shows("Begun "),
            "Esc goes back to the list"
        );
        assert_eq!(
            table.click_button("Review").wait_ms(0).mode(),
            Mode::Review,
            "and to the same row"
        );
    });
}

#[test]
fn a_setting_is_changed_by_tab_and_enter_and_saved_at_once() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::with_v1_games(pace);
        table
            .click_button("Settings")
            .press_key(Key::Tab)
            .press_key(Key::Enter)
            .wait_ms(0);
        assert_eq!(table.resource::<CurrentSettings>().scale, 0.75);
        assert!(
            std::fs::read_to_string(table.home.path().join("settings.toml"))
                .unwrap()
                .contains("scale = 0.75")
        );
    });
}
