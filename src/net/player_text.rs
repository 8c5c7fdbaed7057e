//! The two kinds of text that a player writes for the other to see: a name, and a line of chat.
//!
//! Both types can be made only by parsing, which limits their length and replaces control characters. So they are safe
//! to show even when they come from the network.

use crate::rules::serde_as_text;
use crate::rules::strings::{is_blank, is_invisible, sanitize, sanitize_or_empty};
use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// The longest name, in characters.
pub const MAX_NAME_LENGTH: usize = 24;
/// The longest line of chat, in characters.
pub const MAX_CHAT_LENGTH: usize = 200;
/// The space that the longest name may need. A character takes up to four bytes in UTF-8.
const MAX_NAME_BYTES: usize = 4 * MAX_NAME_LENGTH;

/// The words by which programs tell one kind of line in the transcript from another.
const RESERVED_WORDS: [&str; 15] = [
    "you", "your", "hit", "miss", "win", "wins", "says", "resigns", "cheated", "fleets", "invite", "ready", "error",
    "warning", "series",
];

/// Why some text is not a valid name or line of chat.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum PlayerTextError {
    #[error("a name has at most {MAX_NAME_LENGTH} characters")]
    NameTooLong,
    #[error("a line of chat has at most {MAX_CHAT_LENGTH} characters")]
    ChatTooLong,
    #[error("there is nothing to say: try say hello")]
    EmptyChat,
}

/// A player's name. It may be empty, and is then shown as `Friend`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerName(ArrayString<MAX_NAME_BYTES>);

impl PlayerName {
    /// The name itself, without the quotes or the default that `Display` may give it.
    pub fn as_typed(&self) -> &str {
        &self.0
    }

    /// Whether one of its words is in [`RESERVED_WORDS`], once invisible characters have been taken out.
    fn has_reserved_word(&self) -> bool {
        let visible_text: String = self
            .as_typed()
            .chars()
            .filter(|&character| character.is_whitespace() || !is_invisible(character))
            .collect();
        visible_text
            .split(|character: char| !character.is_alphanumeric())
            .any(|word| RESERVED_WORDS.contains(&word.to_lowercase().as_str()))
    }
}

impl FromStr for PlayerName {
    type Err = PlayerTextError;

    fn from_str(text: &str) -> Result<Self, PlayerTextError> {
        let name = sanitize_or_empty(text.trim());
        if name.chars().count() > MAX_NAME_LENGTH {
            return Err(PlayerTextError::NameTooLong);
        }
        ArrayString::from(&name)
            .map(Self)
            .map_err(|_| PlayerTextError::NameTooLong)
    }
}

/// Writes the name as it is shown. One that could be mistaken for a part of the transcript is put in quotes.
impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.as_typed();
        if name.is_empty() {
            f.write_str("Friend")
        } else if self.has_reserved_word() {
            write!(f, "\"{name}\"")
        } else {
            f.write_str(name)
        }
    }
}

impl Serialize for PlayerName {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_typed())
    }
}

impl<'de> Deserialize<'de> for PlayerName {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(serde::de::Error::custom)
    }
}

/// One line of chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatLine(String);

impl ChatLine {
    /// Whether it has no visible character. Such a line is never shown. It still parses, since a friend may send one and
    /// a saved game may hold one.
    pub fn is_blank(&self) -> bool {
        is_blank(&self.0)
    }
}

impl FromStr for ChatLine {
    type Err = PlayerTextError;

    fn from_str(text: &str) -> Result<Self, PlayerTextError> {
        let text = text.trim();
        match text.chars().count() {
            0 => Err(PlayerTextError::EmptyChat),
            1..=MAX_CHAT_LENGTH => Ok(Self(sanitize(text))),
            _ => Err(PlayerTextError::ChatTooLong),
        }
    }
}

impl fmt::Display for ChatLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

serde_as_text!(ChatLine);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_shown_so_that_it_cannot_imitate_the_transcript_or_control_the_terminal() {
        let shown = |name: &str| name.parse::<PlayerName>().map(|name| name.to_string());
        for (typed, expected) in [
            (" Zoë ", "Zoë"),
            ("", "Friend"),
            ("Yousef", "Yousef"),
            ("You", "\"You\""),
            ("Y\u{200b}ou", "\"Y\u{200b}ou\""),
            ("A says: hi", "\"A says: hi\""),
            ("A\nFleets\u{1b}[2J", "\"A?Fleets?[2J\""),
        ] {
            assert_eq!(shown(typed).unwrap(), expected);
        }

        assert!(shown(&"🚢".repeat(24)).is_ok());
        assert_eq!(shown(&"a".repeat(25)), Err(PlayerTextError::NameTooLong));
    }

    #[test]
    fn an_invisible_name_is_shown_as_friend_whether_typed_or_received() {
        let too_long = "\u{200b}".repeat(99);
        let blanks = [
            "\u{200b}\u{200d}",
            "\u{feff} \u{2060}",
            "\u{3164}\u{115f}",
            "\u{2800}",
            "\u{200e}",
            "\u{e0041}",
            "\u{fe0f}\u{ad}",
            "\u{301}",
            &too_long,
        ];
        for blank in blanks {
            assert_eq!(blank.parse::<PlayerName>().unwrap().to_string(), "Friend", "{blank:?}");
            assert_eq!(
                serde_json::from_value::<PlayerName>(blank.into()).unwrap(),
                PlayerName::default()
            );
        }
    }

    #[test]
    fn a_visible_name_keeps_its_joiners_and_variation_selectors() {
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        for name in [
            "👩\u{200d}👩\u{200d}👧",
            "🏴\u{200d}☠\u{fe0f}",
            scotland,
            "علی\u{200c}رضا",
            "क्\u{200d}ष",
        ] {
            assert_eq!(name.parse::<PlayerName>().unwrap().to_string(), name);
        }
    }
}
