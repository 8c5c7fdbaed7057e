//! All that the store needs of a platform: a few named texts. A desktop keeps them in files, and a browser in its own
//! storage.

use super::text_file::ReadError;
use std::ffi::OsString;
use std::fmt::Debug;
use std::io;

pub const MAX_CHART_MEBIBYTES: u64 = 1;

/// The name under which one game is kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameFileName(pub OsString);

/// The name under which one chart is kept on the shelf.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChartFileName(pub OsString);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StorageItem {
    Game(GameFileName),
    Chart(ChartFileName),
    Settings,
    RankCache,
    UpgradeRecord,
    /// An item as it was before it was converted to UTF-8.
    Backup(Box<StorageItem>),
}

impl StorageItem {
    pub fn max_mebibytes(&self) -> u64 {
        match self {
            Self::Game(_) => 4,
            Self::Chart(_) => MAX_CHART_MEBIBYTES,
            Self::Settings | Self::RankCache | Self::UpgradeRecord => 1,
            Self::Backup(item) => item.max_mebibytes(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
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
    #[error(transparent)]
    Read(#[from] ReadError),
}

/// A folder whose files cannot be listed.
#[derive(Debug, thiserror::Error)]
#[error("the folder {location} cannot be read: {cause}")]
pub struct ListError {
    pub location: String,
    pub cause: io::Error,
}

pub trait Storage: Debug + Send + Sync {
    /// In no order.
    fn list_games(&self) -> Result<Vec<GameFileName>, ListError>;

    /// In no order.
    fn list_charts(&self) -> Result<Vec<ChartFileName>, ListError>;

    /// `None` if there is no such item.
    fn read(&self, item: &StorageItem) -> Result<Option<Vec<u8>>, ReadError>;

    /// Keeps all of the bytes, or leaves the item as it was.
    fn write(&self, item: &StorageItem, bytes: &[u8]) -> Result<(), WriteError>;

    fn remove(&self, item: &StorageItem) -> Result<(), WriteError>;

    /// Other copies of the game wait to write this kind of item until what is returned has been dropped.
    fn lock(&self, item: &StorageItem) -> Result<Box<dyn Send>, WriteError>;

    /// Holds a name against other copies of the game, until what is returned has been dropped. `None` if one holds it.
    fn try_lock_name(&self, name: &str) -> Option<Box<dyn Send>>;

    /// In milliseconds since 1970. It places a game that is too damaged to say when it was played.
    fn modified_time(&self, item: &StorageItem) -> Option<u64>;

    /// Where a player would look for it.
    fn location(&self, item: &StorageItem) -> String;
}
