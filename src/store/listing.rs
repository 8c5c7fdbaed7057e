//! Which game is the newest. The games themselves say, since copying changes a file's time and clocks go back.

use super::metadata::{GameMetadata, SaveOrder};
use super::storage::{GameFileName, ListError, StorageItem};
use super::{Store, now_millis, text_file};

/// A game's file, before it has been replayed.
pub(super) struct ListedGame {
    pub file: GameFileName,
    pub save_order: SaveOrder,
    /// `None` if the file is too damaged to have one.
    pub metadata: Option<GameMetadata>,
}

impl Store {
    /// Every game's file, the most recently played first.
    pub(super) fn list_games(&self) -> Result<Vec<ListedGame>, ListError> {
        let mut games = Vec::new();
        for file in self.storage.list_games()? {
            let item = StorageItem::Game(file.clone());
            let label = self.read_metadata(&item);
            let stamp = match &label {
                Some(label) => label.save_order(),
                None => SaveOrder(self.storage.modified_time(&item).unwrap_or(0)),
            };
            games.push(ListedGame {
                file,
                save_order: stamp,
                metadata: label,
            });
        }
        games.sort_unstable_by(|a, b| (b.save_order, &b.file).cmp(&(a.save_order, &a.file)));
        self.observe_save_order(games.first().map(|newest| newest.save_order).unwrap_or_default());
        Ok(games)
    }

    fn read_metadata(&self, item: &StorageItem) -> Option<GameMetadata> {
        let bytes = self.storage.read(item).ok()??;
        GameMetadata::parse(&text_file::decode(&bytes).ok()?).ok()
    }

    /// Looks through the games the first time, so a game asks as it begins, and its first move need not wait.
    pub fn latest_save_order(&self) -> SaveOrder {
        let is_known = self.lock_shared().latest_save_order.is_some();
        if !is_known && self.list_games().is_err() {
            self.observe_save_order(SaveOrder::default());
        }
        self.lock_shared().latest_save_order.unwrap_or_default()
    }

    /// Later than that of any game seen so far, whatever the clock says.
    pub(super) fn next_save_order(&self) -> SaveOrder {
        let next = SaveOrder(now_millis().max(self.latest_save_order().0.saturating_add(1)));
        self.observe_save_order(next);
        next
    }

    pub(super) fn observe_save_order(&self, stamp: SaveOrder) {
        let mut shared = self.lock_shared();
        shared.latest_save_order = shared.latest_save_order.max(Some(stamp));
    }
}
