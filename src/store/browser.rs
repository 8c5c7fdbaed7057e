//! Storage in a browser, through `web/site/storage.js`. It is `localStorage`, which is written before the call returns.

use super::storage::{ChartFileName, GameFileName, ListError, Storage, StorageItem, WriteError};
use super::text_file::ReadError;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    fn keys() -> Vec<String>;
    fn read(key: &str) -> Option<String>;
    /// `None` removes it. It throws `true` if the storage is full, and `false` if it is refused.
    #[wasm_bindgen(catch)]
    fn write(key: &str, text: Option<&str>) -> Result<(), JsValue>;
    fn claim(name: &str) -> bool;
    fn release(name: &str);
    #[wasm_bindgen(js_name = saveOnLeaving)]
    fn save_on_leaving(save: JsValue);
}

#[wasm_bindgen]
extern "C" {
    type Date;
    #[wasm_bindgen(constructor)]
    fn new(milliseconds: f64) -> Date;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    fn minutes_behind(this: &Date) -> i32;
}

/// Of the browser's clock, at so many milliseconds since 1970.
pub fn utc_offset_seconds(milliseconds: i64) -> i32 {
    -60 * Date::new(milliseconds as f64).minutes_behind()
}

/// `save` is called whenever the page is hidden or closed, and returns whether everything is stored.
pub fn on_page_hidden(save: impl Fn() -> bool + 'static) {
    save_on_leaving(Closure::<dyn Fn() -> bool>::new(save).into_js_value());
}

const CHART_KEY_PREFIX: &str = "charts/";
const GAME_KEY_PREFIX: &str = "games/";

#[derive(Debug)]
pub struct LocalStorage;

struct NameLockGuard(String);

impl Drop for NameLockGuard {
    fn drop(&mut self) {
        release(&self.0);
    }
}

fn storage_key(item: &StorageItem) -> String {
    match item {
        StorageItem::Game(id) => format!("{GAME_KEY_PREFIX}{}", id.0.display()),
        StorageItem::Chart(id) => format!("{CHART_KEY_PREFIX}{}", id.0.display()),
        StorageItem::Settings => "settings.toml".into(),
        StorageItem::RankCache => "rank-cache.json".into(),
        StorageItem::UpgradeRecord => "upgrade.json".into(),
        StorageItem::Backup(item) => format!("originals/{}", storage_key(item)),
    }
}

fn to_write_error(is_full: JsValue) -> WriteError {
    if is_full.is_truthy() {
        WriteError::BrowserStorageFull
    } else {
        WriteError::BrowserStorageDenied
    }
}

impl Storage for LocalStorage {
    fn list_games(&self) -> Result<Vec<GameFileName>, ListError> {
        Ok(keys()
            .iter()
            .filter_map(|key| Some(GameFileName(key.strip_prefix(GAME_KEY_PREFIX)?.into())))
            .collect())
    }

    fn list_charts(&self) -> Result<Vec<ChartFileName>, ListError> {
        Ok(keys()
            .iter()
            .filter_map(|key| Some(ChartFileName(key.strip_prefix(CHART_KEY_PREFIX)?.into())))
            .collect())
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

    /// A page cannot wait for another, and nobody plays in two tabs within the same instant.
    fn lock(&self, _: &StorageItem) -> Result<Box<dyn Send>, WriteError> {
        Ok(Box::new(()))
    }

    fn try_lock_name(&self, name: &str) -> Option<Box<dyn Send>> {
        claim(name).then(|| Box::new(NameLockGuard(name.into())) as _)
    }

    fn modified_time(&self, _: &StorageItem) -> Option<u64> {
        None
    }

    fn location(&self, item: &StorageItem) -> String {
        if storage_key(item) == GAME_KEY_PREFIX {
            "this browser".into()
        } else {
            storage_key(item)
        }
    }
}
