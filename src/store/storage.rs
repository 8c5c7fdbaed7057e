//! The [`Storage`] trait, which is all that the store needs of a platform: a way to read and write named items.
//!
//! `file_storage` implements it with files, and `browser` with `localStorage`.

use super::text_file::{BYTES_PER_MEBIBYTE, ReadError};
use std::ffi::OsString;
use std::fmt::Debug;
use std::io;

/// The size limit of a chart's file.
pub const MAX_CHART_MEBIBYTES: u64 = 1;

/// The name of a game's file within the `games` folder, with its extension.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameFileName(pub OsString);

/// The name of a chart's file within the `charts` folder, with its extension.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChartFileName(pub OsString);

/// One thing that can be stored: a file on a desktop, or a key in a browser.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StorageItem {
    Game(GameFileName),
    Chart(ChartFileName),
    /// `settings.toml`.
    Settings,
    /// `rank-cache.json`, which holds the grades of recent Battles.
    RankCache,
    /// `upgrade.json`, which records that the files of an earlier release have been upgraded.
    UpgradeRecord,
    /// An item as it was before it was converted to UTF-8.
    Backup(Box<StorageItem>),
}

impl StorageItem {
    /// The item's size limit. A larger file is not read.
    pub fn max_mebibytes(&self) -> u64 {
        match self {
            Self::Game(_) => 4,
            Self::Chart(_) => MAX_CHART_MEBIBYTES,
            Self::Settings | Self::RankCache | Self::UpgradeRecord => 1,
            Self::Backup(item) => item.max_mebibytes(),
        }
    }

    /// The item's size limit in bytes.
    pub(super) fn max_bytes(&self) -> u64 {
        self.max_mebibytes() * BYTES_PER_MEBIBYTE
    }
}

/// Why an item could not be written or removed.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("there is no home folder; set DEAD_RECKONING_HOME")]
    NoHomeFolder,
    #[error("the browser's storage for this site is full. Export your games in Settings, and delete some in Records")]
    BrowserStorageFull,
    #[error("the browser does not let this site store anything. Allow its cookies and site data")]
    BrowserStorageDenied,
    #[error("this game has outgrown the limit of {0} MiB")]
    TooLarge(u64),
    /// Something that had to be read before writing could not be read.
    #[error(transparent)]
    Read(#[from] ReadError),
}

/// The error for a folder whose files cannot be listed.
#[derive(Debug, thiserror::Error)]
#[error("the folder {location} cannot be read: {cause}")]
pub struct ListError {
    pub location: String,
    pub cause: io::Error,
}

/// A place where the player's data is stored. Other instances of the program may use it at the same time.
pub trait Storage: Debug + Send + Sync {
    /// Lists the games' files, in no particular order.
    fn list_games(&self) -> Result<Vec<GameFileName>, ListError>;

    /// Lists the charts' files, in no particular order.
    fn list_charts(&self) -> Result<Vec<ChartFileName>, ListError>;

    /// Reads the whole item. Returns `None` if there is no such item.
    fn read(&self, item: &StorageItem) -> Result<Option<Vec<u8>>, ReadError>;

    /// Creates or replaces the item atomically: either all the bytes are stored, or the item is left as it was.
    fn write(&self, item: &StorageItem, bytes: &[u8]) -> Result<(), WriteError>;

    fn remove(&self, item: &StorageItem) -> Result<(), WriteError>;

    /// Makes other instances wait to lock this item until the returned guard is dropped. One lock may cover many items.
    ///
    /// This is a best effort. A guard is also returned if locks are unsupported, or if waiting for one took too long.
    fn lock(&self, item: &StorageItem) -> Result<Box<dyn Send>, WriteError>;

    /// Locks a name against other instances until the returned guard is dropped. Returns `None`, without waiting, if
    /// the name is already locked.
    fn try_lock_name(&self, name: &str) -> Option<Box<dyn Send>>;

    /// When the item was last written, in milliseconds since 1970, if that is known. It sorts the charts, and any game
    /// that is too damaged to say when it was played.
    fn modified_time(&self, item: &StorageItem) -> Option<u64>;

    /// Where a player would look for the item, as text for a message.
    fn location(&self, item: &StorageItem) -> String;
}
