//! Storage in the player's folders, with a file for each item.

use super::disk;
use super::storage::{ChartId, GameId, Item, ListError, Storage, WriteError};
use super::text_file::{self, ReadError};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

const SCRATCH_LIFETIME: Duration = Duration::from_secs(3600);

#[derive(Debug)]
pub struct Folders {
    /// `None` for a user with no home folder.
    data: Option<PathBuf>,
    config: Option<PathBuf>,
}

impl Folders {
    pub fn usual() -> Self {
        if let Some(home) = std::env::var_os("DEAD_RECKONING_HOME").filter(|home| !home.is_empty()) {
            return Self::at(Path::new(&home));
        }
        let usual = directories::ProjectDirs::from("", "", "dead-reckoning");
        Self {
            data: usual.as_ref().map(|usual| usual.data_dir().into()),
            config: usual.map(|usual| usual.config_dir().into()),
        }
    }

    pub fn at(home: &Path) -> Self {
        Self { data: Some(home.into()), config: Some(home.into()) }
    }

    fn root(&self, item: &Item) -> Result<&Path, WriteError> {
        if *item == Item::Settings { &self.config } else { &self.data }.as_deref().ok_or(WriteError::NoHome)
    }

    fn files_in(&self, folder: &str, endings: &[&str]) -> Result<Vec<OsString>, ListError> {
        let Some(data) = &self.data else { return Ok(Vec::new()) };
        let folder = data.join(folder);
        list(&folder, endings).map_err(|cause| ListError { place: folder.display().to_string(), cause })
    }

    fn path(&self, item: &Item) -> Result<PathBuf, WriteError> {
        Ok(match item {
            Item::Game(id) => self.root(item)?.join("games").join(&id.0),
            Item::Chart(id) => self.root(item)?.join("charts").join(&id.0),
            Item::Settings => self.root(item)?.join("settings.toml"),
            Item::RankCache => self.root(item)?.join("rank-cache.json"),
            Item::Upgrade => self.root(item)?.join("upgrade.json"),
            Item::Original(item) => self.path(item)?.with_added_extension("original"),
        })
    }
}

fn list(folder: &Path, endings: &[&str]) -> io::Result<Vec<OsString>> {
    let entries = match fs::read_dir(folder) {
        // A link to a folder that is missing, as on a drive that is unplugged, is not an empty folder.
        Err(error) if error.kind() == io::ErrorKind::NotFound && !folder.is_symlink() => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut files = Vec::new();
    for entry in entries {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with(disk::SCRATCH_PREFIX) {
            sweep_away_if_stale(&entry);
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
fn sweep_away_if_stale(entry: &fs::DirEntry) {
    let age = entry.metadata().and_then(|metadata| metadata.modified()).ok().and_then(|time| time.elapsed().ok());
    if age > Some(SCRATCH_LIFETIME) {
        _ = fs::remove_file(entry.path());
    }
}

impl Storage for Folders {
    fn games(&self) -> Result<Vec<GameId>, ListError> {
        Ok(self.files_in("games", &[".json"])?.into_iter().map(GameId).collect())
    }

    fn charts(&self) -> Result<Vec<ChartId>, ListError> {
        Ok(self.files_in("charts", &[".txt", ".csv", ".md"])?.into_iter().map(ChartId).collect())
    }

    fn read(&self, item: &Item) -> Result<Option<Vec<u8>>, ReadError> {
        let is_missing =
            |error: &io::Error| matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory);
        match self.path(item).ok().map(|path| text_file::read_bytes(&path, item.most_mebibytes())) {
            Some(Err(ReadError::Io(error))) if is_missing(&error) => Ok(None),
            read => read.transpose(),
        }
    }

    fn write(&self, item: &Item, bytes: &[u8]) -> Result<(), WriteError> {
        Ok(disk::replace(&self.path(item)?, bytes)?)
    }

    fn remove(&self, item: &Item) -> Result<(), WriteError> {
        let path = self.path(item)?;
        Ok(disk::patiently(|| fs::remove_file(&path))?)
    }

    fn lock(&self, item: &Item) -> Result<Box<dyn Send>, WriteError> {
        Ok(Box::new(disk::lock(self.root(item)?)?))
    }

    fn claim(&self, name: &str) -> Option<Box<dyn Send>> {
        match &self.data {
            Some(data) => Some(Box::new(disk::claim(&data.join(".playing"), name)?)),
            None => Some(Box::new(())),
        }
    }

    fn changed(&self, item: &Item) -> Option<u64> {
        let modified = fs::metadata(self.path(item).ok()?).ok()?.modified().ok()?;
        modified.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_millis().try_into().ok()
    }

    fn place(&self, item: &Item) -> String {
        self.path(item).unwrap_or_else(|_| "games".into()).display().to_string()
    }
}
