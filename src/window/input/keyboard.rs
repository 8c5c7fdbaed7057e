//! What is written on the keys of the layout in use.
//!
//! A keyboard for another alphabet has the Latin letters on it too, where an American one has them. Squares and keys
//! are named by those, so there the game goes by position.

use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

/// The three rows of letters, each key with its PC scan code.
#[rustfmt::skip]
pub const KEYS: [(KeyCode, u8); 30] = [
    (KeyQ, 16), (KeyW, 17), (KeyE, 18), (KeyR, 19), (KeyT, 20), (KeyY, 21), (KeyU, 22), (KeyI, 23), (KeyO, 24), (KeyP, 25),
    (KeyA, 30), (KeyS, 31), (KeyD, 32), (KeyF, 33), (KeyG, 34), (KeyH, 35), (KeyJ, 36), (KeyK, 37), (KeyL, 38), (Semicolon, 39),
    (KeyZ, 44), (KeyX, 45), (KeyC, 46), (KeyV, 47), (KeyB, 48), (KeyN, 49), (KeyM, 50), (Comma, 51), (Period, 52), (Slash, 53),
];

/// What each of [`KEYS`] types.
pub type Marks = [char; KEYS.len()];

/// The common layouts, likeliest first, each with how macOS begins its names for it.
const LAYOUTS: [(&str, &[&str]); 5] = [
    ("qwertyuiopasdfghjkl;zxcvbnm,./", &["US", "British"]),
    ("qwertzuiopasdfghjklöyxcvbnm,.-", &["German", "Austrian", "Swiss", "Hungarian", "ABC-QWERTZ"]),
    ("azertyuiopqsdfghjklmwxcvbn,;:!", &["French", "Belgian", "ABC-AZERTY"]),
    ("',.pyfgcrlaoeuidhtns;qjkxbmwvz", &["Dvorak", "DVORAK"]),
    ("qwfpgjluy;arstdhneiozxcvbkm,./", &["Colemak"]),
];

fn marks_of(layout: &str) -> Marks {
    std::array::from_fn(|place| layout.chars().nth(place).unwrap_or(' '))
}

#[cfg(any(target_os = "macos", test))]
pub fn marks_by_name(name: &str) -> Option<Marks> {
    let is_named = |(_, names): &&(&str, &[&str])| names.iter().any(|start| name.starts_with(start));
    LAYOUTS.iter().find(is_named).map(|(layout, _)| marks_of(layout))
}

/// Past the Latin letters, and not one of the signs that Latin layouts have.
fn is_foreign(mark: char) -> bool {
    mark >= '\u{370}' && !matches!(mark, '\u{1e00}'..='\u{1eff}' | '\u{2000}'..='\u{2bff}')
}

fn place_of(code: KeyCode) -> Option<usize> {
    KEYS.iter().position(|&(key, _)| key == code)
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Keyboard {
    marks: Marks,
    has_another_alphabet: bool,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self { marks: marks_of(LAYOUTS[0].0), has_another_alphabet: false }
    }
}

impl Keyboard {
    pub fn marked(marks: Marks) -> Self {
        if marks.into_iter().filter(|&mark| is_foreign(mark)).count() > KEYS.len() / 2 {
            Self { has_another_alphabet: true, ..default() }
        } else {
            Self { marks, has_another_alphabet: false }
        }
    }

    /// What to draw on the cap of this key.
    pub fn cap(&self, code: KeyCode) -> String {
        place_of(code).map(|place| self.marks[place].to_uppercase().collect()).unwrap_or_default()
    }

    pub fn key_marked(&self, letter: char) -> Option<KeyCode> {
        self.marks.iter().position(|&mark| mark == letter).map(|place| KEYS[place].0)
    }

    /// What a key that was pressed stands for. Not every system tells its layout, so this also learns it.
    pub fn read(&mut self, key: &Key, code: KeyCode) -> Key {
        let (Key::Character(text), Some(place)) = (key, place_of(code)) else { return key.clone() };
        let Some(typed) = text.to_lowercase().chars().next() else { return key.clone() };
        if is_foreign(typed) {
            *self = Self { has_another_alphabet: true, ..default() };
        } else if typed.is_alphabetic() {
            self.learn(place, typed);
        }
        // Greek and Hebrew have signs where Q and W would be.
        if is_foreign(typed) || self.has_another_alphabet && self.marks[place].is_alphabetic() {
            Key::Character(self.marks[place].to_string().into())
        } else {
            key.clone()
        }
    }

    fn learn(&mut self, place: usize, letter: char) {
        self.has_another_alphabet = false;
        if self.marks[place] == letter {
            return;
        }
        match LAYOUTS.iter().map(|(layout, _)| marks_of(layout)).find(|marks| marks[place] == letter) {
            Some(marks) if letter.is_ascii() => self.marks = marks,
            _ => {
                self.marks
                    .iter()
                    .position(|&mark| mark == letter)
                    .into_iter()
                    .for_each(|old| self.marks.swap(old, place));
                self.marks[place] = letter;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(keyboard: &mut Keyboard, text: &str, code: KeyCode) -> Key {
        keyboard.read(&Key::Character(text.into()), code)
    }

    #[test]
    fn one_key_is_enough_to_tell_a_common_layout() {
        let mut keyboard = Keyboard::default();
        read(&mut keyboard, "Q", KeyA);
        assert_eq!([KeyW, KeyA, KeyS, KeyD].map(|code| keyboard.cap(code)), ["Z", "Q", "S", "D"]);
        assert_eq!(keyboard, Keyboard::marked(marks_by_name("French-PC").unwrap()));
    }

    #[test]
    fn other_alphabets_go_by_position_until_a_latin_letter_is_typed() {
        let mut keyboard = Keyboard::default();
        for (typed, code, meant) in
            [("ф", KeyA, "a"), ("α", KeyA, "a"), (";", KeyQ, "q"), ("é", KeyW, "é"), (";", KeyQ, ";")]
        {
            assert_eq!(read(&mut keyboard, typed, code), Key::Character(meant.into()));
        }
    }
}
