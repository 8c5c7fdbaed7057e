//! The two things that a friend writes: a name, and a line of chat. Neither can be made without being made harmless.

use crate::rules::serde_as_text;
use crate::rules::strings::{is_blank, is_invisible, sanitize, sanitize_or_empty};
use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

pub const MAX_NAME_LENGTH: usize = 24;
pub const MAX_CHAT_LENGTH: usize = 200;

/// Words by which programs tell one line of the transcript from another.
const RESERVED_WORDS: [&str; 15] = [
    "you", "your", "hit", "miss", "win", "wins", "says", "resigns", "cheated", "fleets", "invite", "ready", "error",
    "warning", "series",
];

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum PlayerTextError {
    #[error("a name has at most {MAX_NAME_LENGTH} characters")]
    NameTooLong,
    #[error("a line of chat has at most {MAX_CHAT_LENGTH} characters")]
    ChatTooLong,
    #[error("there is nothing to say: try say hello")]
    EmptyChat,
}

/// It may be empty, and then stands for `Friend`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerName(ArrayString<{ 4 * MAX_NAME_LENGTH }>);

impl PlayerName {
    pub fn as_typed(&self) -> &str {
        &self.0
    }
}

impl FromStr for PlayerName {
    type Err = PlayerTextError;

    fn from_str(text: &str) -> Result<Self, PlayerTextError> {
        let name = Some(sanitize_or_empty(text.trim())).filter(|name| name.chars().count() <= MAX_NAME_LENGTH);
        name.and_then(|name| ArrayString::from(&name).ok())
            .map(Self)
            .ok_or(PlayerTextError::NameTooLong)
    }
}

/// One that could pass for a part of the transcript is put in quotes.
impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_reserved = |word: &str| RESERVED_WORDS.contains(&word.to_lowercase().as_str());
        let seen: String = self
            .as_typed()
            .chars()
            .filter(|&c| c.is_whitespace() || !is_invisible(c))
            .collect();
        match self.as_typed() {
            "" => f.write_str("Friend"),
            name if seen.split(|c: char| !c.is_alphanumeric()).any(is_reserved) => write!(f, "\"{name}\""),
            name => f.write_str(name),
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
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatLine(String);

impl ChatLine {
    /// Such a line can be read, since a friend may send one and a stored game may hold one, but it is never shown.
    pub fn is_blank(&self) -> bool {
        is_blank(&self.0)
    }
}

impl FromStr for ChatLine {
    type Err = PlayerTextError;

    fn from_str(text: &str) -> Result<Self, PlayerTextError> {
        match text.trim().chars().count() {
            0 => Err(PlayerTextError::EmptyChat),
            1..=MAX_CHAT_LENGTH => Ok(Self(sanitize(text.trim()))),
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
    fn a_name_cannot_pass_for_the_player_a_line_or_a_terminal_code() {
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
        assert_eq!(
            (shown(&"🚢".repeat(24)).is_ok(), shown(&"a".repeat(25))),
            (true, Err(PlayerTextError::NameTooLong))
        );
    }

    #[test]
    fn a_name_with_nothing_to_see_is_friend_whether_typed_or_received() {
        let too_long = "\u{200b}".repeat(99);
        let blanks = [
            "\u{200b}\u{200d}",
            "\u{feff} \u{2060}",
            "\u{3164}\u{115f}",
            "\u{2800}",
            "\u{200e}",
            "\u{e0041}",
        ];
        for blank in blanks.into_iter().chain(["\u{fe0f}\u{ad}", "\u{301}", &too_long]) {
            assert_eq!(blank.parse::<PlayerName>().unwrap().to_string(), "Friend", "{blank:?}");
            assert_eq!(
                serde_json::from_value::<PlayerName>(blank.into()).unwrap(),
                PlayerName::default()
            );
        }
    }

    #[test]
    fn joiners_and_selectors_survive_in_a_name_that_can_be_seen() {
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
