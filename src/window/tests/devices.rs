//! Keyboards and desktops as people have them: chords, held keys, other layouts, and a window in the background.

use super::CLASSIC;
use super::table::{Table, at_every_pace};
use crate::window::board::cell::Marked;
use crate::window::board::targeting::Targeting;
use crate::window::input::keyboard::{KEYS, Keyboard, marks_by_name};
use crate::window::input::{Action, Device};
use crate::window::shell::settings::Preferences;
use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use dead_reckoning::play::{ChartChoice, Plan};
use dead_reckoning::rules::hunt::Variant;
use dead_reckoning::rules::options::TurnRule;

#[test]
fn no_chord_makes_a_move() {
    at_every_pace(|pace| {
        for (modifier, code) in
            [(Key::Control, KeyCode::ControlRight), (Key::Alt, KeyCode::AltLeft), (Key::Super, KeyCode::SuperLeft)]
        {
            let mut sail = Table::new(pace, Plan::Sail(ChartChoice::Home));
            sail.letter("a", KeyCode::KeyA).key_at(modifier.clone(), code);
            sail.letter("s", KeyCode::KeyS).letter("r", KeyCode::KeyR).key(Key::ArrowDown).click("E7");
            sail.key_event(modifier.clone(), code, ButtonState::Released, false).letter("d", KeyCode::KeyD);
            assert_eq!(sail.wait(500).lines(), ["west 4,5", "east 5,5"]);

            let mut battle = Table::battle(pace, CLASSIC, TurnRule::Single);
            assert_eq!(battle.key_at(modifier, code).enter("").wait(0).truth().shots(), []);
        }
    });
}

#[test]
fn alt_gr_types_but_does_not_steer() {
    at_every_pace(|pace| {
        let mut battle = Table::battle(pace, CLASSIC, TurnRule::Single);
        battle.key_at(Key::AltGraph, KeyCode::AltRight).letter("[", KeyCode::Digit8).wait(0);
        assert_eq!(battle.the::<Targeting>().typed, "[");
        let mut sail = Table::new(pace, Plan::Sail(ChartChoice::Home));
        assert!(sail.key_at(Key::AltGraph, KeyCode::AltRight).letter("ś", KeyCode::KeyS).wait(500).lines().is_empty());
    });
}

#[test]
fn a_held_key_stops_short_of_a_wreck_and_a_fresh_press_does_not() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Sail(ChartChoice::Home));
        table.hold(Key::Character("s".into()), KeyCode::KeyS, 9).wait(500);
        assert_eq!(table.lines(), ["south 5,6", "south 5,7", "south 5,8", "south 5,9"]);
        assert!(table.letter("s", KeyCode::KeyS).wait(900).lines()[4].contains("lost at sea"));
    });
}

#[test]
fn toggles_do_not_repeat() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, CLASSIC, TurnRule::Salvo);
        table.hold(Key::F11, KeyCode::F11, 3).hold(Key::Space, KeyCode::Space, 3);
        assert_eq!((table.get::<Preferences>().fullscreen, table.cells_with::<Marked>().len()), (true, 1));
    });
}

#[test]
fn on_a_russian_keyboard_the_a_key_types_a() {
    at_every_pace(|pace| {
        let mut table = Table::battle(pace, CLASSIC, TurnRule::Single);
        table
            .letter("ф", KeyCode::KeyA)
            .letter("5", KeyCode::Digit5)
            .enter("")
            .until(|table| !table.lines().is_empty());
        assert!(table.lines()[0].starts_with("You A5 "));
    });
}

#[test]
fn every_order_has_a_key_on_every_layout_and_its_cap_names_it() {
    at_every_pace(|pace| {
        for (layout, caps) in [("US", "ZR"), ("French", "WR"), ("German", "ZR"), ("Dvorak", "ZR"), ("Colemak", "ZP")] {
            let (mut table, marks) = (Table::new(pace, Plan::Sail(ChartChoice::Home)), marks_by_name(layout).unwrap());
            let keyboard = Keyboard::marked(marks);
            let [undo, restart] = [Action::Undo, Action::Restart]
                .map(|action| action.cap(Device::Keys, &keyboard, Default::default()).unwrap());
            assert_eq!(format!("{undo}{restart}"), caps);
            table.app.insert_resource(keyboard.clone());
            for cap in [
                Action::Steer(dead_reckoning::rules::grid::Heading::South)
                    .cap(Device::Keys, &keyboard, Default::default())
                    .unwrap(),
                restart,
                undo,
            ] {
                let place = marks.iter().position(|mark| cap.starts_with(mark.to_ascii_uppercase())).unwrap();
                table.letter(&cap.to_lowercase(), KEYS[place].0);
            }
            assert_eq!(table.wait(0).lines(), ["south 5,6", "restart 5,5", "undo 5,6"], "{layout}");
        }
    });
}

#[test]
fn the_click_that_raises_the_window_fires_nothing() {
    at_every_pace(|pace| {
        let focus = |focused| WindowFocused { window: Entity::PLACEHOLDER, focused };
        let mut table = Table::new(pace, Plan::Hunt(Variant::Classic));
        table.event(focus(true)).event(focus(false)).wait(500);
        table.event(focus(true)).frames(1).click("A1").click("B1").wait(500);
        // Some desktops send the click first.
        table.event(focus(false)).click("C1").event(focus(true)).wait(500);
        // Raised by the keyboard, the window takes the next click.
        table.event(focus(false)).event(focus(true)).wait(500).click("D1").wait(500);
        assert_eq!(table.lines().iter().map(|line| &line[..3]).collect::<Vec<_>>(), ["1,0", "3,0"]);
    });
}
