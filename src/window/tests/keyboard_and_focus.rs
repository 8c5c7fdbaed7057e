//! Keyboards and desktops as people have them: chords, held keys, other layouts, and a window in the background.

use super::CLASSIC_RULES;
use super::test_app::{TestApp, at_every_frame_time};
use crate::window::app::settings::CurrentSettings;
use crate::window::board::cell::TargetMark;
use crate::window::board::targeting::Targeting;
use crate::window::input::keyboard_layout::{KeyboardLayout, LETTER_KEYS, characters_for_layout_name};
use crate::window::input::{Action, InputDevice};
use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use dead_reckoning::play::{ChartChoice, GamePlan};
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::TurnRule;

#[test]
fn no_chord_makes_a_move() {
    at_every_frame_time(|pace| {
        for (modifier, code) in [
            (Key::Control, KeyCode::ControlRight),
            (Key::Alt, KeyCode::AltLeft),
            (Key::Super, KeyCode::SuperLeft),
        ] {
            let mut sail = TestApp::new(pace, GamePlan::Sail(ChartChoice::Home));
            sail.press_letter("a", KeyCode::KeyA)
                .press_key_with_code(modifier.clone(), code);
            sail.press_letter("s", KeyCode::KeyS)
                .press_letter("r", KeyCode::KeyR)
                .press_key(Key::ArrowDown)
                .click_square("E7");
            sail.send_key_event(modifier.clone(), code, ButtonState::Released, false)
                .press_letter("d", KeyCode::KeyD);
            assert_eq!(sail.wait_ms(500).transcript(), ["west 4,5", "east 5,5"]);

            let mut battle = TestApp::in_battle(pace, CLASSIC_RULES, TurnRule::Single);
            assert_eq!(
                battle
                    .press_key_with_code(modifier, code)
                    .type_line("")
                    .wait_ms(0)
                    .current_battle()
                    .shots(),
                []
            );
        }
    });
}

#[test]
fn alt_gr_types_but_does_not_steer() {
    at_every_frame_time(|pace| {
        let mut battle = TestApp::in_battle(pace, CLASSIC_RULES, TurnRule::Single);
        battle
            .press_key_with_code(Key::AltGraph, KeyCode::AltRight)
            .press_letter("[", KeyCode::Digit8)
            .wait_ms(0);
        assert_eq!(battle.single::<Targeting>().typed_text, "[");
        let mut sail = TestApp::new(pace, GamePlan::Sail(ChartChoice::Home));
        assert!(
            sail.press_key_with_code(Key::AltGraph, KeyCode::AltRight)
                .press_letter("ś", KeyCode::KeyS)
                .wait_ms(500)
                .transcript()
                .is_empty()
        );
    });
}

#[test]
fn a_held_key_stops_short_of_a_wreck_and_a_fresh_press_does_not() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::new(pace, GamePlan::Sail(ChartChoice::Home));
        table
            .hold_key(Key::Character("s".into()), KeyCode::KeyS, 9)
            .wait_ms(500);
        assert_eq!(table.transcript(), ["south 5,6", "south 5,7", "south 5,8", "south 5,9"]);
        assert!(table.press_letter("s", KeyCode::KeyS).wait_ms(900).transcript()[4].contains("lost at sea"));
    });
}

#[test]
fn toggles_do_not_repeat() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, CLASSIC_RULES, TurnRule::Salvo);
        table
            .hold_key(Key::F11, KeyCode::F11, 3)
            .hold_key(Key::Space, KeyCode::Space, 3);
        assert_eq!(
            (
                table.resource::<CurrentSettings>().fullscreen,
                table.cells_with::<TargetMark>().len()
            ),
            (true, 1)
        );
    });
}

#[test]
fn on_a_russian_keyboard_the_a_key_types_a() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_battle(pace, CLASSIC_RULES, TurnRule::Single);
        table
            .press_letter("ф", KeyCode::KeyA)
            .press_letter("5", KeyCode::Digit5)
            .type_line("")
            .run_until(|table| !table.transcript().is_empty());
        assert!(table.transcript()[0].starts_with("You A5 "));
    });
}

#[test]
fn every_order_has_a_key_on_every_layout_and_its_cap_names_it() {
    at_every_frame_time(|pace| {
        for (layout, caps) in [
            ("US", "ZR"),
            ("French", "WR"),
            ("German", "ZR"),
            ("Dvorak", "ZR"),
            ("Colemak", "ZP"),
        ] {
            let (mut table, marks) = (
                TestApp::new(pace, GamePlan::Sail(ChartChoice::Home)),
                characters_for_layout_name(layout).unwrap(),
            );
            let keyboard = KeyboardLayout::from_characters(marks);
            let [undo, restart] = [Action::Undo, Action::Restart].map(|action| {
                action
                    .keycap_label(InputDevice::Keyboard, &keyboard, Default::default())
                    .unwrap()
            });
            assert_eq!(format!("{undo}{restart}"), caps);
            table.app.insert_resource(keyboard.clone());
            for cap in [
                Action::Steer(dead_reckoning::rules::grid::Heading::South)
                    .keycap_label(InputDevice::Keyboard, &keyboard, Default::default())
                    .unwrap(),
                restart,
                undo,
            ] {
                let place = marks
                    .iter()
                    .position(|mark| cap.starts_with(mark.to_ascii_uppercase()))
                    .unwrap();
                table.press_letter(&cap.to_lowercase(), LETTER_KEYS[place].0);
            }
            assert_eq!(
                table.wait_ms(0).transcript(),
                ["south 5,6", "restart 5,5", "undo 5,6"],
                "{layout}"
            );
        }
    });
}

#[test]
fn the_click_that_raises_the_window_fires_nothing() {
    at_every_frame_time(|pace| {
        let focus = |focused| WindowFocused {
            window: Entity::PLACEHOLDER,
            focused,
        };
        let mut table = TestApp::new(pace, GamePlan::Hunt(HuntVariant::Classic));
        table.send_event(focus(true)).send_event(focus(false)).wait_ms(500);
        table
            .send_event(focus(true))
            .run_frames(1)
            .click_square("A1")
            .click_square("B1")
            .wait_ms(500);
        // Some desktops send the click first.
        table
            .send_event(focus(false))
            .click_square("C1")
            .send_event(focus(true))
            .wait_ms(500);
        // Raised by the keyboard, the window takes the next click.
        table
            .send_event(focus(false))
            .send_event(focus(true))
            .wait_ms(500)
            .click_square("D1")
            .wait_ms(500);
        assert_eq!(
            table.transcript().iter().map(|line| &line[..3]).collect::<Vec<_>>(),
            ["1,0", "3,0"]
        );
    });
}
