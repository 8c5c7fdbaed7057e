//! The second half of a double tap presses nothing that the first half brought on screen.

use super::CLASSIC_RULES;
use super::test_app::{DEFAULT_FRAME_TIME, TestApp, at_every_frame_time};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::{Mode, Screen};
use crate::window::board::cell::TargetMark;
use crate::window::input::InputDevice;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{Pos2, vec2};
use dead_reckoning::play::StartScene;
use dead_reckoning::rules::options::TurnRule;

/// The second tap falls a little aside from the first.
fn double_tap(table: &mut TestApp, at: Pos2) -> &mut TestApp {
    for at in [at, at + vec2(24.0, 3.0)] {
        table
            .send_touch(0, TouchPhase::Started, at)
            .send_touch(0, TouchPhase::Ended, at);
    }
    table.wait_ms(500)
}

#[test]
fn next_mistake_tapped_twice_does_not_show_the_answer() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, "6x6 3", TurnRule::Single);
        // Each shot away from a wounded ship is a mistake.
        let ship = table.enemy_squares();
        let far = table.cell_appearances().into_iter().map(|(square, _)| square);
        let far = far
            .filter(|square| ship.iter().all(|part| part.manhattan_distance(*square) > 1))
            .take(2);
        for square in [ship[1]].into_iter().chain(far) {
            table.type_line(&square.to_string()).wait_ms(2000);
        }
        table
            .press_key(Key::Escape)
            .click_button("Resign")
            .click_button("Resign")
            .run_until(|table| table.shows("could have been better"));
        table
            .resize(390, 844)
            .use_device(InputDevice::Touch)
            .tap_button("Try them again")
            .tap_button("Show me");

        let next = table.scroll_to_button("Next mistake");
        assert!(double_tap(&mut table, next - vec2(100.0, 0.0)).shows("Mistake 2 of 2"));
        assert!(table.shows("Find a better square"));
        assert!(
            table.tap_at(next - vec2(100.0, 0.0)).shows("Why not"),
            "a later tap there is meant"
        );
    });
}

#[test]
fn a_dialog_that_closes_lets_no_second_tap_through_to_the_board() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, CLASSIC_RULES, TurnRule::Salvo);
        let board = table.resize(390, 844).main_board_frame().visible_rect;
        let resume = table
            .press_key(Key::Escape)
            .wait_ms(0)
            .use_device(InputDevice::Touch)
            .scroll_to_button("Resume");
        assert!(board.contains(resume) && double_tap(&mut table, resume).cells_with::<TargetMark>().is_empty());
        assert_eq!(table.tap_at(resume).cells_with::<TargetMark>().len(), 1);
    });
}

#[test]
fn a_tap_meant_for_fire_does_not_skip_the_ending_that_has_just_appeared() {
    let mut table = TestApp::in_battle(DEFAULT_FRAME_TIME, "6x6 2", TurnRule::Single);
    let ship = table.enemy_squares();
    table
        .type_line(&ship[0].to_string())
        .wait_ms(3000)
        .resize(390, 844)
        .use_device(InputDevice::Touch)
        .tap_square(&ship[1].to_string());
    let fire = table.scroll_to_button(&format!("Fire at {}", ship[1]));
    table
        .send_touch(0, TouchPhase::Started, fire)
        .send_touch(0, TouchPhase::Ended, fire);
    table.run_until(|table| {
        table
            .enabled_buttons()
            .iter()
            .any(|(label, rect)| *label == "Play again" && rect.contains(fire))
    });
    assert_eq!(table.tap_at(fire).wait_ms(500).screen(), Screen::GameOver);
    table.tap_at(fire).run_until(|table| table.mode() == Mode::Placing);
}

#[test]
fn a_button_that_stays_takes_both_taps() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::with_start_scene(pace, |_| StartScene::Menu);
        let minus = table
            .click_button("Settings")
            .enabled_buttons()
            .into_iter()
            .filter(|button| button.0 == "−")
            .nth(1)
            .unwrap()
            .1;
        let volume = table.resource::<CurrentSettings>().volume;
        double_tap(table.wait_ms(500), minus.center() - vec2(12.0, 0.0));
        assert!((volume - table.resource::<CurrentSettings>().volume - 0.2).abs() < 1e-9);
    });
}
