//! Lists the games' files from newest to oldest, and gives out the [`SaveOrder`] numbers that sort them.
//!
//! The order is stored inside each file, because copying a file changes its modification time, and clocks can go back.

use super::metadata::{GameMetadata, SaveOrder};
use super::storage::{GameFileName, ListError, StorageItem};
use super::{Store, now_millis, text_file};
use crate::state::GameUid;
use std::collections::HashMap;

/// A game's file of which only the metadata has been parsed.
pub(super) struct ListedGame {
    pub file_name: GameFileName,
    pub save_order: SaveOrder,
    /// `None` if the file cannot be read, or is too damaged to have any.
    pub metadata: Option<GameMetadata>,
}

/// Groups the files by the game that they are copies of, keeping their order. Files without metadata are left out.
pub(super) fn files_by_game(listed: &[ListedGame]) -> HashMap<GameUid, Vec<GameFileName>> {
    let mut files: HashMap<GameUid, Vec<GameFileName>> = HashMap::new();
    for game in listed {
        if let Some(metadata) = &game.metadata {
            files.entry(metadata.uid()).or_default().push(game.file_name.clone());
        }
    }
    files
}

impl Store {
    /// Lists every game's file, the most recently played first.
    pub(super) fn list_games(&self) -> Result<Vec<ListedGame>, ListError> {
        let mut games = Vec::new();
        for file_name in self.storage.list_games()? {
            let item = StorageItem::Game(file_name.clone());
            let metadata = self.read_metadata(&item);
            let save_order = match &metadata {
                Some(metadata) => metadata.save_order(),
                None => SaveOrder(self.storage.modified_time(&item).unwrap_or(0)),
            };
            games.push(ListedGame {
                file_name,
                save_order,
                metadata,
            });
        }
        // The name breaks ties, so that the order does not depend on the file system.
        games.sort_unstable_by(|a, b| (b.save_order, &b.file_name).cmp(&(a.save_order, &a.file_name)));

        let newest_save_order = games.first().map(|newest| newest.save_order);
        self.observe_save_order(newest_save_order.unwrap_or_default());
        Ok(games)
    }

    /// Returns `None` if the file is missing, unreadable or damaged.
    fn read_metadata(&self, item: &StorageItem) -> Option<GameMetadata> {
        let Ok(Some(bytes)) = self.storage.read(item) else {
            return None;
        };
        let text = text_file::decode(&bytes).ok()?;
        GameMetadata::parse(&text).ok()
    }

    /// The greatest save order that this store has seen or given out.
    ///
    /// If the games have not been listed yet, this reads every file. A game therefore calls it as it begins, so that
    /// its first move need not wait.
    pub fn latest_save_order(&self) -> SaveOrder {
        let is_known = self.lock_shared().latest_save_order.is_some();
        if !is_known {
            // Listing records the latest save order. If it fails, the default is recorded, so that it is not repeated.
            let listed = self.list_games();
            if listed.is_err() {
                self.observe_save_order(SaveOrder::default());
            }
        }
        self.lock_shared().latest_save_order.unwrap_or_default()
    }

    /// Gives out the save order for a new save. It is greater than any seen so far, whatever the clock says.
    pub(super) fn next_save_order(&self) -> SaveOrder {
        let now = now_millis();
        let after_latest = self.latest_save_order().0.saturating_add(1);
        let next = SaveOrder(now.max(after_latest));
        self.observe_save_order(next);
        next
    }

    /// Records that a game has this save order, so that every later save gets a greater one.
    pub(super) fn observe_save_order(&self, save_order: SaveOrder) {
        let mut shared = self.lock_shared();
        shared.latest_save_order = shared.latest_save_order.max(Some(save_order));
    }
}
