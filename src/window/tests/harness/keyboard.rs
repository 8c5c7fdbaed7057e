//! A simulated keyboard. Only `hold_key` runs frames: the other methods just send the events that Bevy would.
//!
//! A key event has a `Key`, which is what the key means in the player's layout, and a `KeyCode`, which is where it is
//! on the keyboard. No release is sent after a press, so a modifier stays down until `release_key` is called.

use super::test_app::TestApp;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

/// A position that no action is bound to, for presses whose position does not matter.
const UNBOUND_KEY_CODE: KeyCode = KeyCode::Fn;

impl TestApp {
    /// Presses a key whose position does not matter, such as `Key::Enter`.
    pub fn press_key(&mut self, key: Key) -> &mut Self {
        self.press_key_with_code(key, UNBOUND_KEY_CODE)
    }

    /// Presses the key at the position `code`, which types `letter`.
    pub fn press_letter(&mut self, letter: &str, code: KeyCode) -> &mut Self {
        self.press_key_with_code(Key::Character(letter.into()), code)
    }

    pub fn press_key_with_code(&mut self, key: Key, code: KeyCode) -> &mut Self {
        self.send_event(key_press(key, code))
    }

    pub fn release_key(&mut self, key: Key, code: KeyCode) -> &mut Self {
        self.send_event(KeyboardInput {
            state: ButtonState::Released,
            ..key_press(key, code)
        })
    }

    /// Presses a key and keeps it down while it repeats so many times. It runs a few frames after each.
    pub fn hold_key(&mut self, key: Key, code: KeyCode, repeats: usize) -> &mut Self {
        self.press_key_with_code(key.clone(), code).run_frames(3);
        for _ in 0..repeats {
            let repeated_press = KeyboardInput {
                repeat: true,
                ..key_press(key.clone(), code)
            };
            self.send_event(repeated_press).run_frames(3);
        }
        self
    }

    /// Types the text and presses Enter. With `""` it only presses Enter.
    pub fn type_line(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            let key = match character {
                ' ' => Key::Space,
                _ => Key::Character(character.to_string().into()),
            };
            self.press_key(key);
        }
        self.press_key(Key::Enter)
    }
}

/// The event for the first press of a key.
fn key_press(logical_key: Key, key_code: KeyCode) -> KeyboardInput {
    KeyboardInput {
        key_code,
        logical_key,
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    }
}
