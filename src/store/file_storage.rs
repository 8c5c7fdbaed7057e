//! [`Storage`] in the player's folders on a desktop, with one file for each item.

use super::storage::{ChartFileName, GameFileName, ListError, Storage, StorageItem, WriteError};
use super::text_file::{self, ReadError};
use super::{disk, file_lock};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

const GAMES_FOLDER: &str = "games";
const CHARTS_FOLDER: &str = "charts";

/// The folder of the lock files that [`Storage::try_lock_name`] creates.
const NAME_LOCKS_FOLDER: &str = ".playing";

/// The age at which a temporary file is deleted. A younger one may belong to a write that is still under way.
const TEMP_FILE_LIFETIME: Duration = Duration::from_secs(3600);

/// The [`Storage`] of a desktop. `docs/files.md` lists its folders and files.
#[derive(Debug)]
pub struct FileStorage {
    /// The folder for everything but the settings. It is `None` for a user with no home folder.
    data_folder: Option<PathBuf>,
    /// The folder for `settings.toml`. It is `None` for a user with no home folder.
    config_folder: Option<PathBuf>,
}

impl FileStorage {
    /// Uses the folder that `DEAD_RECKONING_HOME` names, or else the platform's usual folders.
    pub fn in_user_folders() -> Self {
        if let Some(home) = std::env::var_os("DEAD_RECKONING_HOME")
            && !home.is_empty()
        {
            return Self::in_folder(Path::new(&home));
        }

        let platform_folders = directories::ProjectDirs::from("", "", "dead-reckoning");
        Self {
            data_folder: platform_folders.as_ref().map(|folders| folders.data_dir().into()),
            config_folder: platform_folders.as_ref().map(|folders| folders.config_dir().into()),
        }
    }

    /// Uses one folder for both the data and the settings.
    pub fn in_folder(home: &Path) -> Self {
        Self {
            data_folder: Some(home.into()),
            config_folder: Some(home.into()),
        }
    }

    /// The config folder for the settings, and the data folder for any other item.
    fn root_folder(&self, item: &StorageItem) -> Result<&Path, WriteError> {
        let folder = match item {
            StorageItem::Settings => &self.config_folder,
            _ => &self.data_folder,
        };
        folder.as_deref().ok_or(WriteError::NoHomeFolder)
    }

    /// Lists the files with one of these extensions in a subfolder of the data folder.
    fn files_in(&self, subfolder: &str, extensions: &[&str]) -> Result<Vec<OsString>, ListError> {
        let Some(data_folder) = &self.data_folder else {
            return Ok(Vec::new());
        };
        let folder = data_folder.join(subfolder);
        list_files(&folder, extensions).map_err(|cause| ListError {
            location: folder.display().to_string(),
            cause,
        })
    }

    /// The path of the item's file. It fails only for a user with no home folder.
    fn path(&self, item: &StorageItem) -> Result<PathBuf, WriteError> {
        let path = match item {
            StorageItem::Game(name) => self.root_folder(item)?.join(GAMES_FOLDER).join(&name.0),
            StorageItem::Chart(name) => self.root_folder(item)?.join(CHARTS_FOLDER).join(&name.0),
            StorageItem::Settings => self.root_folder(item)?.join("settings.toml"),
            StorageItem::RankCache => self.root_folder(item)?.join("rank-cache.json"),
            StorageItem::UpgradeRecord => self.root_folder(item)?.join("upgrade.json"),
            StorageItem::Backup(original) => self.path(original)?.with_added_extension("original"),
        };
        Ok(path)
    }
}

/// Lists the files in a folder that have one of these extensions, in either case, and are not hidden. A folder that
/// does not exist has none. Stale temporary files are deleted on the way.
fn list_files(folder: &Path, extensions: &[&str]) -> io::Result<Vec<OsString>> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        // A link to a folder that is missing, as on a drive that is unplugged, is not an empty folder.
        Err(error) if error.kind() == io::ErrorKind::NotFound && !folder.is_symlink() => return Ok(Vec::new()),
        Err(error) => return Err(error),
    };

    let mut names = Vec::new();
    for entry in entries {
        let entry = entry?;
        let lowercase_name = entry.file_name().to_string_lossy().to_lowercase();
        if lowercase_name.starts_with(disk::TEMP_FILE_PREFIX) {
            remove_if_stale(&entry);
            continue;
        }

        let has_extension = extensions.iter().any(|extension| lowercase_name.ends_with(extension));
        let is_hidden = lowercase_name.starts_with('.');
        if has_extension && !is_hidden && is_file(&entry)? {
            names.push(entry.file_name());
        }
    }
    Ok(names)
}

/// Whether the entry is a file, or a link to one. It fails only if the folder may be listed but not entered.
fn is_file(entry: &fs::DirEntry) -> io::Result<bool> {
    match fs::metadata(entry.path()) {
        Ok(metadata) => Ok(metadata.is_file()),
        // `entry.metadata()` follows no link, so if it fails too, it is the folder that denies access.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied && entry.metadata().is_err() => Err(error),
        Err(_) => Ok(false),
    }
}

/// Deletes a temporary file that a crash in mid-write left behind. That loses nothing, because a move is shown only
/// after its write has finished.
fn remove_if_stale(temp_file: &fs::DirEntry) {
    if let Ok(metadata) = temp_file.metadata()
        && let Ok(modified) = metadata.modified()
        && let Ok(age) = modified.elapsed()
        && age > TEMP_FILE_LIFETIME
    {
        _ = fs::remove_file(temp_file.path());
    }
}

/// Whether the error means that there is no file at the path.
fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

impl Storage for FileStorage {
    fn list_games(&self) -> Result<Vec<GameFileName>, ListError> {
        let names = self.files_in(GAMES_FOLDER, &[".json"])?;
        Ok(names.into_iter().map(GameFileName).collect())
    }

    fn list_charts(&self) -> Result<Vec<ChartFileName>, ListError> {
        let names = self.files_in(CHARTS_FOLDER, &[".txt", ".csv", ".md"])?;
        Ok(names.into_iter().map(ChartFileName).collect())
    }

    fn read(&self, item: &StorageItem) -> Result<Option<Vec<u8>>, ReadError> {
        let Ok(path) = self.path(item) else {
            return Ok(None);
        };
        match text_file::read_bytes(&path, item.max_mebibytes()) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(ReadError::Io(error)) if is_missing(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn write(&self, item: &StorageItem, bytes: &[u8]) -> Result<(), WriteError> {
        disk::write_atomically(&self.path(item)?, bytes)?;
        Ok(())
    }

    fn remove(&self, item: &StorageItem) -> Result<(), WriteError> {
        let path = self.path(item)?;
        disk::retry_while_busy(|| fs::remove_file(&path))?;
        Ok(())
    }

    /// Locks the whole data folder or config folder, whichever holds the item.
    fn lock(&self, item: &StorageItem) -> Result<Box<dyn Send>, WriteError> {
        let lock = file_lock::lock_folder(self.root_folder(item)?)?;
        Ok(Box::new(lock))
    }

    fn try_lock_name(&self, name: &str) -> Option<Box<dyn Send>> {
        let Some(data_folder) = &self.data_folder else {
            // With no folder, there are no games that another instance could share.
            return Some(Box::new(()));
        };
        let lock = file_lock::try_lock_name(&data_folder.join(NAME_LOCKS_FOLDER), name)?;
        Some(Box::new(lock))
    }

    fn modified_time(&self, item: &StorageItem) -> Option<u64> {
        let path = self.path(item).ok()?;
        let modified = fs::metadata(path).ok()?.modified().ok()?;
        let since_1970 = modified.duration_since(SystemTime::UNIX_EPOCH).ok()?;
        u64::try_from(since_1970.as_millis()).ok()
    }

    fn location(&self, item: &StorageItem) -> String {
        match self.path(item) {
            Ok(path) => path.display().to_string(),
            Err(_) => GAMES_FOLDER.into(),
        }
    }
}
