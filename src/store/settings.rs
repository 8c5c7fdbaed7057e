//! `settings.toml`. Each setting is read and written by itself, so one bad line spoils no other, and a player's
//! comments survive.

use super::{
    Notice, Store,
    storage::{Item, WriteError},
    text_file::{self, ReadError},
};
use crate::{
    analysis::{generator::Difficulty, voyages::Voyage},
    net::{
        link::{Address, LinkError},
        names::{Name, TextError},
    },
    position::{First, Opponent, Pair, Secrecy},
    rules::{
        grid::Size,
        hunt::Variant,
        options::{BattleRules, Lengths, OptionError, Spacing, TurnRule, Waters},
    },
};
use serde::{Deserialize, Serialize, Serializer};
use std::{net::SocketAddr, ops::RangeInclusive};
use toml::{Table, Value};

pub const SCALES: RangeInclusive<f64> = 0.75..=2.0;
pub const SPEEDS: RangeInclusive<f64> = 0.5..=3.0;
pub const VOLUMES: RangeInclusive<f64> = 0.0..=1.0;

/// In logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

impl WindowSize {
    pub const USUAL: Self = Self { width: 1280, height: 800 };
}

impl Serialize for WindowSize {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{}x{}", self.width, self.height))
    }
}

/// What was last chosen on the page for Sail.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LastChart {
    Home,
    Random,
    Own,
    #[serde(untagged)]
    Voyage(u8),
}

#[derive(Debug, thiserror::Error)]
pub enum SettingError {
    #[error("it is not of the form name = value")]
    NoValue,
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
    Name(#[from] TextError),
    #[error(transparent)]
    Server(#[from] LinkError),
    #[error(transparent)]
    Option(#[from] OptionError),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Settings {
    pub scale: f64,
    pub window_size: WindowSize,
    pub maximised: bool,
    pub fullscreen: bool,
    pub volume: f64,
    pub mute: bool,
    pub animation_speed: f64,
    pub reduced_motion: bool,
    pub learn_habits: bool,
    pub remarks: bool,
    pub name: Name,
    /// Where to host a game with a friend, if not on the usual port of every network.
    #[serde(serialize_with = "or_empty")]
    pub listen: Option<SocketAddr>,
    /// A server to host it through instead.
    #[serde(serialize_with = "or_empty")]
    pub via: Option<Address>,
    /// The browser game that links to puzzles lead to.
    #[serde(serialize_with = "or_empty")]
    pub site: Option<Address>,
    pub hunt: Variant,
    pub chart: LastChart,
    pub difficulty: Difficulty,
    pub opponent: Opponent,
    pub first: First,
    pub first_with_friend: First,
    player_one: Name,
    player_two: Name,
    curtain: bool,
    size: Size,
    fleet: Lengths,
    apart: bool,
    turn: TurnRule,
}

impl Default for Settings {
    fn default() -> Self {
        let BattleRules { waters, turn } = BattleRules::default();
        Self {
            scale: 1.0,
            window_size: WindowSize::USUAL,
            maximised: false,
            fullscreen: false,
            volume: 0.7,
            mute: false,
            animation_speed: 1.0,
            reduced_motion: false,
            learn_habits: true,
            remarks: true,
            name: Name::default(),
            listen: None,
            via: None,
            site: None,
            hunt: Variant::Classic,
            chart: LastChart::Home,
            difficulty: Difficulty::default(),
            opponent: Opponent::default(),
            first: First::You,
            first_with_friend: First::Random,
            player_one: Name::default(),
            player_two: Name::default(),
            curtain: true,
            size: waters.size,
            fleet: waters.lengths,
            apart: false,
            turn,
        }
    }
}

impl Settings {
    /// The options of the last Battle set up in the window.
    pub fn battle_rules(&self) -> BattleRules {
        let waters = Waters { size: self.size, lengths: self.fleet.clone(), spacing: Spacing::from_apart(self.apart) };
        BattleRules { waters, turn: self.turn }
    }

    pub fn set_battle_rules(&mut self, BattleRules { waters, turn }: BattleRules) {
        (self.size, self.fleet, self.apart, self.turn) =
            (waters.size, waters.lengths, waters.spacing == Spacing::Apart, turn);
    }

    /// The last two players, at the start of a new series.
    pub fn pair(&self) -> Pair {
        let secrecy = if self.curtain { Secrecy::Curtain } else { Secrecy::Hidden };
        Pair { names: [self.player_one, self.player_two], secrecy, wins: [0; 2] }
    }

    pub fn set_pair(&mut self, Pair { names, secrecy, .. }: Pair) {
        ([self.player_one, self.player_two], self.curtain) = (names, secrecy == Secrecy::Curtain);
    }

    fn table(&self) -> Table {
        Table::try_from(self).unwrap_or_default()
    }

    fn apply(&mut self, line: &str) -> Result<(), SettingError> {
        let (name, value) = split(line).ok_or(SettingError::NoValue)?;
        let (text, value) = (as_written(value), &bare(value));
        let unless_empty = Some(&text).filter(|text| !text.is_empty());
        let word = || Value::String(value.clone());
        match name.as_str() {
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

fn split(line: &str) -> Option<(String, &str)> {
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
fn without_comment(value: &str) -> &str {
    let ends = value.match_indices('#').map(|(at, _)| at).chain([value.len()]);
    let quoted = ends.map(|end| &value[..end]).find(|text| matches!(text.trim().parse(), Ok(Value::String(_))));
    quoted.or(value.split('#').next()).unwrap_or_default()
}

fn or_empty<S: Serializer>(value: &Option<impl ToString>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&value.as_ref().map(ToString::to_string).unwrap_or_default())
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

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

impl Store {
    fn settings_text(&self) -> Result<String, ReadError> {
        text_file::decode(&self.storage.read(&Item::Settings)?.unwrap_or_default())
    }

    pub fn load_settings(&self) -> Settings {
        let text = self.settings_text().map_err(|error| self.notify("settings".into(), Notice::SettingsUnread(error)));
        let mut settings = Settings::default();
        for (line, number) in lines(&text.unwrap_or_default()).map(str::trim).zip(1..) {
            if !line.is_empty()
                && !line.starts_with('#')
                && let Err(cause) = settings.apply(line)
            {
                self.notify(line.into(), Notice::BadSetting { number, line: line.into(), cause });
            }
        }
        settings
    }

    pub fn save_settings(&self, before: &Settings, after: &Settings) {
        if let Err(cause) = self.rewrite_settings(&before.table(), after.table()) {
            self.notify("saving settings".into(), Notice::SettingsUnsaved(cause));
        }
    }

    /// Only the lines that differ, so that a second copy of the game keeps its own changes.
    fn rewrite_settings(&self, before: &Table, after: Table) -> Result<(), WriteError> {
        let _lock = self.storage.lock(&Item::Settings)?;
        let text = self.settings_text()?;
        let mut lines: Vec<String> = lines(&text).map(String::from).collect();
        for (key, value) in after.into_iter().filter(|(key, value)| text.is_empty() || before.get(key) != Some(value)) {
            match lines.iter_mut().rfind(|line| split(line).is_some_and(|(name, _)| name == key)) {
                Some(line) => {
                    let old = split(line).map_or("", |(_, old)| old);
                    *line = format!("{key} = {value} {}", &old[without_comment(old).len()..]).trim_end().into();
                }
                None => lines.push(format!("{key} = {value}")),
            }
        }
        self.storage.write(&Item::Settings, (lines.join("\n") + "\n").as_bytes())
    }
}
