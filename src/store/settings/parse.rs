//! One line of `settings.toml`, as people type it.

use super::{ANIMATION_SPEED_RANGE, LastChart, SCALE_RANGE, Settings, VOLUME_RANGE, WindowSize};
use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::analysis::voyages::BuiltInVoyage;
use crate::language::UnknownLanguageError;
use crate::net::link::LinkError;
use crate::net::player_text::PlayerTextError;
use crate::rules::hunt::HuntVariant;
use crate::rules::options::{BattleOptionError, TurnRule};
use crate::state::{FirstShot, Opponent};
use serde::Deserialize;
use std::ops::RangeInclusive;
use toml::Value;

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
    #[error("it must be classic or sonar")]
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
    pub(super) fn apply_line(&mut self, line: &str) -> Result<(), SettingError> {
        let (name, value) = split_name_and_value(line).ok_or(SettingError::MissingValue)?;
        let (text, value) = (unquote_value(value), &normalize_value(value));
        let unless_empty = Some(&text).filter(|text| !text.is_empty());
        let word = || Value::String(value.clone());
        match name.as_str() {
            "language" => self.language = value.parse()?,
            "scale" => self.scale = parse_number(value, SCALE_RANGE)?,
            "volume" => self.volume = parse_number(value, VOLUME_RANGE)?,
            "animation_speed" => self.animation_speed = parse_number(value, ANIMATION_SPEED_RANGE)?,
            "window_size" => self.window_size = parse_window_size(value)?,
            "maximised" => self.maximised = parse_bool(value)?,
            "fullscreen" => self.fullscreen = parse_bool(value)?,
            "mute" => self.mute = parse_bool(value)?,
            "reduced_motion" => self.reduced_motion = parse_bool(value)?,
            "learn_habits" => self.learn_habits = parse_bool(value)?,
            "remarks" => self.remarks = parse_bool(value)?,
            "curtain" => self.curtain = parse_bool(value)?,
            "player_one" => self.player_one = text.parse()?,
            "player_two" => self.player_two = text.parse()?,
            "first" => self.first = FirstShot::deserialize(word()).or(Err(SettingError::NotAFirstShot))?,
            "first_with_friend" => {
                self.first_with_friend = FirstShot::deserialize(word()).or(Err(SettingError::NotAFirstShot))?
            }
            "name" => self.name = text.parse()?,
            "listen" => {
                self.listen = unless_empty
                    .map(|text| text.parse().or(Err(SettingError::NotASocketAddress)))
                    .transpose()?
            }
            "via" => self.via = unless_empty.map(|text| text.parse()).transpose()?,
            "site" => self.site = unless_empty.map(|text| text.parse()).transpose()?,
            "hunt" => self.hunt = HuntVariant::deserialize(word()).or(Err(SettingError::NotAHuntVariant))?,
            "chart" => self.chart = parse_last_chart(value)?,
            "difficulty" => {
                self.difficulty = VoyageDifficulty::deserialize(word()).or(Err(SettingError::NotADifficulty))?
            }
            "apart" => self.apart = parse_bool(value)?,
            "size" => self.size = value.parse()?,
            "fleet" => self.fleet = value.parse()?,
            "opponent" => self.opponent = Opponent::deserialize(word()).or(Err(SettingError::NotAnOpponent))?,
            "turn" => self.turn = TurnRule::deserialize(word()).or(Err(SettingError::NotATurnRule))?,
            _ => return Err(SettingError::UnknownName),
        }
        Ok(())
    }
}

pub(super) fn split_name_and_value(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once('=')?;
    Some((key.trim().trim_matches('"').to_lowercase(), value))
}

/// A value without its comment, capitals, quotes and brackets.
fn normalize_value(value: &str) -> String {
    let is_wrapping = |c| matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '[' | ']');
    let value = value
        .split('#')
        .next()
        .unwrap_or_default()
        .to_lowercase()
        .replace(is_wrapping, "");
    value.trim().trim_end_matches([';', ',']).into()
}

/// A value whose capitals and signs matter, without its comment and quotes.
fn unquote_value(value: &str) -> String {
    let text = without_comment(value).trim();
    match text.parse() {
        Ok(Value::String(text)) => text,
        _ => text.trim_matches(['"', '\'', '“', '”', '„', '‘', '’']).into(),
    }
}

/// A `#` within quotes begins no comment.
pub(super) fn without_comment(value: &str) -> &str {
    let ends = value.match_indices('#').map(|(at, _)| at).chain([value.len()]);
    let quoted = ends
        .map(|end| &value[..end])
        .find(|text| matches!(text.trim().parse(), Ok(Value::String(_))));
    quoted.or(value.split('#').next()).unwrap_or_default()
}

fn parse_bool(value: &str) -> Result<bool, SettingError> {
    match value {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(SettingError::NotABoolean),
    }
}

/// The Settings screen shows these numbers in per cent, so they may be written that way too.
fn parse_number(value: &str, range: RangeInclusive<f64>) -> Result<f64, SettingError> {
    let (digits, unit) = value
        .strip_suffix('%')
        .map_or((value, 1.0), |digits| (digits.trim_end(), 100.0));
    let number = digits
        .replace(',', ".")
        .parse::<f64>()
        .or(Err(SettingError::NotANumber))?
        / unit;
    if range.contains(&number) {
        Ok(number)
    } else {
        Err(SettingError::OutOfRange(range))
    }
}

fn parse_last_chart(value: &str) -> Result<LastChart, SettingError> {
    match (value, value.parse()) {
        ("home", _) => Ok(LastChart::Home),
        ("random", _) => Ok(LastChart::Random),
        ("own", _) => Ok(LastChart::Own),
        (_, Ok(number)) if BuiltInVoyage::by_number(number).is_some() => Ok(LastChart::Voyage(number)),
        _ => Err(SettingError::NotAChart),
    }
}

fn parse_window_size(value: &str) -> Result<WindowSize, SettingError> {
    match value
        .split_once(['x', '×', ','])
        .map(|(width, height)| (width.trim().parse(), height.trim().parse()))
    {
        Some((Ok(width @ 1..), Ok(height @ 1..))) => Ok(WindowSize { width, height }),
        _ => Err(SettingError::NotAWindowSize),
    }
}
