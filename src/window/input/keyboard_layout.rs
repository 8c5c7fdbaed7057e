//! [`KeyboardLayout`], which knows the character that each letter key types.
//!
//! A keyboard for another alphabet, such as Greek, has the Latin letters printed on it too, where an American keyboard
//! has them. Squares and shortcuts are named by Latin letters, so on such a keyboard the game goes by a key's position.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

/// A key in one of the three rows of letters.
#[derive(Clone, Copy)]
pub struct LetterKey {
    pub code: KeyCode,
    /// The key's PC scan code, by which Linux and Windows are asked what it types.
    #[cfg_attr(
        not(any(target_os = "linux", windows)),
        allow(dead_code, reason = "no other system is asked")
    )]
    pub scan_code: u8,
}

const fn key(code: KeyCode, scan_code: u8) -> LetterKey {
    LetterKey { code, scan_code }
}

/// The keys in the three rows of letters.
#[rustfmt::skip]
pub const LETTER_KEYS: [LetterKey; 30] = [
    key(KeyCode::KeyQ, 16), key(KeyCode::KeyW, 17), key(KeyCode::KeyE, 18), key(KeyCode::KeyR, 19),
    key(KeyCode::KeyT, 20), key(KeyCode::KeyY, 21), key(KeyCode::KeyU, 22), key(KeyCode::KeyI, 23),
    key(KeyCode::KeyO, 24), key(KeyCode::KeyP, 25),

    key(KeyCode::KeyA, 30), key(KeyCode::KeyS, 31), key(KeyCode::KeyD, 32), key(KeyCode::KeyF, 33),
    key(KeyCode::KeyG, 34), key(KeyCode::KeyH, 35), key(KeyCode::KeyJ, 36), key(KeyCode::KeyK, 37),
    key(KeyCode::KeyL, 38), key(KeyCode::Semicolon, 39),

    key(KeyCode::KeyZ, 44), key(KeyCode::KeyX, 45), key(KeyCode::KeyC, 46), key(KeyCode::KeyV, 47),
    key(KeyCode::KeyB, 48), key(KeyCode::KeyN, 49), key(KeyCode::KeyM, 50), key(KeyCode::Comma, 51),
    key(KeyCode::Period, 52), key(KeyCode::Slash, 53),
];

/// The character that each of [`LETTER_KEYS`] types without Shift, in the same order.
pub type KeyCharacters = [char; LETTER_KEYS.len()];

/// A layout that is so common that it can be guessed from one key, or from its name.
struct CommonLayout {
    /// What each of [`LETTER_KEYS`] types.
    characters: &'static str,
    /// How macOS's names for this layout begin.
    #[cfg_attr(
        not(any(target_os = "macos", test)),
        expect(dead_code, reason = "only macOS tells a layout by its name")
    )]
    macos_prefixes: &'static [&'static str],
}

const QWERTY: CommonLayout = CommonLayout {
    characters: "qwertyuiopasdfghjkl;zxcvbnm,./",
    macos_prefixes: &["US", "British"],
};

/// The common layouts, likeliest first.
const COMMON_LAYOUTS: [CommonLayout; 5] = [
    QWERTY,
    CommonLayout {
        characters: "qwertzuiopasdfghjklöyxcvbnm,.-",
        macos_prefixes: &["German", "Austrian", "Swiss", "Hungarian", "ABC-QWERTZ"],
    },
    CommonLayout {
        characters: "azertyuiopqsdfghjklmwxcvbn,;:!",
        macos_prefixes: &["French", "Belgian", "ABC-AZERTY"],
    },
    CommonLayout {
        characters: "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
        macos_prefixes: &["Dvorak", "DVORAK"],
    },
    CommonLayout {
        characters: "qwfpgjluy;arstdhneiozxcvbkm,./",
        macos_prefixes: &["Colemak"],
    },
];

impl CommonLayout {
    fn key_characters(&self) -> KeyCharacters {
        std::array::from_fn(|index| self.characters.chars().nth(index).unwrap_or(' '))
    }
}

/// The characters of the layout that macOS calls `name`. `None` if it is not a common layout.
#[cfg(any(target_os = "macos", test))]
pub fn characters_for_layout_name(name: &str) -> Option<KeyCharacters> {
    let layout = COMMON_LAYOUTS
        .iter()
        .find(|layout| layout.macos_prefixes.iter().any(|prefix| name.starts_with(prefix)))?;
    Some(layout.key_characters())
}

/// Whether a character belongs to an alphabet other than the Latin one.
fn is_non_latin(character: char) -> bool {
    // Greek is the first block of Unicode after the Latin letters. Two later ranges appear on Latin keyboards too.
    const START_OF_GREEK: char = '\u{370}';
    let is_accented_latin = matches!(character, '\u{1e00}'..='\u{1eff}');
    let is_punctuation_or_symbol = matches!(character, '\u{2000}'..='\u{2bff}');
    character >= START_OF_GREEK && !is_accented_latin && !is_punctuation_or_symbol
}

/// The index of a key in [`LETTER_KEYS`]. `None` if it is in none of the rows of letters.
fn letter_key_index(code: KeyCode) -> Option<usize> {
    LETTER_KEYS.iter().position(|key| key.code == code)
}

/// The keyboard layout in use, as far as it is known. It is QWERTY until the system or a key says otherwise.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct KeyboardLayout {
    characters: KeyCharacters,
    /// Whether the keys really type another alphabet. If so, `characters` is QWERTY.
    is_non_latin: bool,
}

impl Default for KeyboardLayout {
    fn default() -> Self {
        Self {
            characters: QWERTY.key_characters(),
            is_non_latin: false,
        }
    }
}

impl KeyboardLayout {
    /// The layout whose keys type these characters. It counts as non-Latin if most of them are.
    pub fn from_characters(characters: KeyCharacters) -> Self {
        let non_latin_count = characters.iter().filter(|&&character| is_non_latin(character)).count();
        if non_latin_count > LETTER_KEYS.len() / 2 {
            return Self::non_latin();
        }
        Self {
            characters,
            is_non_latin: false,
        }
    }

    fn non_latin() -> Self {
        Self {
            characters: QWERTY.key_characters(),
            is_non_latin: true,
        }
    }

    /// The capital letter or the sign on a key. It is empty for a key that is not in [`LETTER_KEYS`].
    pub fn keycap_label(&self, code: KeyCode) -> String {
        match letter_key_index(code) {
            Some(index) => self.characters[index].to_uppercase().collect(),
            None => String::new(),
        }
    }

    /// The key that types a lower-case letter or a sign. `None` if no key of [`LETTER_KEYS`] does.
    pub fn key_for_character(&self, character: char) -> Option<KeyCode> {
        let index = self.index_of(character)?;
        Some(LETTER_KEYS[index].code)
    }

    fn index_of(&self, wanted: char) -> Option<usize> {
        self.characters.iter().position(|&character| character == wanted)
    }

    /// Corrects the layout by what a pressed key typed, since not every system tells its layout. Returns the key that
    /// the game should see: the Latin letter in that position on a non-Latin layout, and otherwise `key` itself.
    pub fn learn_and_translate(&mut self, key: &Key, code: KeyCode) -> Key {
        let Key::Character(text) = key else {
            return key.clone();
        };
        let Some(index) = letter_key_index(code) else {
            return key.clone();
        };
        let Some(typed) = text.to_lowercase().chars().next() else {
            return key.clone();
        };

        if is_non_latin(typed) {
            *self = Self::non_latin();
        } else if typed.is_alphabetic() {
            self.learn_letter(index, typed);
        }

        // A sign may stand for a letter too: Greek and Hebrew have signs where Q and W would be.
        let latin_character = self.characters[index];
        let is_in_place_of_letter = self.is_non_latin && latin_character.is_alphabetic();
        if is_non_latin(typed) || is_in_place_of_letter {
            Key::Character(latin_character.to_string().into())
        } else {
            key.clone()
        }
    }

    /// Records that the key at `index` types a Latin letter, and guesses what that means for the other keys.
    fn learn_letter(&mut self, index: usize, letter: char) {
        self.is_non_latin = false;
        if self.characters[index] == letter {
            return;
        }

        if letter.is_ascii() {
            for layout in &COMMON_LAYOUTS {
                let characters = layout.key_characters();
                if characters[index] == letter {
                    self.characters = characters;
                    return;
                }
            }
        }

        // No common layout is implied. The key that was thought to have this letter takes over this key's character.
        if let Some(old_index) = self.index_of(letter) {
            self.characters[old_index] = self.characters[index];
        }
        self.characters[index] = letter;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Presses the key at `code`, which types `text`, and returns the key that the game sees.
    fn type_key(layout: &mut KeyboardLayout, text: &str, code: KeyCode) -> Key {
        layout.learn_and_translate(&Key::Character(text.into()), code)
    }

    #[test]
    fn one_key_is_enough_to_recognise_a_common_layout() {
        let mut layout = KeyboardLayout::default();
        type_key(&mut layout, "Q", KeyCode::KeyA);

        let steering_keys = [KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD];
        assert_eq!(
            steering_keys.map(|code| layout.keycap_label(code)),
            ["Z", "Q", "S", "D"]
        );
        let french = KeyboardLayout::from_characters(characters_for_layout_name("French-PC").unwrap());
        assert_eq!(layout, french);
    }

    #[test]
    fn other_alphabets_go_by_position_until_a_latin_letter_is_typed() {
        let mut layout = KeyboardLayout::default();
        for (typed, code, expected) in [
            ("ф", KeyCode::KeyA, "a"),
            ("α", KeyCode::KeyA, "a"),
            (";", KeyCode::KeyQ, "q"),
            ("é", KeyCode::KeyW, "é"),
            (";", KeyCode::KeyQ, ";"),
        ] {
            assert_eq!(type_key(&mut layout, typed, code), Key::Character(expected.into()));
        }
    }
}
