//! Random fingers, pads, mice, keys, languages and sizes, on every screen.

use super::drawn_ui::DrawnUi;
use super::test_app::{DEFAULT_FRAME_TIME, TestApp};
use super::touch_and_gamepad_input::{NINTENDO_VENDOR_ID, PLAYSTATION_VENDOR_ID, XBOX_VENDOR_ID};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::{Mode, Screen};
use crate::window::app::viewport::UiViewport;
use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use dead_reckoning::language::Language;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeSet;

const ACTIONS_PER_APP: u64 = 400;

struct MonkeyTester(ChaCha8Rng);

impl MonkeyTester {
    fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.0).unwrap().clone()
    }

    /// Often on a button, or it would seldom leave a page.
    fn random_point(&mut self, table: &TestApp) -> Pos2 {
        let window = table.resource::<UiViewport>().size;
        let anywhere = egui::pos2(self.0.random_range(0.0..window.x), self.0.random_range(0.0..window.y));
        let button = table
            .resource::<DrawnUi>()
            .buttons
            .choose(&mut self.0)
            .filter(|button| button.visible_rect.is_positive());
        button
            .filter(|_| self.0.random_bool(0.5))
            .map_or(anywhere, |button| button.visible_rect.center())
    }

    fn send_random_touch<'a>(&mut self, table: &'a mut TestApp) -> &'a mut TestApp {
        let (at, to) = (self.random_point(table), self.random_point(table));
        let phase = self.one_of(&[
            TouchPhase::Started,
            TouchPhase::Moved,
            TouchPhase::Ended,
            TouchPhase::Canceled,
        ]);
        match self.0.random_range(0..20) {
            0..10 => table.tap_at(at),
            10..12 => table.flick(at, to - at),
            12 => table.drag_finger(at, to),
            13 => table.pinch_out(at, 1.5),
            // Fingers that come and go in no order, and stay down.
            14..16 => table
                .send_touch(self.0.random_range(0..3), phase, at)
                .wait_ms(self.one_of(&[0, 600])),
            _ => (0..3).fold(table, |table, id| table.send_touch(id, TouchPhase::Canceled, at)),
        }
    }

    fn send_random_gamepad_input<'a>(&mut self, table: &'a mut TestApp) -> &'a mut TestApp {
        let button = self.one_of(&GamepadButton::all());
        match self.0.random_range(0..20) {
            0..4 => table.press_gamepad(&[GamepadButton::South]),
            4..13 => table.press_gamepad(&[button]),
            13 => table.set_gamepad_button(button, 1.0),
            14..17 => table.set_gamepad_axis(
                self.one_of(&GamepadAxis::all()),
                self.one_of(&[-1.0, 0.0, 0.0, 0.6, 1.0]),
            ),
            17 => table.disconnect_gamepad(),
            _ => table.connect_gamepad(self.one_of(&[XBOX_VENDOR_ID, PLAYSTATION_VENDOR_ID, NINTENDO_VENDOR_ID])),
        }
    }

    fn send_random_mouse_or_key<'a>(&mut self, table: &'a mut TestApp) -> &'a mut TestApp {
        let (at, to) = (self.random_point(table), self.random_point(table));
        let keys = [
            Key::Enter,
            Key::Escape,
            Key::Tab,
            Key::Space,
            Key::Backspace,
            Key::ArrowDown,
            Key::ArrowRight,
            Key::F5,
        ];
        let text = self.one_of(&["1", "3", "4", "a", "v", "t", "+", "я", "海", "ד", "🚢"]);
        match self.0.random_range(0..10) {
            0..3 => table.drag_mouse(at, at),
            3 => table.drag_mouse(at, to),
            4 => table.hover_at(at).scroll_trackpad(to - at),
            5 => table.send_mouse_button(
                MouseButton::Right,
                self.one_of(&[ButtonState::Pressed, ButtonState::Released]),
            ),
            6..8 => table.press_key(self.one_of(&keys)),
            8 => table.press_key(Key::Character(text.into())),
            _ => table.send_event(Ime::Commit {
                window: Entity::PLACEHOLDER,
                value: text.into(),
            }),
        }
    }

    fn send_random_input(&mut self, table: &mut TestApp) {
        let table = match self.0.random_range(0..100) {
            0..45 => self.send_random_touch(table),
            45..75 => self.send_random_gamepad_input(table),
            75..96 => self.send_random_mouse_or_key(table),
            96 => table.set_window_focus(self.0.random_bool(0.8)),
            97 => table.set_language(self.one_of(&Vec::from_iter(Language::all()))),
            _ => table.resize(self.0.random_range(200..1400), self.0.random_range(200..900)),
        };
        table.run_frames(self.one_of(&[0, 1, 5]));
    }
}

/// From wherever it was left, the menu can be reached and a ship sailed.
fn assert_still_playable(table: &mut TestApp) {
    (0..3).for_each(|id| _ = table.send_touch(id, TouchPhase::Canceled, Pos2::ZERO));
    table
        .disconnect_gamepad()
        .set_window_focus(true)
        .wait_ms(1000)
        .app
        .world_mut()
        .resource_mut::<CurrentSettings>()
        .scale = 1.0;
    table
        .resize(1280, 800)
        .set_language(Language::ENGLISH)
        .run_until(|table| {
            table.screen() == Screen::MainMenu
                || table
                    .press_key(Key::Escape)
                    .wait_ms(900)
                    .press_letter("m", KeyCode::KeyM)
                    .wait_ms(0)
                    .screen()
                    == Screen::MainMenu
        });
    table
        .click_button("Sail")
        .click_button("Home chart")
        .run_until(|table| table.mode() == Mode::Sail)
        .wait_ms(0);
    assert_eq!(
        table
            .press_key(Key::ArrowDown)
            .wait_ms(900)
            .transcript()
            .last()
            .unwrap(),
        "south 5,6"
    );
}

#[test]
#[ignore = "it may host a game, so scripts/monkey runs it where there is no network"]
fn nothing_at_random_crashes_the_window_or_leaves_it_stuck() {
    assert!(
        if_addrs::get_if_addrs()
            .unwrap()
            .iter()
            .all(|network| network.is_loopback())
    );
    let [count, seed] =
        ["MONKEY_COUNT", "MONKEY_SEED"].map(|name| std::env::var(name).unwrap().parse::<u64>().unwrap());
    let mut visited = BTreeSet::new();
    for seed in seed..seed + count.div_ceil(ACTIONS_PER_APP) {
        let (mut monkey, mut table) = (
            MonkeyTester(ChaCha8Rng::seed_from_u64(seed)),
            TestApp::with_v1_games(DEFAULT_FRAME_TIME),
        );
        println!("seed {seed}");
        // The deeper screens would seldom be found by chance.
        let way_in: &[&str] = monkey.one_of(&[
            &[][..],
            &["Settings", "English"],
            &["Past days and codes"],
            &["Sail", "My charts", "New chart"],
            &["Battle", "With a friend on another machine"],
            &["Battle", "With a friend on another machine", "Host"],
            &["Records", "Past games"],
        ]);
        way_in
            .iter()
            .for_each(|label| _ = table.click_button(label).wait_ms(500));
        table.connect_gamepad(XBOX_VENDOR_ID);
        for _ in 0..ACTIONS_PER_APP {
            monkey.send_random_input(&mut table);
            visited.insert(match table.screen() {
                Screen::Playing => format!("{:?}", table.mode()),
                screen => format!("{screen:?}"),
            });
        }
        assert_still_playable(&mut table);
    }
    println!("{count} random acts by finger, pad, mouse and keys: no crash, and never stuck, on {visited:?}");
}
