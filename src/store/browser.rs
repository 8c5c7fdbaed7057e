//! Storage in a browser, through `web/site/storage.js`. It is `localStorage`, which is written before the call returns.

use super::storage::{ChartId, GameId, Item, ListError, Storage, WriteError};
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
pub fn seconds_ahead(milliseconds: i64) -> i32 {
    -60 * Date::new(milliseconds as f64).minutes_behind()
}

/// `save` is called whenever the page is hidden or closed, and returns whether everything is stored.
pub fn before_leaving(save: impl Fn() -> bool + 'static) {
    save_on_leaving(Closure::<dyn Fn() -> bool>::new(save).into_js_value());
}

const CHARTS: &str = "charts/";
const GAMES: &str = "games/";

#[derive(Debug)]
pub struct LocalStorage;

struct Claim(String);

impl Drop for Claim {
    fn drop(&mut self) {
        release(&self.0);
    }
}

fn key_of(item: &Item) -> String {
    match item {
        Item::Game(id) => format!("{GAMES}{}", id.0.display()),
        Item::Chart(id) => format!("{CHARTS}{}", id.0.display()),
        Item::Settings => "settings.toml".into(),
        Item::RankCache => "rank-cache.json".into(),
        Item::Upgrade => "upgrade.json".into(),
        Item::Original(item) => format!("originals/{}", key_of(item)),
    }
}

fn trouble(is_full: JsValue) -> WriteError {
    if is_full.is_truthy() { WriteError::BrowserFull } else { WriteError::BrowserRefuses }
}

impl Storage for LocalStorage {
    fn games(&self) -> Result<Vec<GameId>, ListError> {
        Ok(keys().iter().filter_map(|key| Some(GameId(key.strip_prefix(GAMES)?.into()))).collect())
    }

    fn charts(&self) -> Result<Vec<ChartId>, ListError> {
        Ok(keys().iter().filter_map(|key| Some(ChartId(key.strip_prefix(CHARTS)?.into()))).collect())
    }

    fn read(&self, item: &Item) -> Result<Option<Vec<u8>>, ReadError> {
        Ok(read(&key_of(item)).map(String::into_bytes))
    }

    fn write(&self, item: &Item, bytes: &[u8]) -> Result<(), WriteError> {
        write(&key_of(item), Some(&String::from_utf8_lossy(bytes))).map_err(trouble)
    }

    fn remove(&self, item: &Item) -> Result<(), WriteError> {
        write(&key_of(item), None).map_err(trouble)
    }

    /// A page cannot wait for another, and nobody plays in two tabs within the same instant.
    fn lock(&self, _: &Item) -> Result<Box<dyn Send>, WriteError> {
        Ok(Box::new(()))
    }

    fn claim(&self, name: &str) -> Option<Box<dyn Send>> {
        claim(name).then(|| Box::new(Claim(name.into())) as _)
    }

    fn changed(&self, _: &Item) -> Option<u64> {
        None
    }

    fn place(&self, item: &Item) -> String {
        if key_of(item) == GAMES { "this browser".into() } else { key_of(item) }
    }
}
