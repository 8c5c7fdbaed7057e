//! Random fingers, pads, mice, keys, languages and sizes, on every screen.

use super::drawn::Drawn;
use super::hands::{NINTENDO, PLAYSTATION, XBOX};
use super::table::{Table, USUAL_PACE};
use crate::window::shell::settings::Preferences;
use crate::window::shell::states::{Room, Screen};
use crate::window::shell::viewport::Viewport;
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

const ACTS_A_TABLE: u64 = 400;

struct Monkey(ChaCha8Rng);

impl Monkey {
    fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.0).unwrap().clone()
    }

    /// Often on a button, or it would seldom leave a page.
    fn point(&mut self, table: &Table) -> Pos2 {
        let window = table.get::<Viewport>().size;
        let anywhere = egui::pos2(self.0.random_range(0.0..window.x), self.0.random_range(0.0..window.y));
        let button = table.get::<Drawn>().buttons.choose(&mut self.0).filter(|button| button.visible.is_positive());
        button.filter(|_| self.0.random_bool(0.5)).map_or(anywhere, |button| button.visible.center())
    }

    fn touch<'a>(&mut self, table: &'a mut Table) -> &'a mut Table {
        let (at, to) = (self.point(table), self.point(table));
        let phase = self.one_of(&[TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled]);
        match self.0.random_range(0..20) {
            0..10 => table.tap_at(at),
            10..12 => table.flick(at, to - at),
            12 => table.drag(at, to),
            13 => table.spread(at, 1.5),
            // Fingers that come and go in no order, and stay down.
            14..16 => table.finger(self.0.random_range(0..3), phase, at).wait(self.one_of(&[0, 600])),
            _ => (0..3).fold(table, |table, id| table.finger(id, TouchPhase::Canceled, at)),
        }
    }

    fn pad<'a>(&mut self, table: &'a mut Table) -> &'a mut Table {
        let button = self.one_of(&GamepadButton::all());
        match self.0.random_range(0..20) {
            0..4 => table.push(&[GamepadButton::South]),
            4..13 => table.push(&[button]),
            13 => table.pad_button(button, 1.0),
            14..17 => table.lean(self.one_of(&GamepadAxis::all()), self.one_of(&[-1.0, 0.0, 0.0, 0.6, 1.0])),
            17 => table.pull_out(),
            _ => table.plug_in(self.one_of(&[XBOX, PLAYSTATION, NINTENDO])),
        }
    }

    fn mouse_or_keys<'a>(&mut self, table: &'a mut Table) -> &'a mut Table {
        let (at, to) = (self.point(table), self.point(table));
        let keys =
            [Key::Enter, Key::Escape, Key::Tab, Key::Space, Key::Backspace, Key::ArrowDown, Key::ArrowRight, Key::F5];
        let text = self.one_of(&["1", "3", "4", "a", "v", "t", "+", "я", "海", "ד", "🚢"]);
        match self.0.random_range(0..10) {
            0..3 => table.drag_mouse(at, at),
            3 => table.drag_mouse(at, to),
            4 => table.point_at(at).glide(to - at),
            5 => table.button(MouseButton::Right, self.one_of(&[ButtonState::Pressed, ButtonState::Released])),
            6..8 => table.key(self.one_of(&keys)),
            8 => table.key(Key::Character(text.into())),
            _ => table.event(Ime::Commit { window: Entity::PLACEHOLDER, value: text.into() }),
        }
    }

    fn act(&mut self, table: &mut Table) {
        let table = match self.0.random_range(0..100) {
            0..45 => self.touch(table),
            45..75 => self.pad(table),
            75..96 => self.mouse_or_keys(table),
            96 => table.focus(self.0.random_bool(0.8)),
            97 => table.speak(self.one_of(&Vec::from_iter(Language::all()))),
            _ => table.resize(self.0.random_range(200..1400), self.0.random_range(200..900)),
        };
        table.frames(self.one_of(&[0, 1, 5]));
    }
}

/// From wherever it was left, the menu can be reached and a ship sailed.
fn still_plays(table: &mut Table) {
    (0..3).for_each(|id| _ = table.finger(id, TouchPhase::Canceled, Pos2::ZERO));
    table.pull_out().focus(true).wait(1000).app.world_mut().resource_mut::<Preferences>().scale = 1.0;
    table.resize(1280, 800).speak(Language::ENGLISH).until(|table| {
        table.screen() == Screen::Menu
            || table.key(Key::Escape).wait(900).letter("m", KeyCode::KeyM).wait(0).screen() == Screen::Menu
    });
    table.press("Sail").press("Home chart").until(|table| table.room() == Room::Sail).wait(0);
    assert_eq!(table.key(Key::ArrowDown).wait(900).lines().last().unwrap(), "south 5,6");
}

#[test]
#[ignore = "it may host a game, so scripts/monkey runs it where there is no network"]
fn nothing_at_random_crashes_the_window_or_leaves_it_stuck() {
    assert!(if_addrs::get_if_addrs().unwrap().iter().all(|network| network.is_loopback()));
    let [count, seed] =
        ["MONKEY_COUNT", "MONKEY_SEED"].map(|name| std::env::var(name).unwrap().parse::<u64>().unwrap());
    let mut visited = BTreeSet::new();
    for seed in seed..seed + count.div_ceil(ACTS_A_TABLE) {
        let (mut monkey, mut table) = (Monkey(ChaCha8Rng::seed_from_u64(seed)), Table::with_released_games(USUAL_PACE));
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
        way_in.iter().for_each(|label| _ = table.press(label).wait(500));
        table.plug_in(XBOX);
        for _ in 0..ACTS_A_TABLE {
            monkey.act(&mut table);
            visited.insert(match table.screen() {
                Screen::Playing => format!("{:?}", table.room()),
                screen => format!("{screen:?}"),
            });
        }
        still_plays(&mut table);
    }
    println!("{count} random acts by finger, pad, mouse and keys: no crash, and never stuck, on {visited:?}");
}
