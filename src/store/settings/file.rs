//! `settings.toml`. Each setting is read and written by itself, so one bad line spoils no other, and a player's
//! comments survive.

use super::parse::{split_name_and_value, without_comment};
use super::{SettingError, Settings};
use crate::store::storage::{StorageItem, WriteError};
use crate::store::text_file::{self, ReadError};
use crate::store::{Store, StoreNotice};
use toml::Table;

impl Settings {
    fn to_toml_table(&self) -> Table {
        Table::try_from(self).unwrap_or_default()
    }
}

fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

impl Store {
    fn read_settings_bytes(&self) -> Result<Vec<u8>, ReadError> {
        Ok(self.storage.read(&StorageItem::Settings)?.unwrap_or_default())
    }

    /// A line that is not UTF-8 spoils no other, so only a file that is not text at all is refused.
    fn read_settings_text(&self) -> Result<String, ReadError> {
        let bytes = self.read_settings_bytes()?;
        match (text_file::decode(&bytes), text_file::decode_lossy(&bytes)) {
            (Err(ReadError::NotUtf8 { .. }), (text, _)) if !text.contains('\0') => Ok(text),
            (strict, _) => strict,
        }
    }

    pub fn load_settings(&self) -> Settings {
        let text = self
            .read_settings_text()
            .map_err(|error| self.notify_once("settings".into(), StoreNotice::SettingsLoadFailed(error)));
        let mut settings = Settings::default();
        for (line, number) in split_lines(&text.unwrap_or_default()).map(str::trim).zip(1..) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let value = split_name_and_value(line).map_or(line, |(_, value)| without_comment(value));
            let is_decoded = !value.contains(char::REPLACEMENT_CHARACTER);
            let applied = if is_decoded {
                settings.apply_line(line)
            } else {
                Err(SettingError::NotUtf8)
            };
            if let Err(cause) = applied {
                self.notify_once(
                    line.into(),
                    StoreNotice::InvalidSetting {
                        line_number: number,
                        line: line.into(),
                        cause,
                    },
                );
            }
        }
        settings
    }

    pub fn save_settings(&self, before: &Settings, after: &Settings) {
        if let Err(cause) = self.try_save_settings(before, after) {
            self.notify_once("saving settings".into(), StoreNotice::SettingsSaveFailed(cause));
        }
    }

    /// Earlier changes that could not be saved are written along with these.
    pub(in crate::store) fn try_save_settings(&self, before: &Settings, after: &Settings) -> Result<(), WriteError> {
        let unsaved = self.lock_shared().unsaved.settings.take();
        let before = unsaved.map_or_else(|| before.clone(), |(last_saved, _)| last_saved);
        let written = self.write_changed_settings(&before.to_toml_table(), after.to_toml_table());
        if written.is_err() {
            self.lock_shared().unsaved.settings = Some((before, after.clone()));
        }
        written
    }

    /// Only the lines that differ, so that a second copy of the game keeps its own changes.
    fn write_changed_settings(&self, before: &Table, after: Table) -> Result<(), WriteError> {
        let _lock = self.storage.lock(&StorageItem::Settings)?;
        // Writing back a line that could not be decoded would destroy it.
        let text = text_file::decode(&self.read_settings_bytes()?)?;
        let mut lines: Vec<String> = split_lines(&text).map(String::from).collect();
        for (key, value) in after
            .into_iter()
            .filter(|(key, value)| text.is_empty() || before.get(key) != Some(value))
        {
            match lines
                .iter_mut()
                .rfind(|line| split_name_and_value(line).is_some_and(|(name, _)| name == key))
            {
                Some(line) => {
                    let old = split_name_and_value(line).map_or("", |(_, old)| old);
                    *line = format!("{key} = {value} {}", &old[without_comment(old).len()..])
                        .trim_end()
                        .into();
                }
                None => lines.push(format!("{key} = {value}")),
            }
        }
        self.storage
            .write(&StorageItem::Settings, (lines.join("\n") + "\n").as_bytes())
    }
}
