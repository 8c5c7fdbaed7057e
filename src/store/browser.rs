//! [`Storage`] in a browser's `localStorage`, through `web/site/storage.js`, and the browser's time zone.
//!
//! `localStorage` is synchronous, so an item has been written by the time that the call returns.

use super::storage::{ChartFileName, GameFileName, ListError, Storage, StorageItem, WriteError};
use super::text_file::ReadError;
use std::ffi::OsString;
use wasm_bindgen::prelude::*;

const CHART_KEY_PREFIX: &str = "charts/";
const GAME_KEY_PREFIX: &str = "games/";

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    /// Lists the keys of all the game's items.
    fn keys() -> Vec<String>;
    /// Returns `None` if there is no such key, or if the browser denies access.
    fn read(key: &str) -> Option<String>;
    /// Stores the text, or removes the key if there is none. It throws `true` if the storage is full, and `false` if
    /// the browser denies access.
    #[wasm_bindgen(catch)]
    fn write(key: &str, text: Option<&str>) -> Result<(), JsValue>;
    /// Locks a name against other tabs. Returns false if it is already locked.
    fn claim(name: &str) -> bool;
    /// Unlocks a name that `claim` locked.
    fn release(name: &str);
    /// See [`on_page_hidden`].
    #[wasm_bindgen(js_name = saveOnLeaving)]
    fn save_on_leaving(save: JsValue);
}

#[wasm_bindgen]
extern "C" {
    /// JavaScript's `Date`.
    type Date;
    #[wasm_bindgen(constructor)]
    fn new(milliseconds: f64) -> Date;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    fn minutes_behind_utc(this: &Date) -> i32;
}

/// How many seconds the browser's time zone is ahead of UTC, at a time given in milliseconds since 1970.
pub fn utc_offset_seconds(milliseconds: i64) -> i32 {
    -60 * Date::new(milliseconds as f64).minutes_behind_utc()
}

/// Has `save` called whenever the page is hidden or closed. It must return whether everything is stored. If not, the
/// browser asks the player before it closes the page.
pub fn on_page_hidden(save: impl Fn() -> bool + 'static) {
    save_on_leaving(Closure::<dyn Fn() -> bool>::new(save).into_js_value());
}

/// The [`Storage`] of a browser, with one `localStorage` key for each item.
#[derive(Debug)]
pub struct LocalStorage;

/// A name that this tab has locked. Dropping it releases the name.
struct NameLockGuard(String);

impl Drop for NameLockGuard {
    fn drop(&mut self) {
        release(&self.0);
    }
}

fn storage_key(item: &StorageItem) -> String {
    match item {
        StorageItem::Game(name) => format!("{GAME_KEY_PREFIX}{}", name.0.display()),
        StorageItem::Chart(name) => format!("{CHART_KEY_PREFIX}{}", name.0.display()),
        StorageItem::Settings => "settings.toml".into(),
        StorageItem::RankCache => "rank-cache.json".into(),
        StorageItem::UpgradeRecord => "upgrade.json".into(),
        StorageItem::Backup(item) => format!("originals/{}", storage_key(item)),
    }
}

/// Lists the keys that begin with this prefix, each without the prefix.
fn names_with_prefix(prefix: &str) -> Vec<OsString> {
    let keys = keys();
    let names = keys.iter().filter_map(|key| key.strip_prefix(prefix));
    names.map(OsString::from).collect()
}

/// Converts the value that [`write()`] throws.
fn to_write_error(is_full: JsValue) -> WriteError {
    if is_full.is_truthy() {
        WriteError::BrowserStorageFull
    } else {
        WriteError::BrowserStorageDenied
    }
}

impl Storage for LocalStorage {
    fn list_games(&self) -> Result<Vec<GameFileName>, ListError> {
        let names = names_with_prefix(GAME_KEY_PREFIX);
        Ok(names.into_iter().map(GameFileName).collect())
    }

    fn list_charts(&self) -> Result<Vec<ChartFileName>, ListError> {
        let names = names_with_prefix(CHART_KEY_PREFIX);
        Ok(names.into_iter().map(ChartFileName).collect())
    }

    fn read(&self, item: &StorageItem) -> Result<Option<Vec<u8>>, ReadError> {
        Ok(read(&storage_key(item)).map(String::into_bytes))
    }

    fn write(&self, item: &StorageItem, bytes: &[u8]) -> Result<(), WriteError> {
        write(&storage_key(item), Some(&String::from_utf8_lossy(bytes))).map_err(to_write_error)
    }

    fn remove(&self, item: &StorageItem) -> Result<(), WriteError> {
        write(&storage_key(item), None).map_err(to_write_error)
    }

    /// Locks nothing. A page cannot wait for another, and nobody plays in two tabs within the same instant.
    fn lock(&self, _: &StorageItem) -> Result<Box<dyn Send>, WriteError> {
        Ok(Box::new(()))
    }

    fn try_lock_name(&self, name: &str) -> Option<Box<dyn Send>> {
        let is_claimed = claim(name);
        if !is_claimed {
            return None;
        }
        Some(Box::new(NameLockGuard(name.into())))
    }

    fn modified_time(&self, _: &StorageItem) -> Option<u64> {
        None
    }

    fn location(&self, item: &StorageItem) -> String {
        let key = storage_key(item);
        // A game with an empty name stands for the place where all games are stored.
        if key == GAME_KEY_PREFIX {
            "this browser".into()
        } else {
            key
        }
    }
}
