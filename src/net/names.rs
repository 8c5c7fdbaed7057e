//! The two things that a friend writes: a name, and a line of chat. Neither can be made without being made harmless.

use crate::rules::{serde_as_text, wording::plain};
use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

pub const LONGEST_NAME: usize = 24;
pub const LONGEST_CHAT: usize = 200;

/// Words by which programs tell one line of the transcript from another.
const RESERVED: [&str; 15] = [
    "you", "your", "hit", "miss", "win", "wins", "says", "resigns", "cheated", "fleets", "invite", "ready", "error",
    "warning", "series",
];

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum TextError {
    #[error("a name has at most {LONGEST_NAME} characters")]
    LongName,
    #[error("a line of chat has at most {LONGEST_CHAT} characters")]
    LongChat,
    #[error("there is nothing to say: try say hello")]
    EmptyChat,
}

/// It may be empty, and then stands for `Friend`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(ArrayString<{ 4 * LONGEST_NAME }>);

impl Name {
    pub fn as_typed(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let name = Some(plain(text.trim())).filter(|name| name.chars().count() <= LONGEST_NAME);
        name.and_then(|name| ArrayString::from(&name).ok()).map(Self).ok_or(TextError::LongName)
    }
}

/// One that could pass for a part of the transcript is put in quotes.
impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_reserved = |word: &str| RESERVED.contains(&word.to_lowercase().as_str());
        match self.as_typed() {
            "" => f.write_str("Friend"),
            name if name.split(|c: char| !c.is_alphanumeric()).any(is_reserved) => write!(f, "\"{name}\""),
            name => f.write_str(name),
        }
    }
}

impl Serialize for Name {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_typed())
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatLine(String);

impl FromStr for ChatLine {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        match text.trim().chars().count() {
            0 => Err(TextError::EmptyChat),
            1..=LONGEST_CHAT => Ok(Self(plain(text.trim()))),
            _ => Err(TextError::LongChat),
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
        let shown = |name: &str| name.parse::<Name>().map(|name| name.to_string());
        for (typed, expected) in [
            (" Zoë ", "Zoë"),
            ("", "Friend"),
            ("Yousef", "Yousef"),
            ("You", "\"You\""),
            ("A says: hi", "\"A says: hi\""),
            ("A\nFleets\u{1b}[2J", "\"A?Fleets?[2J\""),
        ] {
            assert_eq!(shown(typed).unwrap(), expected);
        }
        assert_eq!((shown(&"🚢".repeat(24)).is_ok(), shown(&"a".repeat(25))), (true, Err(TextError::LongName)));
    }
}
