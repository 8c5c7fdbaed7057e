//! A monkey test: it sends random input from every device, changes the language and the window's size at random, and
//! checks that the game neither panics nor gets stuck. `scripts/monkey` runs it.

use super::harness::{DEFAULT_FRAME_TIME, NINTENDO_VENDOR_ID, PLAYSTATION_VENDOR_ID, TestApp, XBOX_VENDOR_ID};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::{Mode, Screen};
use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{Pos2, pos2};
use dead_reckoning::language::Language;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeSet;

/// How many random inputs an app is sent before a new one is started, with the next seed.
const INPUTS_PER_APP: u64 = 400;

/// How many fingers may be on the screen at once.
const FINGER_COUNT: u64 = 3;

/// The buttons that lead from the main menu to each screen where the random input may begin. The deeper screens would
/// seldom be found by chance.
const PATHS_TO_FIRST_SCREEN: [&[&str]; 7] = [
    &[],
    &["Settings", "English"],
    &["Past days and codes"],
    &["Sail", "My charts", "New chart"],
    &["Battle", "With a friend on another machine"],
    &["Battle", "With a friend on another machine", "Host"],
    &["Records", "Past games"],
];

/// A source of random input. In its `match`es on a random number, the width of each range is that input's weight.
struct MonkeyTester {
    rng: ChaCha8Rng,
}

impl MonkeyTester {
    fn new(seed: u64) -> Self {
        Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.rng).unwrap().clone()
    }

    /// A point in the window. It is often on a button, or the monkey would seldom leave a page.
    fn random_point(&mut self, app: &TestApp) -> Pos2 {
        let window = app.window_rect();
        let x = self.rng.random_range(0.0..window.width());
        let y = self.rng.random_range(0.0..window.height());

        let Some(button) = app.drawn_ui().buttons.choose(&mut self.rng) else {
            return pos2(x, y);
        };
        if !button.visible_rect.is_positive() {
            return pos2(x, y);
        }
        let use_button = self.rng.random_bool(0.5);
        if use_button {
            button.visible_rect.center()
        } else {
            pos2(x, y)
        }
    }

    /// Sends one random input of any kind, and then runs a few frames or none.
    fn send_random_input(&mut self, app: &mut TestApp) {
        match self.rng.random_range(0..100) {
            0..45 => self.send_random_touch(app),
            45..75 => self.send_random_gamepad_input(app),
            75..96 => self.send_random_mouse_or_key(app),
            96 => {
                app.set_window_focus(self.rng.random_bool(0.8));
            }
            97 => {
                let languages: Vec<Language> = Language::all().collect();
                app.set_language(self.one_of(&languages));
            }
            _ => {
                let width = self.rng.random_range(200..1400);
                let height = self.rng.random_range(200..900);
                app.resize(width, height);
            }
        }
        app.run_frames(self.one_of(&[0, 1, 5]));
    }

    fn send_random_touch(&mut self, app: &mut TestApp) {
        let from = self.random_point(app);
        let to = self.random_point(app);
        let phase = self.one_of(&[
            TouchPhase::Started,
            TouchPhase::Moved,
            TouchPhase::Ended,
            TouchPhase::Canceled,
        ]);

        match self.rng.random_range(0..20) {
            0..10 => app.tap_at(from),
            10..12 => app.flick(from, to - from),
            12 => app.drag_finger(from, to),
            13 => app.pinch_out(from, 1.5),
            // These fingers land, move and lift in no sensible order, and may stay down.
            14..16 => {
                let finger = self.rng.random_range(0..FINGER_COUNT);
                let milliseconds = self.one_of(&[0, 600]);
                app.send_touch(finger, phase, from).wait_ms(milliseconds)
            }
            _ => cancel_all_touches(app, from),
        };
    }

    fn send_random_gamepad_input(&mut self, app: &mut TestApp) {
        let button = self.one_of(&GamepadButton::all());

        match self.rng.random_range(0..20) {
            0..4 => app.press_gamepad(&[GamepadButton::South]),
            4..13 => app.press_gamepad(&[button]),
            13 => app.set_gamepad_button(button, 1.0),
            14..17 => {
                let axis = self.one_of(&GamepadAxis::all());
                let value = self.one_of(&[-1.0, 0.0, 0.0, 0.6, 1.0]);
                app.set_gamepad_axis(axis, value)
            }
            17 => app.disconnect_gamepad(),
            _ => app.connect_gamepad(self.one_of(&[XBOX_VENDOR_ID, PLAYSTATION_VENDOR_ID, NINTENDO_VENDOR_ID])),
        };
    }

    fn send_random_mouse_or_key(&mut self, app: &mut TestApp) {
        let from = self.random_point(app);
        let to = self.random_point(app);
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

        match self.rng.random_range(0..10) {
            0..3 => app.drag_mouse(from, from),
            3 => app.drag_mouse(from, to),
            4 => app.hover_at(from).scroll_trackpad(to - from),
            5 => {
                let state = self.one_of(&[ButtonState::Pressed, ButtonState::Released]);
                app.send_mouse_button(MouseButton::Right, state)
            }
            6..8 => app.press_key(self.one_of(&keys)),
            8 => app.press_key(Key::Character(text.into())),
            _ => app.send_event(Ime::Commit {
                window: Entity::PLACEHOLDER,
                value: text.into(),
            }),
        };
    }
}

fn cancel_all_touches(app: &mut TestApp, position: Pos2) -> &mut TestApp {
    for finger in 0..FINGER_COUNT {
        app.send_touch(finger, TouchPhase::Canceled, position);
    }
    app
}

/// Checks that, from wherever the monkey left the game, the main menu can be reached and a ship sailed.
fn assert_still_playable(app: &mut TestApp) {
    cancel_all_touches(app, Pos2::ZERO);
    app.disconnect_gamepad().set_window_focus(true).wait_ms(1000);
    app.resource_mut::<CurrentSettings>().scale = 1.0;
    app.resize(1280, 800).set_language(Language::ENGLISH);

    // Esc goes back or pauses, and M is the shortcut of the Menu button.
    app.run_until(|app| {
        if app.screen() != Screen::MainMenu {
            app.press_key(Key::Escape).wait_ms(900);
            app.press_letter("m", KeyCode::KeyM).process_input();
        }
        app.screen() == Screen::MainMenu
    });

    app.click_button("Sail").click_button("Home chart");
    app.run_until(|app| app.mode() == Mode::Sail).process_input();
    app.press_key(Key::ArrowDown).wait_ms(900);
    assert_eq!(app.transcript().last().unwrap(), "south 5,6");
}

fn number_from_environment(variable: &str) -> u64 {
    std::env::var(variable).unwrap().parse().unwrap()
}

/// The name under which the current screen is listed in the test's report.
fn screen_name(app: &TestApp) -> String {
    match app.screen() {
        Screen::Playing => format!("{:?}", app.mode()),
        screen => format!("{screen:?}"),
    }
}

#[test]
#[ignore = "it may host a game, so scripts/monkey runs it where there is no network"]
fn random_input_never_crashes_the_window_or_leaves_it_stuck() {
    let interfaces = if_addrs::get_if_addrs().unwrap();
    assert!(interfaces.iter().all(|interface| interface.is_loopback()));

    let input_count = number_from_environment("MONKEY_COUNT");
    let first_seed = number_from_environment("MONKEY_SEED");
    let app_count = input_count.div_ceil(INPUTS_PER_APP);

    let mut visited = BTreeSet::new();
    for seed in first_seed..first_seed + app_count {
        let mut monkey = MonkeyTester::new(seed);
        let mut app = TestApp::with_v1_games(DEFAULT_FRAME_TIME);
        println!("seed {seed}");

        for label in monkey.one_of(&PATHS_TO_FIRST_SCREEN) {
            app.click_button(label).wait_ms(500);
        }
        app.connect_gamepad(XBOX_VENDOR_ID);

        for _ in 0..INPUTS_PER_APP {
            monkey.send_random_input(&mut app);
            visited.insert(screen_name(&app));
        }
        assert_still_playable(&mut app);
    }
    println!("{input_count} random acts by finger, pad, mouse and keys: no crash, and never stuck, on {visited:?}");
}
