//! Everything that is kept on disk: games, settings, and the records derived from them.

mod disk;
mod format;
pub mod games;
mod order;
pub mod position;
pub mod records;
pub mod settings;
#[cfg(test)]
mod tests;
pub mod text_file;

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// A handle on the player's folders. Trouble with them never stops play: it becomes a notice for the front end.
#[derive(Clone, Debug)]
pub struct Store(Arc<Folders>);

#[derive(Debug, Default)]
struct Folders {
    /// `None` for a user with no home folder.
    data: Option<PathBuf>,
    config: Option<PathBuf>,
    notices: Mutex<Notices>,
    /// `None` until the games have been looked through.
    latest_stamp: Mutex<Option<format::Stamp>>,
}

#[derive(Debug, Default)]
struct Notices {
    unread: Vec<String>,
    topics: BTreeSet<String>,
}

impl Store {
    /// Touches nothing on disk until there is something to read or write.
    pub fn open() -> Self {
        if let Some(home) = std::env::var_os("DEAD_RECKONING_HOME").filter(|home| !home.is_empty()) {
            return Self::at(Path::new(&home));
        }
        let usual = directories::ProjectDirs::from("", "", "dead-reckoning");
        let data = usual.as_ref().map(|usual| usual.data_dir().into());
        let config = usual.as_ref().map(|usual| usual.config_dir().into());
        Self(Arc::new(Folders { data, config, ..Folders::default() }))
    }

    pub fn at(home: &Path) -> Self {
        Self(Arc::new(Folders { data: Some(home.into()), config: Some(home.into()), ..Folders::default() }))
    }

    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.notices().unread)
    }

    /// Each topic is raised once, however often the trouble recurs.
    fn notify(&self, topic: &str, message: String) {
        let mut notices = self.notices();
        if notices.topics.insert(topic.into()) {
            notices.unread.push(crate::rules::wording::plain(&message));
        }
    }

    fn notices(&self) -> MutexGuard<'_, Notices> {
        self.0.notices.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn no_home() -> std::io::Error {
    std::io::Error::other("there is no home folder; set DEAD_RECKONING_HOME")
}
