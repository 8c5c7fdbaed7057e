//! `settings.toml`. Each setting is read and written by itself, so one bad line spoils no other, and a player's
//! comments survive.

use super::{
    Settings,
    line::{split, without_comment},
};
use crate::store::{
    Notice, Store,
    storage::{Item, WriteError},
    text_file::{self, ReadError},
};
use toml::Table;

impl Settings {
    fn table(&self) -> Table {
        Table::try_from(self).unwrap_or_default()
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
