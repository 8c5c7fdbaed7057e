//! Tests of modifier keys, held keys, other keyboard layouts, and a window that loses the focus.

use super::harness::{CLASSIC_RULES, TestApp, at_every_frame_time};
use crate::window::app::settings::CurrentSettings;
use crate::window::board::cell::TargetMark;
use crate::window::board::targeting::Targeting;
use crate::window::input::keyboard_layout::{KeyboardLayout, LETTER_KEYS, characters_for_layout_name};
use crate::window::input::{Action, InputDevice};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use dead_reckoning::language::Language;
use dead_reckoning::play::{ChartChoice, GamePlan};
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::TurnRule;

#[test]
fn nothing_makes_a_move_while_ctrl_alt_or_super_is_down() {
    at_every_frame_time(|frame_time| {
        for (modifier, code) in [
            (Key::Control, KeyCode::ControlRight),
            (Key::Alt, KeyCode::AltLeft),
            (Key::Super, KeyCode::SuperLeft),
        ] {
            let mut sail = TestApp::new(frame_time, GamePlan::Sail(ChartChoice::Home));
            sail.press_letter("a", KeyCode::KeyA);
            sail.press_key_with_code(modifier.clone(), code)
                .press_letter("s", KeyCode::KeyS)
                .press_letter("r", KeyCode::KeyR)
                .press_key(Key::ArrowDown)
                .click_square("E7")
                .release_key(modifier.clone(), code);
            sail.press_letter("d", KeyCode::KeyD).wait_ms(500);
            assert_eq!(sail.transcript(), ["west 4,5", "east 5,5"]);

            let mut battle = TestApp::in_battle(frame_time, CLASSIC_RULES, TurnRule::Single);
            battle.press_key_with_code(modifier, code).type_line("").process_input();
            assert_eq!(battle.current_battle().shots(), []);
        }
    });
}

#[test]
fn alt_gr_types_but_does_not_steer() {
    at_every_frame_time(|frame_time| {
        let mut battle = TestApp::in_battle(frame_time, CLASSIC_RULES, TurnRule::Single);
        battle
            .press_key_with_code(Key::AltGraph, KeyCode::AltRight)
            .press_letter("[", KeyCode::Digit8)
            .process_input();
        assert_eq!(battle.single::<Targeting>().typed_text, "[");

        let mut sail = TestApp::new(frame_time, GamePlan::Sail(ChartChoice::Home));
        sail.press_key_with_code(Key::AltGraph, KeyCode::AltRight)
            .press_letter("ś", KeyCode::KeyS)
            .wait_ms(500);
        assert!(sail.transcript().is_empty());
    });
}

#[test]
fn a_held_key_stops_short_of_a_wreck_and_a_new_press_does_not() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Sail(ChartChoice::Home));
        app.hold_key(Key::Character("s".into()), KeyCode::KeyS, 9).wait_ms(500);
        assert_eq!(app.transcript(), ["south 5,6", "south 5,7", "south 5,8", "south 5,9"]);

        app.press_letter("s", KeyCode::KeyS).wait_ms(900);
        assert!(app.transcript()[4].contains("lost at sea"));
    });
}

#[test]
fn a_held_key_toggles_only_once() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, CLASSIC_RULES, TurnRule::Salvo);

        // Each key is pressed four times in all, so its setting would be off again if the repeats counted.
        app.hold_key(Key::F11, KeyCode::F11, 3)
            .hold_key(Key::Space, KeyCode::Space, 3);
        assert!(app.resource::<CurrentSettings>().fullscreen);
        assert_eq!(app.cells_with::<TargetMark>().len(), 1);
    });
}

#[test]
fn on_a_russian_keyboard_the_a_key_types_a() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_battle(frame_time, CLASSIC_RULES, TurnRule::Single);
        app.press_letter("ф", KeyCode::KeyA)
            .press_letter("5", KeyCode::Digit5)
            .type_line("")
            .run_until(|app| !app.transcript().is_empty());
        assert!(app.transcript()[0].starts_with("You A5 "));
    });
}

#[test]
fn sails_actions_have_keys_on_every_layout_and_their_keycaps_name_them() {
    at_every_frame_time(|frame_time| {
        for (layout_name, undo_and_restart_keycaps) in [
            ("US", "ZR"),
            ("French", "WR"),
            ("German", "ZR"),
            ("Dvorak", "ZR"),
            ("Colemak", "ZP"),
        ] {
            let mut app = TestApp::new(frame_time, GamePlan::Sail(ChartChoice::Home));
            let characters = characters_for_layout_name(layout_name).unwrap();
            let layout = KeyboardLayout::from_characters(characters);

            let keycap_of = |action: Action| {
                action
                    .keycap_label(InputDevice::KeyboardAndMouse, &layout, Language::ENGLISH)
                    .unwrap()
            };
            let south = keycap_of(Action::Steer(Heading::South));
            let restart = keycap_of(Action::Restart);
            let undo = keycap_of(Action::Undo);
            assert_eq!(format!("{undo}{restart}"), undo_and_restart_keycaps);

            // The player presses the key that has each keycap's letter on it.
            app.insert_resource(layout.clone());
            for keycap in [south, restart, undo] {
                let key_index = characters
                    .iter()
                    .position(|character| keycap.starts_with(character.to_ascii_uppercase()))
                    .unwrap();
                app.press_letter(&keycap.to_lowercase(), LETTER_KEYS[key_index].code);
            }
            app.process_input();
            assert_eq!(
                app.transcript(),
                ["south 5,6", "restart 5,5", "undo 5,6"],
                "{layout_name}"
            );
        }
    });
}

#[test]
fn the_click_that_raises_the_window_fires_nothing() {
    let gain_focus = || WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: true,
    };
    let lose_focus = || WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: false,
    };

    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Hunt(HuntVariant::Classic));
        app.send_event(gain_focus()).send_event(lose_focus()).wait_ms(500);

        // The first click raises the window, and the second fires.
        app.send_event(gain_focus()).run_frames(1);
        app.click_square("A1").click_square("B1").wait_ms(500);

        // Some desktops send the click before the focus.
        app.send_event(lose_focus())
            .click_square("C1")
            .send_event(gain_focus())
            .wait_ms(500);

        // A window that was raised by the keyboard takes the next click.
        app.send_event(lose_focus()).send_event(gain_focus()).wait_ms(500);
        app.click_square("D1").wait_ms(500);

        let squares_fired_at: Vec<&str> = app.transcript().iter().map(|line| &line[..3]).collect();
        assert_eq!(squares_fired_at, ["1,0", "3,0"]);
    });
}
