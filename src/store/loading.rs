//! Loading one game's file, and the types that hold the result.

use super::Store;
use super::format::{self, FormatError, GameSnapshot, MalformedGameError};
use super::storage::{GameFileName, StorageItem};
use super::text_file::{self, ReadError};
use super::upgrade::{UpgradeRecord, fill_in_old_format_fields};
use crate::state::{GameHeader, GameState};
use std::io;
use std::path::Path;

/// The error for a file that could not be loaded, with the place where the player can find it.
#[derive(Debug, thiserror::Error)]
#[error("{location} was left as it is, because {cause}")]
pub struct LoadError {
    pub location: String,
    pub cause: GameFileError,
}

/// Why a file could not be loaded.
#[derive(Debug, thiserror::Error)]
pub enum GameFileError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Format(#[from] FormatError),
}

/// A game that has been loaded from a file and replayed.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub header: GameHeader,
    pub state: GameState,
    pub file: GameFile,
}

/// A game's file, as this instance of the program last read or wrote it.
#[derive(Clone, Debug)]
pub struct GameFile {
    pub name: GameFileName,
    /// The contents, by which a save tells whether another instance has changed the file. They are left empty when the
    /// file is known to have moves that the game in play lacks.
    pub(super) bytes: Vec<u8>,
}

/// The store's own form of a [`StoredGame`]. It keeps the whole snapshot, which is needed to compare and export copies.
pub(super) struct LoadedSnapshot {
    pub snapshot: GameSnapshot,
    pub file: GameFile,
}

impl From<LoadedSnapshot> for StoredGame {
    fn from(loaded: LoadedSnapshot) -> Self {
        Self {
            header: loaded.snapshot.header,
            state: loaded.snapshot.state,
            file: loaded.file,
        }
    }
}

/// Loads a game from a file anywhere on disk, which need not be in the store.
pub fn load_game_file(path: &Path) -> Result<StoredGame, LoadError> {
    read_game_at_path(path).map_err(|cause| LoadError {
        location: path.display().to_string(),
        cause,
    })
}

fn read_game_at_path(path: &Path) -> Result<StoredGame, GameFileError> {
    let name = GameFileName(path.into());
    let max_mebibytes = StorageItem::Game(name.clone()).max_mebibytes();
    let bytes = text_file::read_bytes(path, max_mebibytes)?;

    let snapshot = parse_game_bytes(&bytes, None)?;
    let file = GameFile { name, bytes };
    Ok(LoadedSnapshot { snapshot, file }.into())
}

/// Decodes, parses and replays a game's file, and fills in what an old format does not store.
fn parse_game_bytes(bytes: &[u8], upgrade_record: Option<&UpgradeRecord>) -> Result<GameSnapshot, FormatError> {
    let text = text_file::decode(bytes).map_err(|_| MalformedGameError::NotUtf8)?;
    let mut game = format::parse_game(&text)?;
    fill_in_old_format_fields(&mut game, upgrade_record);
    Ok(game)
}

impl Store {
    /// Reads the game in one file, without regard to any other copies of it.
    pub(super) fn read_game(&self, name: GameFileName) -> Result<LoadedSnapshot, LoadError> {
        let item = StorageItem::Game(name.clone());
        let load_error = |cause: GameFileError| LoadError {
            location: self.storage.location(&item),
            cause,
        };

        let bytes = self.read_existing(&item).map_err(|error| load_error(error.into()))?;
        let snapshot = self.parse_game(&bytes).map_err(|error| load_error(error.into()))?;
        let file = GameFile { name, bytes };
        Ok(LoadedSnapshot { snapshot, file })
    }

    /// Reads an item, and treats its absence as an error.
    fn read_existing(&self, item: &StorageItem) -> Result<Vec<u8>, ReadError> {
        let bytes = self.storage.read(item)?;
        bytes.ok_or(ReadError::Io(io::ErrorKind::NotFound.into()))
    }

    /// Parses the bytes of a game's file. A game in an old format is dated by this store's upgrade record.
    pub(super) fn parse_game(&self, bytes: &[u8]) -> Result<GameSnapshot, FormatError> {
        let upgrade_record = self.upgrade_record.get_or_init(|| self.read_upgrade_record());
        parse_game_bytes(bytes, upgrade_record.as_ref())
    }
}
