//! Deleting stored games.

use super::format::GameSnapshot;
use super::listing::files_by_game;
use super::storage::{GameFileName, StorageItem};
use super::{NoticeTopic, Store, StoreNotice};

impl Store {
    /// Deletes a game's file, even if it is damaged.
    ///
    /// Any copy that this one continues is deleted too, or it would appear in the game's place. Copies with other moves
    /// are kept.
    pub fn delete_game(&self, name: GameFileName) {
        if let Ok(game) = self.read_game(name.clone()) {
            // A later retry of a failed save would bring the game back.
            self.lock_shared().unsaved.games.remove(&game.snapshot.header.id);
            self.delete_earlier_copies(&name, &game.snapshot);
        }
        self.remove_item(StorageItem::Game(name));

        // A player deletes games to make room, so a save that failed may succeed now.
        _ = self.retry_unsaved();
    }

    /// Deletes every copy of `game` whose moves it has too, except the one in its own file, `name`.
    fn delete_earlier_copies(&self, name: &GameFileName, game: &GameSnapshot) {
        let listed = self.list_games().unwrap_or_default();
        let copy_names = files_by_game(&listed).remove(&game.header.id).unwrap_or_default();
        for copy_name in copy_names {
            if let Ok(copy) = self.read_game(copy_name.clone())
                && copy_name != *name
                && game.state.is_continuation_of(&copy.snapshot.state)
            {
                self.remove_item(StorageItem::Game(copy_name));
            }
        }
    }

    /// Removes an item from storage, and queues a notice if that fails.
    pub(super) fn remove_item(&self, item: StorageItem) {
        if let Err(cause) = self.storage.remove(&item) {
            let location = self.storage.location(&item);
            self.notify_once(
                NoticeTopic::Deleting(item),
                StoreNotice::DeleteFailed { location, cause },
            );
        }
    }
}
