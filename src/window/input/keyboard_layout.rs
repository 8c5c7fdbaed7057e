//! What is written on the keys of the layout in use.
//!
//! A keyboard for another alphabet has the Latin letters on it too, where an American one has them. Squares and keys
//! are named by those, so there the game goes by position.

use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

/// The three rows of letters, each key with its PC scan code.
#[rustfmt::skip]
pub const LETTER_KEYS: [(KeyCode, u8); 30] = [
    (KeyQ, 16), (KeyW, 17), (KeyE, 18), (KeyR, 19), (KeyT, 20), (KeyY, 21), (KeyU, 22), (KeyI, 23), (KeyO, 24), (KeyP, 25),
    (KeyA, 30), (KeyS, 31), (KeyD, 32), (KeyF, 33), (KeyG, 34), (KeyH, 35), (KeyJ, 36), (KeyK, 37), (KeyL, 38), (Semicolon, 39),
    (KeyZ, 44), (KeyX, 45), (KeyC, 46), (KeyV, 47), (KeyB, 48), (KeyN, 49), (KeyM, 50), (Comma, 51), (Period, 52), (Slash, 53),
];

/// What each of [`KEYS`] types.
pub type KeyCharacters = [char; LETTER_KEYS.len()];

/// The common layouts, likeliest first, each with how macOS begins its names for it.
const COMMON_LAYOUTS: [(&str, &[&str]); 5] = [
    ("qwertyuiopasdfghjkl;zxcvbnm,./", &["US", "British"]),
    (
        "qwertzuiopasdfghjklöyxcvbnm,.-",
        &["German", "Austrian", "Swiss", "Hungarian", "ABC-QWERTZ"],
    ),
    ("azertyuiopqsdfghjklmwxcvbn,;:!", &["French", "Belgian", "ABC-AZERTY"]),
    ("',.pyfgcrlaoeuidhtns;qjkxbmwvz", &["Dvorak", "DVORAK"]),
    ("qwfpgjluy;arstdhneiozxcvbkm,./", &["Colemak"]),
];

fn layout_characters(layout: &str) -> KeyCharacters {
    std::array::from_fn(|place| layout.chars().nth(place).unwrap_or(' '))
}

#[cfg(any(target_os = "macos", test))]
pub fn characters_for_layout_name(name: &str) -> Option<KeyCharacters> {
    let is_named = |(_, names): &&(&str, &[&str])| names.iter().any(|start| name.starts_with(start));
    COMMON_LAYOUTS
        .iter()
        .find(is_named)
        .map(|(layout, _)| layout_characters(layout))
}

/// Past the Latin letters, and not one of the signs that Latin layouts have.
fn is_non_latin(mark: char) -> bool {
    mark >= '\u{370}' && !matches!(mark, '\u{1e00}'..='\u{1eff}' | '\u{2000}'..='\u{2bff}')
}

fn letter_key_index(code: KeyCode) -> Option<usize> {
    LETTER_KEYS.iter().position(|&(key, _)| key == code)
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct KeyboardLayout {
    characters: KeyCharacters,
    is_non_latin: bool,
}

impl Default for KeyboardLayout {
    fn default() -> Self {
        Self {
            characters: layout_characters(COMMON_LAYOUTS[0].0),
            is_non_latin: false,
        }
    }
}

impl KeyboardLayout {
    pub fn from_characters(marks: KeyCharacters) -> Self {
        if marks.into_iter().filter(|&mark| is_non_latin(mark)).count() > LETTER_KEYS.len() / 2 {
            Self {
                is_non_latin: true,
                ..default()
            }
        } else {
            Self {
                characters: marks,
                is_non_latin: false,
            }
        }
    }

    /// What to draw on the cap of this key.
    pub fn keycap_label(&self, code: KeyCode) -> String {
        letter_key_index(code)
            .map(|place| self.characters[place].to_uppercase().collect())
            .unwrap_or_default()
    }

    pub fn key_for_character(&self, letter: char) -> Option<KeyCode> {
        self.characters
            .iter()
            .position(|&mark| mark == letter)
            .map(|place| LETTER_KEYS[place].0)
    }

    /// What a key that was pressed stands for. Not every system tells its layout, so this also learns it.
    pub fn learn_and_translate(&mut self, key: &Key, code: KeyCode) -> Key {
        let (Key::Character(text), Some(place)) = (key, letter_key_index(code)) else {
            return key.clone();
        };
        let Some(typed) = text.to_lowercase().chars().next() else {
            return key.clone();
        };
        if is_non_latin(typed) {
            *self = Self {
                is_non_latin: true,
                ..default()
            };
        } else if typed.is_alphabetic() {
            self.learn_letter(place, typed);
        }
        // Greek and Hebrew have signs where Q and W would be.
        if is_non_latin(typed) || self.is_non_latin && self.characters[place].is_alphabetic() {
            Key::Character(self.characters[place].to_string().into())
        } else {
            key.clone()
        }
    }

    fn learn_letter(&mut self, place: usize, letter: char) {
        self.is_non_latin = false;
        if self.characters[place] == letter {
            return;
        }
        match COMMON_LAYOUTS
            .iter()
            .map(|(layout, _)| layout_characters(layout))
            .find(|marks| marks[place] == letter)
        {
            Some(marks) if letter.is_ascii() => self.characters = marks,
            _ => {
                self.characters
                    .iter()
                    .position(|&mark| mark == letter)
                    .into_iter()
                    .for_each(|old| self.characters.swap(old, place));
                self.characters[place] = letter;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(keyboard: &mut KeyboardLayout, text: &str, code: KeyCode) -> Key {
        keyboard.learn_and_translate(&Key::Character(text.into()), code)
    }

    #[test]
    fn one_key_is_enough_to_tell_a_common_layout() {
        let mut keyboard = KeyboardLayout::default();
        read(&mut keyboard, "Q", KeyA);
        assert_eq!(
            [KeyW, KeyA, KeyS, KeyD].map(|code| keyboard.keycap_label(code)),
            ["Z", "Q", "S", "D"]
        );
        assert_eq!(
            keyboard,
            KeyboardLayout::from_characters(characters_for_layout_name("French-PC").unwrap())
        );
    }

    #[test]
    fn other_alphabets_go_by_position_until_a_latin_letter_is_typed() {
        let mut keyboard = KeyboardLayout::default();
        for (typed, code, meant) in [
            ("ф", KeyA, "a"),
            ("α", KeyA, "a"),
            (";", KeyQ, "q"),
            ("é", KeyW, "é"),
            (";", KeyQ, ";"),
        ] {
            assert_eq!(read(&mut keyboard, typed, code), Key::Character(meant.into()));
        }
    }
}
