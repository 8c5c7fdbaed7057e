//! Tests that the second half of a double tap presses nothing that the first half brought on screen.

use super::battle_teaching::battle_with_two_ideas_missed;
use super::harness::{CLASSIC_RULES, DEFAULT_FRAME_TIME, TestApp, at_every_frame_time};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::{Mode, Screen};
use crate::window::board::cell::TargetMark;
use crate::window::input::InputDevice;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy_egui::egui::{Pos2, vec2};
use dead_reckoning::rules::options::TurnRule;

/// Taps twice within one frame, and waits half a second. The second tap falls 24 points to the right of the first.
fn double_tap(app: &mut TestApp, first_tap: Pos2) {
    for position in [first_tap, first_tap + vec2(24.0, 3.0)] {
        app.send_touch(0, TouchPhase::Started, position);
        app.send_touch(0, TouchPhase::Ended, position);
    }
    app.wait_ms(500);
}

#[test]
fn next_mistake_tapped_twice_does_not_show_the_answer() {
    at_every_frame_time(|frame_time| {
        let mut app = battle_with_two_ideas_missed(frame_time);
        app.resize(390, 844).use_device(InputDevice::Touch);
        app.tap_button("Try them again").tap_button("Show me");

        // This part of "Next mistake" is where "Show me" appears.
        let position = app.scroll_to_button("Next mistake") - vec2(100.0, 0.0);
        double_tap(&mut app, position);
        assert!(app.shows("Mistake 2 of 2"));
        assert!(app.shows("Find a better square"));

        app.tap_at(position);
        assert!(app.has_button("Done"), "a later tap there counts");
    });
}

#[test]
fn a_dialog_that_closes_lets_no_second_tap_through_to_the_board() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, CLASSIC_RULES, TurnRule::Salvo);
        app.resize(390, 844);
        let board = app.main_board_geometry().visible_rect;
        app.press_key(Key::Escape)
            .process_input()
            .use_device(InputDevice::Touch);
        let resume = app.scroll_to_button("Resume");
        assert!(board.contains(resume));

        double_tap(&mut app, resume);
        assert!(app.cells_with::<TargetMark>().is_empty());

        app.tap_at(resume);
        assert_eq!(app.cells_with::<TargetMark>().len(), 1);
    });
}

#[test]
fn a_tap_meant_for_fire_does_not_skip_the_ending_that_has_just_appeared() {
    let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, "6x6 2", TurnRule::Single);
    let ship = app.enemy_squares();
    app.type_line(&ship[0].to_string())
        .wait_ms(3000)
        .resize(390, 844)
        .use_device(InputDevice::Touch)
        .tap_square(&ship[1].to_string());
    let fire = app.scroll_to_button(&format!("Fire at {}", ship[1]));
    app.send_touch(0, TouchPhase::Started, fire)
        .send_touch(0, TouchPhase::Ended, fire);
    app.run_until(|app| app.has_button("Play again") && app.button("Play again").rect.contains(fire));
    app.tap_at(fire).wait_ms(500);
    assert_eq!(app.screen(), Screen::GameOver);

    app.tap_at(fire).run_until(|app| app.mode() == Mode::Placing);
}

#[test]
fn a_button_that_stays_takes_both_taps() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::at_menu(frame_time);
        app.click_button("Settings");
        let minus_buttons: Vec<_> = app.enabled_buttons().filter(|button| button.label == "−").collect();
        let volume_down = minus_buttons[1].rect;
        let volume_before = app.resource::<CurrentSettings>().volume;

        app.wait_ms(500);
        double_tap(&mut app, volume_down.center() - vec2(12.0, 0.0));
        let decrease = volume_before - app.resource::<CurrentSettings>().volume;
        assert!((decrease - 0.2).abs() < 1e-9);
    });
}
