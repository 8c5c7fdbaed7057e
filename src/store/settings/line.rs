//! One line of `settings.toml`, as people type it.

use super::{LastChart, SCALES, SPEEDS, Settings, VOLUMES, WindowSize};
use crate::analysis::generator::Difficulty;
use crate::analysis::voyages::Voyage;
use crate::language::UnknownLanguage;
use crate::net::link::LinkError;
use crate::net::names::TextError;
use crate::position::{First, Opponent};
use crate::rules::hunt::Variant;
use crate::rules::options::{OptionError, TurnRule};
use serde::Deserialize;
use std::ops::RangeInclusive;
use toml::Value;

#[derive(Debug, thiserror::Error)]
pub enum SettingError {
    #[error("it is not of the form name = value")]
    NoValue,
    #[error("it is not UTF-8 text; save the file as UTF-8")]
    NotUtf8,
    #[error("there is no such setting")]
    Unknown,
    #[error("it must be a number")]
    NotANumber,
    #[error("it must be from {} to {}", .0.start(), .0.end())]
    OutOfRange(RangeInclusive<f64>),
    #[error("it must be true or false")]
    NotASwitch,
    #[error("it must be cadet, lieutenant, admiral or human")]
    NotAnOpponent,
    #[error("it must be single, extra or salvo")]
    NotATurn,
    #[error("it must be you, opponent or random")]
    NotAFirst,
    #[error("it must be classic or sonar")]
    NotAHunt,
    #[error("it must be home, random, own or a voyage's number")]
    NotAChart,
    #[error("it must be easy, medium or hard")]
    NotADifficulty,
    #[error("it must be a width and a height, such as 1280x800")]
    NotAWindowSize,
    #[error("it must be an address and a port, such as 0.0.0.0:7430")]
    NotASocket,
    #[error(transparent)]
    Language(#[from] UnknownLanguage),
    #[error(transparent)]
    Name(#[from] TextError),
    #[error(transparent)]
    Server(#[from] LinkError),
    #[error(transparent)]
    Option(#[from] OptionError),
}

impl Settings {
    pub(super) fn apply(&mut self, line: &str) -> Result<(), SettingError> {
        let (name, value) = split(line).ok_or(SettingError::NoValue)?;
        let (text, value) = (as_written(value), &bare(value));
        let unless_empty = Some(&text).filter(|text| !text.is_empty());
        let word = || Value::String(value.clone());
        match name.as_str() {
            "language" => self.language = value.parse()?,
            "scale" => self.scale = number(value, SCALES)?,
            "volume" => self.volume = number(value, VOLUMES)?,
            "animation_speed" => self.animation_speed = number(value, SPEEDS)?,
            "window_size" => self.window_size = window_size(value)?,
            "maximised" => self.maximised = switch(value)?,
            "fullscreen" => self.fullscreen = switch(value)?,
            "mute" => self.mute = switch(value)?,
            "reduced_motion" => self.reduced_motion = switch(value)?,
            "learn_habits" => self.learn_habits = switch(value)?,
            "remarks" => self.remarks = switch(value)?,
            "curtain" => self.curtain = switch(value)?,
            "player_one" => self.player_one = text.parse()?,
            "player_two" => self.player_two = text.parse()?,
            "first" => self.first = First::deserialize(word()).or(Err(SettingError::NotAFirst))?,
            "first_with_friend" => {
                self.first_with_friend = First::deserialize(word()).or(Err(SettingError::NotAFirst))?
            }
            "name" => self.name = text.parse()?,
            "listen" => {
                self.listen = unless_empty.map(|text| text.parse().or(Err(SettingError::NotASocket))).transpose()?
            }
            "via" => self.via = unless_empty.map(|text| text.parse()).transpose()?,
            "site" => self.site = unless_empty.map(|text| text.parse()).transpose()?,
            "hunt" => self.hunt = Variant::deserialize(word()).or(Err(SettingError::NotAHunt))?,
            "chart" => self.chart = last_chart(value)?,
            "difficulty" => self.difficulty = Difficulty::deserialize(word()).or(Err(SettingError::NotADifficulty))?,
            "apart" => self.apart = switch(value)?,
            "size" => self.size = value.parse()?,
            "fleet" => self.fleet = value.parse()?,
            "opponent" => self.opponent = Opponent::deserialize(word()).or(Err(SettingError::NotAnOpponent))?,
            "turn" => self.turn = TurnRule::deserialize(word()).or(Err(SettingError::NotATurn))?,
            _ => return Err(SettingError::Unknown),
        }
        Ok(())
    }
}

pub(super) fn split(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once('=')?;
    Some((key.trim().trim_matches('"').to_lowercase(), value))
}

/// A value without its comment, capitals, quotes and brackets.
fn bare(value: &str) -> String {
    let is_wrapping = |c| matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '[' | ']');
    let value = value.split('#').next().unwrap_or_default().to_lowercase().replace(is_wrapping, "");
    value.trim().trim_end_matches([';', ',']).into()
}

/// A value whose capitals and signs matter, without its comment and quotes.
fn as_written(value: &str) -> String {
    let text = without_comment(value).trim();
    match text.parse() {
        Ok(Value::String(text)) => text,
        _ => text.trim_matches(['"', '\'', '“', '”', '„', '‘', '’']).into(),
    }
}

/// A `#` within quotes begins no comment.
pub(super) fn without_comment(value: &str) -> &str {
    let ends = value.match_indices('#').map(|(at, _)| at).chain([value.len()]);
    let quoted = ends.map(|end| &value[..end]).find(|text| matches!(text.trim().parse(), Ok(Value::String(_))));
    quoted.or(value.split('#').next()).unwrap_or_default()
}

fn switch(value: &str) -> Result<bool, SettingError> {
    match value {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(SettingError::NotASwitch),
    }
}

/// The Settings screen shows these numbers in per cent, so they may be written that way too.
fn number(value: &str, range: RangeInclusive<f64>) -> Result<f64, SettingError> {
    let (digits, unit) = value.strip_suffix('%').map_or((value, 1.0), |digits| (digits.trim_end(), 100.0));
    let number = digits.replace(',', ".").parse::<f64>().or(Err(SettingError::NotANumber))? / unit;
    if range.contains(&number) { Ok(number) } else { Err(SettingError::OutOfRange(range)) }
}

fn last_chart(value: &str) -> Result<LastChart, SettingError> {
    match (value, value.parse()) {
        ("home", _) => Ok(LastChart::Home),
        ("random", _) => Ok(LastChart::Random),
        ("own", _) => Ok(LastChart::Own),
        (_, Ok(number)) if Voyage::numbered(number).is_some() => Ok(LastChart::Voyage(number)),
        _ => Err(SettingError::NotAChart),
    }
}

fn window_size(value: &str) -> Result<WindowSize, SettingError> {
    match value.split_once(['x', '×', ',']).map(|(width, height)| (width.trim().parse(), height.trim().parse())) {
        Some((Ok(width @ 1..), Ok(height @ 1..))) => Ok(WindowSize { width, height }),
        _ => Err(SettingError::NotAWindowSize),
    }
}
