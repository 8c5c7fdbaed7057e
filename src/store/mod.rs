//! Everything that is kept: games, charts, settings, and the records derived from them.

pub mod archive;
#[cfg(target_family = "wasm")]
mod browser;
pub mod calendar;
pub mod clock;
mod copies;
mod disk;
#[cfg(not(target_family = "wasm"))]
mod folders;
pub mod format;
pub mod games;
pub mod grades;
pub mod label;
pub mod milestones;
mod order;
pub mod records;
mod saving;
pub mod seats;
pub mod settings;
pub mod shelf;
pub mod storage;
pub mod streak;
#[cfg(test)]
mod tests;
pub mod text_file;
mod unsaved;
mod upgrade;

use crate::rules::wording::quoted;
pub use clock::now;
#[cfg(not(target_family = "wasm"))]
pub use disk::replace as replace_file;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use storage::{GameId, ListError, Storage, WriteError};

/// A handle on the player's storage. Trouble with it never stops play: it becomes a notice for the front end.
#[derive(Clone, Debug)]
pub struct Store {
    storage: Arc<dyn Storage>,
    shared: Arc<Mutex<Shared>>,
    /// It is read along with the first game.
    upgrade_record: Arc<OnceLock<Option<upgrade::Upgrade>>>,
}

#[derive(Debug, Default)]
struct Shared {
    unread: Vec<Notice>,
    raised: BTreeSet<String>,
    /// `None` until the games have been looked through.
    latest_stamp: Option<label::Stamp>,
    in_play: Option<GameId>,
    unsaved: unsaved::Unsaved,
}

#[derive(Debug, thiserror::Error)]
pub enum Notice {
    #[error("Games cannot be saved in {place}: {cause}. Play goes on without saving.")]
    GameUnsaved { place: String, cause: WriteError },
    #[error("The chart cannot be saved: {0}. The game will try again.")]
    ChartUnsaved(WriteError),
    #[error("This game was also played on elsewhere, so it goes on here as a game of its own. Both are kept.")]
    Forked,
    #[error("{place} cannot be deleted: {cause}")]
    Undeleted { place: String, cause: WriteError },
    #[error(transparent)]
    Unreadable(games::LoadError),
    #[error("settings.toml is not used, because {0}")]
    SettingsUnread(text_file::ReadError),
    #[error("settings.toml, line {number}: {} is ignored and the default used: {cause}", quoted(.line))]
    BadSetting { number: usize, line: String, cause: settings::SettingError },
    #[error("Settings cannot be saved: {0}. They hold until you quit.")]
    SettingsUnsaved(WriteError),
    #[error(transparent)]
    Unlisted(ListError),
    #[error("Your latest moves and changes were not saved: {0}.")]
    LostAtExit(WriteError),
}

impl Store {
    /// The player's own, brought up to date if an earlier release wrote it. If it is empty, nothing is created yet.
    pub fn open() -> Self {
        #[cfg(target_family = "wasm")]
        let store = Self::on(browser::LocalStorage);
        #[cfg(not(target_family = "wasm"))]
        let store = Self::on(folders::Folders::usual());
        // Storage that cannot be read or written is reported when a game needs it.
        _ = store.upgrade();
        #[cfg(target_family = "wasm")]
        {
            let store = store.clone();
            browser::before_leaving(move || store.retry_unsaved().is_ok());
        }
        store
    }

    /// A store that keeps everything in this one folder.
    #[cfg(not(target_family = "wasm"))]
    pub fn at(home: &std::path::Path) -> Self {
        Self::on(folders::Folders::at(home))
    }

    pub fn on(storage: impl Storage + 'static) -> Self {
        Self { storage: Arc::new(storage), shared: Arc::default(), upgrade_record: Arc::default() }
    }

    /// The game that was last opened or saved, unless one has been begun since. A page that is reloaded goes on with it.
    pub fn in_play(&self) -> Option<GameId> {
        self.shared().in_play.clone()
    }

    pub fn note_in_play(&self, file: Option<&games::GameFile>) {
        self.shared().in_play = file.map(|file| file.id.clone());
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut self.shared().unread)
    }

    /// Each topic is raised once, however often the trouble recurs.
    fn notify(&self, topic: String, notice: Notice) {
        let mut shared = self.shared();
        if shared.raised.insert(topic) {
            shared.unread.push(notice);
        }
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
