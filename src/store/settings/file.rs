//! Loads and saves `settings.toml`.
//!
//! The file is handled line by line, not as a TOML document, so that one bad line spoils no other and a player's
//! comments survive.

use super::parse::{SettingError, split_name_and_value, without_comment};
use super::{Settings, UnsavedSettings};
use crate::store::storage::{StorageItem, WriteError};
use crate::store::text_file::{self, ReadError};
use crate::store::{NoticeTopic, Store, StoreNotice};
use toml::{Table, Value};

impl Settings {
    /// Every setting's value, by its name in the file.
    fn to_toml_table(&self) -> Table {
        Table::try_from(self).unwrap_or_default()
    }
}

/// Splits text into lines, with any style of line ending.
fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Whether some of the line's value could not be decoded. Such bytes do no harm in the comment after a value.
fn has_undecodable_value(line: &str) -> bool {
    let value = match split_name_and_value(line) {
        Some((_name, raw_value)) => without_comment(raw_value),
        None => line,
    };
    value.contains(char::REPLACEMENT_CHARACTER)
}

/// Gives a setting a new value among the lines of the file, and keeps the comment on its line. If the setting has no
/// line, one is added. If it has several, the last is changed, because that is the one that takes effect.
fn set_value(lines: &mut Vec<String>, name: &str, value: &Value) {
    for line in lines.iter_mut().rev() {
        if let Some((line_name, old_value)) = split_name_and_value(line)
            && line_name == name
        {
            let comment = &old_value[without_comment(old_value).len()..];
            let new_line = format!("{name} = {value} {comment}");
            *line = new_line.trim_end().into();
            return;
        }
    }
    lines.push(format!("{name} = {value}"));
}

impl Store {
    /// Reads the file. If there is none, that is the same as an empty one.
    fn read_settings_bytes(&self) -> Result<Vec<u8>, ReadError> {
        Ok(self.storage.read(&StorageItem::Settings)?.unwrap_or_default())
    }

    /// Reads the file as text. Bytes that are not UTF-8 become U+FFFD, so that they spoil only their own line, but a
    /// file that is not text at all is an error.
    fn read_settings_text(&self) -> Result<String, ReadError> {
        let bytes = self.read_settings_bytes()?;
        let decoded = text_file::decode(&bytes);
        if let Err(ReadError::NotUtf8 { .. }) = decoded {
            let lossy = text_file::decode_lossy(&bytes);
            if !lossy.text.contains('\0') {
                return Ok(lossy.text);
            }
        }
        decoded
    }

    /// Loads the settings. Any that the file does not set have their defaults. A line that is invalid, or a file that
    /// cannot be read, is ignored with a notice.
    pub fn load_settings(&self) -> Settings {
        let mut settings = Settings::default();
        let text = match self.read_settings_text() {
            Ok(text) => text,
            Err(error) => {
                self.notify_once(NoticeTopic::LoadingSettings, StoreNotice::SettingsLoadFailed(error));
                return settings;
            }
        };

        for (index, line) in split_lines(&text).enumerate() {
            let line = line.trim();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }

            let result = if has_undecodable_value(line) {
                Err(SettingError::NotUtf8)
            } else {
                settings.apply_line(line)
            };
            if let Err(cause) = result {
                let notice = StoreNotice::InvalidSetting {
                    line_number: index + 1,
                    line: line.into(),
                    cause,
                };
                self.notify_once(NoticeTopic::SettingsLine(line.into()), notice);
            }
        }
        settings
    }

    /// Saves the settings that differ between `before` and `after`. If that fails, a notice is queued, and the store
    /// tries again later.
    pub fn save_settings(&self, before: &Settings, after: &Settings) {
        if let Err(cause) = self.try_save_settings(before, after) {
            self.notify_once(NoticeTopic::SavingSettings, StoreNotice::SettingsSaveFailed(cause));
        }
    }

    /// Saves the settings that have changed, along with any earlier changes that could not be saved. If that fails,
    /// they are all kept in memory for the next attempt.
    pub(in crate::store) fn try_save_settings(&self, before: &Settings, after: &Settings) -> Result<(), WriteError> {
        let unsaved = self.lock_shared().unsaved.settings.take();
        let last_saved = match unsaved {
            Some(unsaved) => unsaved.last_saved,
            None => before.clone(),
        };

        let result = self.write_changed_settings(&last_saved.to_toml_table(), &after.to_toml_table());
        if result.is_err() {
            self.lock_shared().unsaved.settings = Some(UnsavedSettings {
                last_saved,
                current: after.clone(),
            });
        }
        result
    }

    /// Rewrites only the lines of the settings that differ, so that changes by another instance of the program survive.
    /// A file that is missing or empty gets a line for every setting.
    fn write_changed_settings(&self, before: &Table, after: &Table) -> Result<(), WriteError> {
        let _lock = self.storage.lock(&StorageItem::Settings)?;
        // The decoding is strict here, because writing back a line that could not be decoded would destroy it.
        let old_text = text_file::decode(&self.read_settings_bytes()?)?;

        let mut lines: Vec<String> = split_lines(&old_text).map(String::from).collect();
        for (name, value) in after {
            if old_text.is_empty() || before.get(name) != Some(value) {
                set_value(&mut lines, name, value);
            }
        }

        let new_text = lines.join("\n") + "\n";
        self.storage.write(&StorageItem::Settings, new_text.as_bytes())
    }
}
