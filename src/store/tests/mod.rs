//! Tests of the store as a whole, and the helpers that they share.

mod copies;
mod fixtures;
mod records;
mod settings;

use super::Store;
use super::records::Records;
use crate::testing::InMemoryStorage;

/// Creates an empty store that uses no files.
pub(super) fn in_memory_store() -> Store {
    Store::with_storage(InMemoryStorage::default())
}

/// Works out the records of all the games in the store.
fn load_records(store: &Store) -> Records {
    let mut records = Records::default();
    for game in store.read_games(None) {
        records.add_game(game);
    }
    records
}

/// Removes the store's queued notices, and returns the English text of each.
fn take_notice_texts(store: &Store) -> Vec<String> {
    store.take_notices().iter().map(ToString::to_string).collect()
}
