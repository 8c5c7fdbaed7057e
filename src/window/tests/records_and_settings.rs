//! Tests of using Records and Settings with the keyboard.

use super::harness::{TestApp, at_every_frame_time};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::Mode;
use crate::window::board::cell::CellOdds;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

#[test]
fn a_saved_battle_is_chosen_by_the_keys_and_reviewed_from_both_sides() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::with_v1_games(frame_time);
        app.click_button("Records").click_button("Past games");
        loop {
            app.press_key(Key::ArrowDown).process_input();
            if app.has_button("Review") {
                break;
            }
        }

        app.click_button("Review").run_until(|app| app.shows("CHANCE OF A HIT"));
        app.click_button("Next");
        assert!(app.shows("Shot 2: "));
        assert!(!app.cells_with::<CellOdds>().is_empty());

        // O turns to the other side's shots.
        app.press_letter("o", KeyCode::KeyO).process_input();
        assert!(app.shows("Shot 1: "));

        app.press_key(Key::Escape).wait_ms(500);
        assert!(app.shows("Begun "), "Esc goes back to the list");

        app.click_button("Review").process_input();
        assert_eq!(app.mode(), Mode::Review, "the same row is still selected");
    });
}

#[test]
fn a_setting_is_changed_by_tab_and_enter_and_saved_at_once() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::with_v1_games(frame_time);
        app.click_button("Settings")
            .press_key(Key::Tab)
            .press_key(Key::Enter)
            .process_input();
        assert_eq!(app.resource::<CurrentSettings>().scale, 0.75);

        let saved_settings = std::fs::read_to_string(app.data_folder().join("settings.toml")).unwrap();
        assert!(saved_settings.contains("scale = 0.75"));
    });
}
