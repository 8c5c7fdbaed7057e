//! Parses one line of `settings.toml`. It accepts much that is not valid TOML, because people edit the file by hand.

use super::{ANIMATION_SPEED_RANGE, LastChart, SCALE_RANGE, Settings, VOLUME_RANGE, WindowSize};
use crate::analysis::voyages::BuiltInVoyage;
use crate::language::UnknownLanguageError;
use crate::net::link::LinkError;
use crate::net::player_text::PlayerTextError;
use crate::rules::options::BattleOptionError;
use serde::de::DeserializeOwned;
use std::ops::RangeInclusive;
use std::str::FromStr;
use toml::Value;

/// The plain quotation marks, and those that a word processor puts in their place.
const QUOTATION_MARKS: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

/// Why a line of `settings.toml` is ignored.
#[derive(Debug, thiserror::Error)]
pub enum SettingError {
    #[error("it is not of the form name = value")]
    MissingValue,
    #[error("it is not UTF-8 text; save the file as UTF-8")]
    NotUtf8,
    #[error("there is no such setting")]
    UnknownName,
    #[error("it must be a number")]
    NotANumber,
    #[error("it must be from {} to {}", .0.start(), .0.end())]
    OutOfRange(RangeInclusive<f64>),
    #[error("it must be true or false")]
    NotABoolean,
    #[error("it must be cadet, lieutenant, admiral or human")]
    NotAnOpponent,
    #[error("it must be single, extra or salvo")]
    NotATurnRule,
    #[error("it must be you, opponent or random")]
    NotAFirstShot,
    #[error("it must be classic, sonar or logic")]
    NotAHuntVariant,
    #[error("it must be home, random, own or a voyage's number")]
    NotAChart,
    #[error("it must be easy, medium or hard")]
    NotADifficulty,
    #[error("it must be a width and a height, such as 1280x800")]
    NotAWindowSize,
    #[error("it must be an address and a port, such as 0.0.0.0:7430")]
    NotASocketAddress,
    #[error(transparent)]
    Language(#[from] UnknownLanguageError),
    #[error(transparent)]
    Name(#[from] PlayerTextError),
    #[error(transparent)]
    Server(#[from] LinkError),
    #[error(transparent)]
    RuleOption(#[from] BattleOptionError),
}

impl Settings {
    /// Changes the setting that a line of the form `name = value` names. If the line is invalid, nothing changes.
    pub(super) fn apply_line(&mut self, line: &str) -> Result<(), SettingError> {
        let (name, raw_value) = split_name_and_value(line).ok_or(SettingError::MissingValue)?;
        // Names and addresses need their capitals and punctuation. Everything else is parsed from `value`.
        let as_typed = &unquote_value(raw_value);
        let value = &normalize_value(raw_value);

        match name.as_str() {
            "language" => self.language = value.parse()?,
            "scale" => self.scale = parse_number(value, SCALE_RANGE)?,
            "window_size" => self.window_size = parse_window_size(value)?,
            "maximised" => self.maximised = parse_bool(value)?,
            "fullscreen" => self.fullscreen = parse_bool(value)?,
            "volume" => self.volume = parse_number(value, VOLUME_RANGE)?,
            "mute" => self.mute = parse_bool(value)?,
            "animation_speed" => self.animation_speed = parse_number(value, ANIMATION_SPEED_RANGE)?,
            "reduced_motion" => self.reduced_motion = parse_bool(value)?,
            "learn_habits" => self.learn_habits = parse_bool(value)?,
            "remarks" => self.remarks = parse_bool(value)?,
            "name" => self.name = as_typed.parse()?,
            "listen" => self.listen = parse_unless_empty(as_typed).map_err(|_| SettingError::NotASocketAddress)?,
            "via" => self.via = parse_unless_empty(as_typed)?,
            "site" => self.site = parse_unless_empty(as_typed)?,
            "hunt" => self.hunt = parse_variant(value).ok_or(SettingError::NotAHuntVariant)?,
            "logic_difficulty" => self.logic_difficulty = parse_variant(value).ok_or(SettingError::NotADifficulty)?,
            "chart" => self.chart = parse_last_chart(value)?,
            "difficulty" => self.difficulty = parse_variant(value).ok_or(SettingError::NotADifficulty)?,
            "opponent" => self.opponent = parse_variant(value).ok_or(SettingError::NotAnOpponent)?,
            "first" => self.first = parse_variant(value).ok_or(SettingError::NotAFirstShot)?,
            "first_with_friend" => self.first_with_friend = parse_variant(value).ok_or(SettingError::NotAFirstShot)?,
            "player_one" => self.player_one = as_typed.parse()?,
            "player_two" => self.player_two = as_typed.parse()?,
            "curtain" => self.curtain = parse_bool(value)?,
            "size" => self.size = value.parse()?,
            "fleet" => self.fleet = value.parse()?,
            "apart" => self.apart = parse_bool(value)?,
            "turn" => self.turn = parse_variant(value).ok_or(SettingError::NotATurnRule)?,
            _ => return Err(SettingError::UnknownName),
        }
        Ok(())
    }
}

/// Splits a line at its first `=`, if it has one. The name is returned in lower case, without spaces or quotes around
/// it. The value is returned as it was typed, with any comment.
pub(super) fn split_name_and_value(line: &str) -> Option<(String, &str)> {
    let (raw_name, raw_value) = line.split_once('=')?;
    let name = raw_name.trim().trim_matches('"').to_lowercase();
    Some((name, raw_value))
}

/// The value in lower case, without its comment, quotes and brackets, or any `;` or `,` at its end.
fn normalize_value(raw_value: &str) -> String {
    let lowercase = before_first_hash(raw_value).to_lowercase();
    let unwrapped = lowercase.replace(QUOTATION_MARKS, "").replace(['[', ']'], "");
    unwrapped.trim().trim_end_matches([';', ',']).into()
}

/// The value without its comment and the quotes around it. Capitals and punctuation are kept.
fn unquote_value(raw_value: &str) -> String {
    let text = without_comment(raw_value).trim();
    match parse_toml_string(text) {
        Some(contents) => contents,
        None => text.trim_matches(QUOTATION_MARKS).into(),
    }
}

/// The part of a value before its comment. A `#` inside a TOML string does not begin a comment.
pub(super) fn without_comment(raw_value: &str) -> &str {
    let is_toml_string = |text: &str| parse_toml_string(text.trim()).is_some();
    for (index, _) in raw_value.match_indices('#') {
        if is_toml_string(&raw_value[..index]) {
            return &raw_value[..index];
        }
    }

    if is_toml_string(raw_value) {
        raw_value
    } else {
        before_first_hash(raw_value)
    }
}

/// The text before its first `#`, or all of it if it has none.
fn before_first_hash(text: &str) -> &str {
    text.split('#').next().unwrap_or_default()
}

/// The contents of a quoted TOML string, or `None` if the text is anything else.
fn parse_toml_string(text: &str) -> Option<String> {
    match text.parse() {
        Ok(Value::String(contents)) => Some(contents),
        _ => None,
    }
}

/// Parses the name that serde gives to one of an enum's variants.
fn parse_variant<T: DeserializeOwned>(value: &str) -> Option<T> {
    T::deserialize(Value::String(value.into())).ok()
}

/// Parses an optional setting, for which an empty text means `None`.
fn parse_unless_empty<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    if text.is_empty() {
        return Ok(None);
    }
    text.parse().map(Some)
}

fn parse_bool(value: &str) -> Result<bool, SettingError> {
    match value {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(SettingError::NotABoolean),
    }
}

/// Parses a number within a range. The Settings screen shows percentages, so `50%` is accepted for `0.5`.
fn parse_number(value: &str, range: RangeInclusive<f64>) -> Result<f64, SettingError> {
    let number = match value.strip_suffix('%') {
        Some(percentage) => parse_decimal(percentage.trim_end())? / 100.0,
        None => parse_decimal(value)?,
    };
    if !range.contains(&number) {
        return Err(SettingError::OutOfRange(range));
    }
    Ok(number)
}

/// Parses a number that has a decimal point or a decimal comma.
fn parse_decimal(digits: &str) -> Result<f64, SettingError> {
    digits.replace(',', ".").parse().map_err(|_| SettingError::NotANumber)
}

fn parse_last_chart(value: &str) -> Result<LastChart, SettingError> {
    match value {
        "home" => Ok(LastChart::Home),
        "random" => Ok(LastChart::Random),
        "own" => Ok(LastChart::Own),
        _ => match value.parse() {
            Ok(number) if BuiltInVoyage::by_number(number).is_some() => Ok(LastChart::Voyage(number)),
            _ => Err(SettingError::NotAChart),
        },
    }
}

/// Parses a size such as `1280x800` or `1280, 800`. Neither number may be 0.
fn parse_window_size(value: &str) -> Result<WindowSize, SettingError> {
    if let Some((width, height)) = value.split_once(['x', '×', ','])
        && let Ok(width) = width.trim().parse::<u16>()
        && let Ok(height) = height.trim().parse::<u16>()
        && width > 0
        && height > 0
    {
        return Ok(WindowSize { width, height });
    }
    Err(SettingError::NotAWindowSize)
}
