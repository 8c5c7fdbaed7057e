//! The player's saved data: games, charts and settings, and the records that are worked out from the games.
//!
//! [`Store`] is the entry point, and each module here adds the methods for its own job. To follow a game to the disk,
//! read `saving`, `format`, `file_storage` and `disk`. To follow it back, read `listing`, `game_reader` and `loading`.
//! `docs/files.md` describes the files.
//!
//! Several *instances* of the program, such as two windows or two browser tabs, may share one storage. One game may
//! also have several files, which are called its *copies*. `copies` has the rules for those.

pub mod archive;
#[cfg(target_family = "wasm")]
mod browser;
pub mod calendar;
pub mod clock;
mod copies;
mod deleting;
mod disk;
#[cfg(not(target_family = "wasm"))]
mod file_lock;
#[cfg(not(target_family = "wasm"))]
mod file_storage;
pub mod format;
mod game_reader;
pub mod grade_cache;
mod listing;
pub mod loading;
pub mod metadata;
pub mod milestones;
pub mod own_charts;
mod queries;
pub mod records;
mod saving;
pub mod seat_keys;
pub mod settings;
pub mod spread;
pub mod storage;
pub mod streak;
#[cfg(test)]
mod tests;
pub mod text_file;
mod unsaved;
mod upgrade;

use crate::rules::strings::quote_user_text;
use crate::state::GameUid;
pub use clock::now_millis;
#[cfg(not(target_family = "wasm"))]
pub use disk::write_atomically as replace_file;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use storage::{GameFileName, ListError, Storage, StorageItem, WriteError};

/// A handle on the player's saved data. It is cheap to clone, and all clones share their state.
///
/// A storage error does not stop play. It is queued as a [`StoreNotice`], which the front end collects with
/// [`Store::take_notices`].
#[derive(Clone, Debug)]
pub struct Store {
    storage: Arc<dyn Storage>,
    shared: Arc<Mutex<SharedStoreState>>,
    /// The contents of `upgrade.json`, or `None` if it cannot be read. It is read when the first game is parsed.
    upgrade_record: Arc<OnceLock<Option<upgrade::UpgradeRecord>>>,
}

/// The state in memory that all clones of a [`Store`] share.
#[derive(Debug, Default)]
struct SharedStoreState {
    /// The notices that the front end has not collected yet.
    pending_notices: Vec<StoreNotice>,
    /// The topic of every notice so far, so that none is repeated.
    raised_topics: BTreeSet<NoticeTopic>,
    /// The greatest save order that has been seen or given out. It is `None` until the games have been listed.
    latest_save_order: Option<metadata::SaveOrder>,
    /// See [`Store::current_game_file`].
    current_game_file: Option<GameFileName>,
    unsaved: unsaved::UnsavedChanges,
}

/// A message for the player about something that happened in saving or loading.
#[derive(Debug, thiserror::Error)]
pub enum StoreNotice {
    #[error("Games cannot be saved in {location}: {cause}. Play goes on without saving.")]
    GameSaveFailed { location: String, cause: WriteError },
    #[error("The chart cannot be saved: {0}. The game will try again.")]
    ChartSaveFailed(WriteError),
    #[error("This game was also played on elsewhere, so it goes on here as a game of its own. Both are kept.")]
    SavedAsNewCopy,
    #[error("{location} cannot be deleted: {cause}")]
    DeleteFailed { location: String, cause: WriteError },
    #[error(transparent)]
    LoadFailed(loading::LoadError),
    #[error("settings.toml is not used, because {0}")]
    SettingsLoadFailed(text_file::ReadError),
    #[error("settings.toml, line {line_number}: {} is ignored and the default used: {cause}", quote_user_text(.line))]
    InvalidSetting {
        /// The line's number, counting from 1.
        line_number: usize,
        line: String,
        cause: settings::SettingError,
    },
    #[error("Settings cannot be saved: {0}. They hold until you quit.")]
    SettingsSaveFailed(WriteError),
    #[error(transparent)]
    ListFailed(ListError),
    #[error("Your latest moves and changes were not saved: {0}.")]
    ExitSaveFailed(WriteError),
}

/// What a [`StoreNotice`] is about. Only the first notice on each topic is shown, however often the problem recurs.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum NoticeTopic {
    SavingGames,
    SavingCharts,
    SavingSettings,
    LoadingSettings,
    /// The line of `settings.toml` that has this text.
    SettingsLine(String),
    /// Saving this game as a new copy.
    NewCopy(GameUid),
    /// Loading the file at this location.
    Loading(String),
    /// Listing the folder at this location.
    Listing(String),
    Deleting(StorageItem),
}

impl Store {
    /// Opens the player's own storage, and upgrades it if an earlier release wrote it. If nothing is stored yet, this
    /// creates no file or folder.
    pub fn open() -> Self {
        #[cfg(target_family = "wasm")]
        let store = Self::with_storage(browser::LocalStorage);
        #[cfg(not(target_family = "wasm"))]
        let store = Self::with_storage(file_storage::FileStorage::in_user_folders());

        // Storage that cannot be read or written is reported when a game needs it.
        _ = store.upgrade_if_needed();

        #[cfg(target_family = "wasm")]
        {
            let store = store.clone();
            browser::on_page_hidden(move || store.retry_unsaved().is_ok());
        }
        store
    }

    /// Creates a store that keeps everything in this one folder.
    #[cfg(not(target_family = "wasm"))]
    pub fn in_folder(home: &std::path::Path) -> Self {
        Self::with_storage(file_storage::FileStorage::in_folder(home))
    }

    pub fn with_storage(storage: impl Storage + 'static) -> Self {
        Self {
            storage: Arc::new(storage),
            shared: Arc::default(),
            upgrade_record: Arc::default(),
        }
    }

    /// The file of the game that was last opened or saved, which a browser continues when the page is reloaded. It is
    /// `None` if a new game has begun since then, and has no file yet.
    pub fn current_game_file(&self) -> Option<GameFileName> {
        self.lock_shared().current_game_file.clone()
    }

    pub fn set_current_game_file(&self, file: Option<&loading::GameFile>) {
        self.lock_shared().current_game_file = file.map(|file| file.name.clone());
    }

    /// Removes and returns the queued notices, oldest first.
    pub fn take_notices(&self) -> Vec<StoreNotice> {
        std::mem::take(&mut self.lock_shared().pending_notices)
    }

    /// Queues a notice, unless there has already been one on the same topic.
    fn notify_once(&self, topic: NoticeTopic, notice: StoreNotice) {
        let mut shared = self.lock_shared();
        let is_new_topic = shared.raised_topics.insert(topic);
        if is_new_topic {
            shared.pending_notices.push(notice);
        }
    }

    /// Locks the shared state. Drop the guard before calling another method of the store, which may lock it again.
    fn lock_shared(&self) -> MutexGuard<'_, SharedStoreState> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
