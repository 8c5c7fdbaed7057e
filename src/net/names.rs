//! The two things that a friend writes: a name, and a line of chat. Neither can be made without being made harmless.

use crate::rules::serde_as_text;
use crate::rules::wording::{is_blank, is_invisible, plain, plain_or_empty};
use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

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
        let name = Some(plain_or_empty(text.trim())).filter(|name| name.chars().count() <= LONGEST_NAME);
        name.and_then(|name| ArrayString::from(&name).ok()).map(Self).ok_or(TextError::LongName)
    }
}

/// One that could pass for a part of the transcript is put in quotes.
impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_reserved = |word: &str| RESERVED.contains(&word.to_lowercase().as_str());
        let seen: String = self.as_typed().chars().filter(|&c| c.is_whitespace() || !is_invisible(c)).collect();
        match self.as_typed() {
            "" => f.write_str("Friend"),
            name if seen.split(|c: char| !c.is_alphanumeric()).any(is_reserved) => write!(f, "\"{name}\""),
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

impl ChatLine {
    /// Such a line can be read, since a friend may send one and a stored game may hold one, but it is never shown.
    pub fn is_blank(&self) -> bool {
        is_blank(&self.0)
    }
}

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
            ("Y\u{200b}ou", "\"Y\u{200b}ou\""),
            ("A says: hi", "\"A says: hi\""),
            ("A\nFleets\u{1b}[2J", "\"A?Fleets?[2J\""),
        ] {
            assert_eq!(shown(typed).unwrap(), expected);
        }
        assert_eq!((shown(&"🚢".repeat(24)).is_ok(), shown(&"a".repeat(25))), (true, Err(TextError::LongName)));
    }

    #[test]
    fn a_name_with_nothing_to_see_is_friend_whether_typed_or_received() {
        let too_long = "\u{200b}".repeat(99);
        let blanks = ["\u{200b}\u{200d}", "\u{feff} \u{2060}", "\u{3164}\u{115f}", "\u{2800}", "\u{200e}", "\u{e0041}"];
        for blank in blanks.into_iter().chain(["\u{fe0f}\u{ad}", "\u{301}", &too_long]) {
            assert_eq!(blank.parse::<Name>().unwrap().to_string(), "Friend", "{blank:?}");
            assert_eq!(serde_json::from_value::<Name>(blank.into()).unwrap(), Name::default());
        }
    }

    #[test]
    fn joiners_and_selectors_survive_in_a_name_that_can_be_seen() {
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        for name in ["👩\u{200d}👩\u{200d}👧", "🏴\u{200d}☠\u{fe0f}", scotland, "علی\u{200c}رضا", "क्\u{200d}ष"]
        {
            assert_eq!(name.parse::<Name>().unwrap().to_string(), name);
        }
    }
}
