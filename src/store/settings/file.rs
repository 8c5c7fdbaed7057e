//! `settings.toml`. Each setting is read and written by itself, so one bad line spoils no other, and a player's
//! comments survive.

use super::line::{split, without_comment};
use super::{SettingError, Settings};
use crate::store::storage::{Item, WriteError};
use crate::store::text_file::{self, ReadError};
use crate::store::{Notice, Store};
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
    fn settings_bytes(&self) -> Result<Vec<u8>, ReadError> {
        Ok(self.storage.read(&Item::Settings)?.unwrap_or_default())
    }

    /// A line that is not UTF-8 spoils no other, so only a file that is not text at all is refused.
    fn settings_text(&self) -> Result<String, ReadError> {
        let bytes = self.settings_bytes()?;
        match (text_file::decode(&bytes), text_file::decode_lossy(&bytes)) {
            (Err(ReadError::NotUtf8 { .. }), (text, _)) if !text.contains('\0') => Ok(text),
            (strict, _) => strict,
        }
    }

    pub fn load_settings(&self) -> Settings {
        let text = self.settings_text().map_err(|error| self.notify("settings".into(), Notice::SettingsUnread(error)));
        let mut settings = Settings::default();
        for (line, number) in lines(&text.unwrap_or_default()).map(str::trim).zip(1..) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let value = split(line).map_or(line, |(_, value)| without_comment(value));
            let is_decoded = !value.contains(char::REPLACEMENT_CHARACTER);
            let applied = if is_decoded { settings.apply(line) } else { Err(SettingError::NotUtf8) };
            if let Err(cause) = applied {
                self.notify(line.into(), Notice::BadSetting { number, line: line.into(), cause });
            }
        }
        settings
    }

    pub fn save_settings(&self, before: &Settings, after: &Settings) {
        if let Err(cause) = self.try_save_settings(before, after) {
            self.notify("saving settings".into(), Notice::SettingsUnsaved(cause));
        }
    }

    /// Earlier changes that could not be saved are written along with these.
    pub(in crate::store) fn try_save_settings(&self, before: &Settings, after: &Settings) -> Result<(), WriteError> {
        let unsaved = self.shared().unsaved.settings.take();
        let before = unsaved.map_or_else(|| before.clone(), |(last_saved, _)| last_saved);
        let written = self.rewrite_settings(&before.table(), after.table());
        if written.is_err() {
            self.shared().unsaved.settings = Some((before, after.clone()));
        }
        written
    }

    /// Only the lines that differ, so that a second copy of the game keeps its own changes.
    fn rewrite_settings(&self, before: &Table, after: Table) -> Result<(), WriteError> {
        let _lock = self.storage.lock(&Item::Settings)?;
        // Writing back a line that could not be decoded would destroy it.
        let text = text_file::decode(&self.settings_bytes()?)?;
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
