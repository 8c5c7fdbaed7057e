//! `settings.toml`. Each setting is read and written by itself, so one bad line spoils no other, and a player's
//! comments survive.

use super::{
    Store, disk, no_home,
    position::Opponent,
    text_file::{self, ReadError},
};
use crate::rules::{
    grid::Size,
    options::{BattleRules, Lengths, Spacing, TurnRule, Waters},
    serde_as_text,
    wording::quoted,
};
use serde::{Deserialize, Serialize};
use std::{fmt, io, ops::RangeInclusive, path::PathBuf, str::FromStr};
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

impl fmt::Display for WindowSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for WindowSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let sides =
            text.split_once(['x', '×', ',']).map(|(width, height)| [width, height].map(|side| side.trim().parse()));
        match sides {
            Some([Ok(width @ 1..), Ok(height @ 1..)]) => Ok(Self { width, height }),
            _ => Err("it must be a width and a height, such as 1280x800"),
        }
    }
}
serde_as_text!(WindowSize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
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
    pub opponent: Opponent,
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
            opponent: Opponent::default(),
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

    fn table(&self) -> Table {
        Table::try_from(self).unwrap_or_default()
    }

    /// These settings with one line of the file applied.
    fn with_line(&self, line: &str) -> Result<Settings, String> {
        let Some((key, value)) = split(line) else { return Err("it is not of the form name = value".into()) };
        let mut table = self.table();
        let default = table.get(&key).cloned().ok_or("there is no such setting")?;
        table.insert(key.clone(), read_value(value, &default));
        let settings: Settings = table.try_into().map_err(|error| match (key.as_str(), default) {
            ("opponent", _) => "it must be cadet, lieutenant, admiral or human".into(),
            (_, Value::Float(_)) => "it must be a number".into(),
            (_, Value::Boolean(_)) => "it must be true or false".into(),
            _ => error.message().to_string(),
        })?;
        let numbers = [(settings.scale, SCALES), (settings.volume, VOLUMES), (settings.animation_speed, SPEEDS)];
        match numbers.into_iter().find(|(number, range)| !range.contains(number)) {
            Some((_, range)) => Err(format!("it must be from {} to {}", range.start(), range.end())),
            None => Ok(settings),
        }
    }
}

fn split(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once('=')?;
    Some((key.trim().trim_matches('"').to_lowercase(), value))
}

/// TOML, but forgiving of capitals, quotes, brackets and a decimal comma. A value is read as the kind that its setting
/// takes, so `5,4` is a fleet and `0,5` a volume. One that is not of that kind is left as text, to be refused.
fn read_value(text: &str, default: &Value) -> Value {
    let is_wrapping = |c| matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '[' | ']');
    let bare = text.split('#').next().unwrap_or_default().to_lowercase().replace(is_wrapping, "");
    let bare = bare.trim().trim_end_matches([';', ',']);
    let value = match default {
        Value::Float(_) => read_number(bare).map(Value::Float),
        Value::Boolean(_) if ["true", "yes", "on", "1"].contains(&bare) => Some(Value::Boolean(true)),
        Value::Boolean(_) if ["false", "no", "off", "0"].contains(&bare) => Some(Value::Boolean(false)),
        _ => None,
    };
    value.unwrap_or_else(|| Value::String(bare.into()))
}

/// The Settings screen shows these numbers in per cent, so they may be written that way too.
fn read_number(text: &str) -> Option<f64> {
    let (number, unit) = text.strip_suffix('%').map_or((text, 1.0), |number| (number.trim_end(), 100.0));
    number.replace(',', ".").parse::<f64>().ok().map(|number| number / unit)
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

impl Store {
    fn settings_path(&self) -> Option<PathBuf> {
        Some(self.0.config.as_ref()?.join("settings.toml"))
    }

    fn settings_text(&self) -> Result<String, ReadError> {
        match self.settings_path().map(|path| text_file::read(&path, 1)) {
            None => Ok(String::new()),
            Some(Err(ReadError::Io(error)))
                if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
            {
                Ok(String::new())
            }
            Some(result) => result,
        }
    }

    pub fn load_settings(&self) -> Settings {
        let text = self.settings_text().unwrap_or_else(|error| {
            self.notify("settings", format!("settings.toml is not used, because {error}"));
            String::new()
        });
        let mut settings = Settings::default();
        for (line, number) in
            lines(&text).map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        {
            match settings.with_line(line) {
                Ok(changed) => settings = changed,
                Err(cause) => self.notify(
                    line,
                    format!("settings.toml, line {number}: {} is ignored and the default used: {cause}", quoted(line)),
                ),
            }
        }
        settings
    }

    /// Rewrites only the lines that differ, so that a second copy of the game keeps its own changes.
    pub fn save_settings(&self, before: &Settings, after: &Settings) {
        let save = || {
            let (folder, path) = self.0.config.as_ref().zip(self.settings_path()).ok_or_else(no_home)?;
            disk::exclusively(folder, || {
                let text = self.settings_text().map_err(io::Error::other)?;
                let mut lines: Vec<String> = lines(&text).map(String::from).collect();
                let before = before.table();
                for (key, value) in
                    after.table().into_iter().filter(|(key, value)| text.is_empty() || before.get(key) != Some(value))
                {
                    match lines.iter_mut().rfind(|line| split(line).is_some_and(|(name, _)| name == key)) {
                        Some(line) => {
                            let comment = line.find('#').map(|at| format!(" {}", &line[at..])).unwrap_or_default();
                            *line = format!("{key} = {value}{comment}");
                        }
                        None => lines.push(format!("{key} = {value}")),
                    }
                }
                disk::replace(&path, (lines.join("\n") + "\n").as_bytes())
            })
        };
        if let Err(error) = save() {
            self.notify("saving settings", format!("Settings cannot be saved: {error}. They hold until you quit."));
        }
    }
}
