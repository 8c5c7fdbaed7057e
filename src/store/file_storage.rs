//! Storage in the player's folders, with a file for each item.

use super::disk;
use super::storage::{ChartFileName, GameFileName, ListError, Storage, StorageItem, WriteError};
use super::text_file::{self, ReadError};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

const TEMP_FILE_LIFETIME: Duration = Duration::from_secs(3600);

#[derive(Debug)]
pub struct FileStorage {
    /// `None` for a user with no home folder.
    data_folder: Option<PathBuf>,
    config_folder: Option<PathBuf>,
}

impl FileStorage {
    pub fn in_user_folders() -> Self {
        if let Some(home) = std::env::var_os("DEAD_RECKONING_HOME").filter(|home| !home.is_empty()) {
            return Self::in_folder(Path::new(&home));
        }
        let usual = directories::ProjectDirs::from("", "", "dead-reckoning");
        Self {
            data_folder: usual.as_ref().map(|usual| usual.data_dir().into()),
            config_folder: usual.map(|usual| usual.config_dir().into()),
        }
    }

    pub fn in_folder(home: &Path) -> Self {
        Self {
            data_folder: Some(home.into()),
            config_folder: Some(home.into()),
        }
    }

    fn root_folder(&self, item: &StorageItem) -> Result<&Path, WriteError> {
        if *item == StorageItem::Settings {
            &self.config_folder
        } else {
            &self.data_folder
        }
        .as_deref()
        .ok_or(WriteError::NoHomeFolder)
    }

    fn files_in(&self, folder: &str, endings: &[&str]) -> Result<Vec<OsString>, ListError> {
        let Some(data) = &self.data_folder else {
            return Ok(Vec::new());
        };
        let folder = data.join(folder);
        list_files(&folder, endings).map_err(|cause| ListError {
            location: folder.display().to_string(),
            cause,
        })
    }

    fn path(&self, item: &StorageItem) -> Result<PathBuf, WriteError> {
        Ok(match item {
            StorageItem::Game(id) => self.root_folder(item)?.join("games").join(&id.0),
            StorageItem::Chart(id) => self.root_folder(item)?.join("charts").join(&id.0),
            StorageItem::Settings => self.root_folder(item)?.join("settings.toml"),
            StorageItem::RankCache => self.root_folder(item)?.join("rank-cache.json"),
            StorageItem::UpgradeRecord => self.root_folder(item)?.join("upgrade.json"),
            StorageItem::Backup(item) => self.path(item)?.with_added_extension("original"),
        })
    }
}

fn list_files(folder: &Path, endings: &[&str]) -> io::Result<Vec<OsString>> {
    let entries = match fs::read_dir(folder) {
        // A link to a folder that is missing, as on a drive that is unplugged, is not an empty folder.
        Err(error) if error.kind() == io::ErrorKind::NotFound && !folder.is_symlink() => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut files = Vec::new();
    for entry in entries {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with(disk::TEMP_FILE_PREFIX) {
            remove_if_stale(&entry);
        } else if endings.iter().any(|ending| name.ends_with(ending)) && !name.starts_with('.') {
            match fs::metadata(entry.path()) {
                Ok(metadata) if metadata.is_file() => files.push(entry.file_name()),
                // The folder may be listed but not entered.
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied && entry.metadata().is_err() => {
                    return Err(error);
                }
                _ => {}
            }
        }
    }
    Ok(files)
}

/// Scratch files are left by a crash in mid-write. The move in one was never shown.
fn remove_if_stale(entry: &fs::DirEntry) {
    let age = entry
        .metadata()
        .and_then(|metadata| metadata.modified())
        .ok()
        .and_then(|time| time.elapsed().ok());
    if age > Some(TEMP_FILE_LIFETIME) {
        _ = fs::remove_file(entry.path());
    }
}

impl Storage for FileStorage {
    fn list_games(&self) -> Result<Vec<GameFileName>, ListError> {
        Ok(self
            .files_in("games", &[".json"])?
            .into_iter()
            .map(GameFileName)
            .collect())
    }

    fn list_charts(&self) -> Result<Vec<ChartFileName>, ListError> {
        Ok(self
            .files_in("charts", &[".txt", ".csv", ".md"])?
            .into_iter()
            .map(ChartFileName)
            .collect())
    }

    fn read(&self, item: &StorageItem) -> Result<Option<Vec<u8>>, ReadError> {
        let is_missing =
            |error: &io::Error| matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory);
        match self
            .path(item)
            .ok()
            .map(|path| text_file::read_bytes(&path, item.max_mebibytes()))
        {
            Some(Err(ReadError::Io(error))) if is_missing(&error) => Ok(None),
            read => read.transpose(),
        }
    }

    fn write(&self, item: &StorageItem, bytes: &[u8]) -> Result<(), WriteError> {
        Ok(disk::write_atomically(&self.path(item)?, bytes)?)
    }

    fn remove(&self, item: &StorageItem) -> Result<(), WriteError> {
        let path = self.path(item)?;
        Ok(disk::retry_while_busy(|| fs::remove_file(&path))?)
    }

    fn lock(&self, item: &StorageItem) -> Result<Box<dyn Send>, WriteError> {
        Ok(Box::new(disk::lock_folder(self.root_folder(item)?)?))
    }

    fn try_lock_name(&self, name: &str) -> Option<Box<dyn Send>> {
        match &self.data_folder {
            Some(data) => Some(Box::new(disk::try_lock_name(&data.join(".playing"), name)?)),
            None => Some(Box::new(())),
        }
    }

    fn modified_time(&self, item: &StorageItem) -> Option<u64> {
        let modified = fs::metadata(self.path(item).ok()?).ok()?.modified().ok()?;
        modified
            .duration_since(SystemTime::UNIX_EPOCH)
            .ok()?
            .as_millis()
            .try_into()
            .ok()
    }

    fn location(&self, item: &StorageItem) -> String {
        self.path(item).unwrap_or_else(|_| "games".into()).display().to_string()
    }
}
