//! Everything that is kept: games, charts, settings, and the records derived from them.

pub mod archive;
#[cfg(target_family = "wasm")]
mod browser;
pub mod calendar;
pub mod clock;
mod copies;
mod disk;
#[cfg(not(target_family = "wasm"))]
mod file_storage;
pub mod format;
pub mod grade_cache;
mod listing;
pub mod loading;
pub mod metadata;
pub mod milestones;
pub mod own_charts;
pub mod records;
mod saving;
pub mod seat_keys;
pub mod settings;
pub mod storage;
pub mod streak;
#[cfg(test)]
mod tests;
pub mod text_file;
mod unsaved;
mod upgrade;

use crate::rules::strings::quote_user_text;
pub use clock::now_millis;
#[cfg(not(target_family = "wasm"))]
pub use disk::write_atomically as replace_file;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use storage::{GameFileName, ListError, Storage, WriteError};

/// A handle on the player's storage. Trouble with it never stops play: it becomes a notice for the front end.
#[derive(Clone, Debug)]
pub struct Store {
    storage: Arc<dyn Storage>,
    shared: Arc<Mutex<SharedStoreState>>,
    /// It is read along with the first game.
    upgrade_record: Arc<OnceLock<Option<upgrade::UpgradeRecord>>>,
}

#[derive(Debug, Default)]
struct SharedStoreState {
    pending_notices: Vec<StoreNotice>,
    raised_topics: BTreeSet<String>,
    /// `None` until the games have been looked through.
    latest_save_order: Option<metadata::SaveOrder>,
    current_game_file: Option<GameFileName>,
    unsaved: unsaved::UnsavedChanges,
}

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

impl Store {
    /// The player's own, brought up to date if an earlier release wrote it. If it is empty, nothing is created yet.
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

    /// A store that keeps everything in this one folder.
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

    /// The game that was last opened or saved, unless one has been begun since. A page that is reloaded goes on with it.
    pub fn current_game_file(&self) -> Option<GameFileName> {
        self.lock_shared().current_game_file.clone()
    }

    pub fn set_current_game_file(&self, file: Option<&loading::GameFile>) {
        self.lock_shared().current_game_file = file.map(|file| file.name.clone());
    }

    pub fn take_notices(&self) -> Vec<StoreNotice> {
        std::mem::take(&mut self.lock_shared().pending_notices)
    }

    /// Each topic is raised once, however often the trouble recurs.
    fn notify_once(&self, topic: String, notice: StoreNotice) {
        let mut shared = self.lock_shared();
        if shared.raised_topics.insert(topic) {
            shared.pending_notices.push(notice);
        }
    }

    fn lock_shared(&self) -> MutexGuard<'_, SharedStoreState> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
