//! The upgrade that is done once to a folder that an earlier release wrote. `upgrade.json` records that it is done.
//!
//! The upgrade converts files in old encodings to UTF-8. It does not convert games of formats 1 and 2 to the current
//! format. Those lack a time zone and a reliable time, so the record holds what is needed to date them the same way
//! each time that they are read.

mod encodings;

use super::format::GameSnapshot;
use super::listing::ListedGame;
use super::metadata::{GameMetadata, SaveOrder};
use super::storage::{StorageItem, WriteError};
use super::{Store, clock};
use crate::rules::day::Day;
use crate::state::{FinishRecord, local_time};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::io;

const SECONDS_PER_HOUR: u64 = 3600;

/// How far before and after the upgrade the time zone's changes are recorded: two years each way.
const RECORDED_SPAN_SECONDS: u64 = 2 * 366 * 24 * SECONDS_PER_HOUR;

/// The smallest gap between two games' save orders that is taken to be real time.
///
/// Once the clock had been set back, format 2 added one millisecond to the save order for each move. Nobody finishes a
/// puzzle this soon after a move in another game, so a smaller gap is such a count of moves.
const MIN_REAL_STEP_MS: u64 = 1000;

/// The contents of `upgrade.json`.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct UpgradeRecord {
    /// When the upgrade was done, in milliseconds since 1970.
    time: u64,
    /// The player's time zone at the upgrade. Each key is a time in seconds since 1970, and its value is how many
    /// seconds the zone is ahead of UTC from then on.
    utc_offsets: BTreeMap<u64, i32>,
    /// The save orders of daily puzzles that are a count of moves and not a time. See [`MIN_REAL_STEP_MS`].
    counted: BTreeSet<SaveOrder>,
}

impl UpgradeRecord {
    /// Creates the record of an upgrade that is done now, to a folder with these games.
    fn new(newest_first: &[ListedGame]) -> Self {
        let time = clock::now_millis();
        Self {
            time,
            utc_offsets: utc_offset_changes_around(time / 1000),
            counted: save_orders_that_count_moves(newest_first),
        }
    }

    /// How many seconds the recorded zone is ahead of UTC, at a time in seconds since 1970. A time before the recorded
    /// span gets the earliest offset.
    fn utc_offset_at(&self, seconds: u64) -> i32 {
        let latest_change = self.utc_offsets.range(..=seconds).next_back();
        match latest_change.or(self.utc_offsets.first_key_value()) {
            Some((_, &offset)) => offset,
            None => 0,
        }
    }

    /// Whether the save order of a game in an old format can be taken as the time when it was saved.
    fn is_real_time(&self, save_order: SaveOrder) -> bool {
        save_order.0 <= self.time && !self.counted.contains(&save_order)
    }
}

/// Samples the system's time zone each hour for [`RECORDED_SPAN_SECONDS`] before and after a time. Returns the first
/// offset and every change, as [`UpgradeRecord::utc_offsets`] holds them.
fn utc_offset_changes_around(seconds: u64) -> BTreeMap<u64, i32> {
    let start_of_hour = seconds - seconds % SECONDS_PER_HOUR;
    let span_start = start_of_hour.saturating_sub(RECORDED_SPAN_SECONDS);
    let span_end = start_of_hour + RECORDED_SPAN_SECONDS;

    let mut changes = BTreeMap::new();
    let mut previous_offset = None;
    for sample_time in (span_start..span_end).step_by(SECONDS_PER_HOUR as usize) {
        let offset = clock::utc_offset_at(sample_time);
        if previous_offset != Some(offset) {
            changes.insert(sample_time, offset);
            previous_offset = Some(offset);
        }
    }
    changes
}

/// Finds the daily puzzles whose save order is too close to that of the game before to be a real time.
fn save_orders_that_count_moves(newest_first: &[ListedGame]) -> BTreeSet<SaveOrder> {
    let mut save_orders = BTreeSet::new();
    for (game, previous_game) in newest_first.iter().zip(newest_first.iter().skip(1)) {
        let is_daily = game.metadata.as_ref().is_some_and(|metadata| metadata.daily.is_some());
        let gap_ms = game.save_order.0 - previous_game.save_order.0;
        // A gap of 0 is between two copies of one file.
        if is_daily && (1..MIN_REAL_STEP_MS).contains(&gap_ms) {
            save_orders.insert(game.save_order);
        }
    }
    save_orders
}

/// Fills in what formats 1 and 2 do not store: when the game was saved, its time zone, and its finish. A game in a
/// later format is left as it is.
///
/// Without an upgrade record, as for an imported game, it uses the system's current time zone and clock.
pub(super) fn fill_in_old_format_fields(game: &mut GameSnapshot, upgrade_record: Option<&UpgradeRecord>) {
    if game.saved_at.is_some() {
        return;
    }
    let utc_offset_at = |seconds| match upgrade_record {
        Some(record) => record.utc_offset_at(seconds),
        None => clock::utc_offset_at(seconds),
    };

    let is_save_order_a_time = match upgrade_record {
        Some(record) => record.is_real_time(game.save_order),
        None => game.save_order.0 <= clock::now_millis(),
    };
    let saved_at = if is_save_order_a_time {
        game.save_order.0
    } else {
        game.header.started.saturating_mul(1000)
    };
    game.saved_at = Some(saved_at);
    // This comes before the finish, because `is_on_time` depends on it.
    game.header.utc_offset = utc_offset_at(game.header.started);

    if game.state.has_final_result() {
        let finish_seconds = saved_at / 1000;
        let finish_day = Day(local_time(finish_seconds, utc_offset_at(finish_seconds)).date());
        game.header.finish = Some(FinishRecord {
            time: saved_at,
            on_time: game.header.is_on_time(finish_day),
        });
    }
}

impl Store {
    /// Upgrades the storage, unless that has been done or nothing is stored.
    pub(super) fn upgrade_if_needed(&self) -> Result<(), WriteError> {
        if self.read_upgrade_record().is_some() {
            return Ok(());
        }
        let games = self.list_games().map_err(|error| error.cause)?;
        let charts = self.storage.list_charts().map_err(|error| error.cause)?;
        if games.is_empty() && charts.is_empty() && matches!(self.storage.read(&StorageItem::Settings), Ok(None)) {
            return Ok(());
        }

        let _lock = self.storage.lock(&StorageItem::UpgradeRecord)?;
        for chart_name in charts {
            self.convert_to_utf8(StorageItem::Chart(chart_name))?;
        }
        self.convert_to_utf8(StorageItem::Settings)?;
        for game in &games {
            // A game whose metadata could be read needs no converting.
            if game.metadata.is_none() {
                self.convert_to_utf8(StorageItem::Game(game.file_name.clone()))?;
            }
        }

        // The record is written last, so that an upgrade that fails is tried again at the next start.
        let record = serde_json::to_vec(&UpgradeRecord::new(&games)).map_err(io::Error::other)?;
        self.storage.write(&StorageItem::UpgradeRecord, &record)
    }

    /// Reads `upgrade.json`. Returns `None` if it is missing, unreadable or damaged.
    pub(super) fn read_upgrade_record(&self) -> Option<UpgradeRecord> {
        let Ok(Some(bytes)) = self.storage.read(&StorageItem::UpgradeRecord) else {
            return None;
        };
        serde_json::from_slice(&bytes).ok()
    }

    /// Rewrites an item as UTF-8 if it is in an old encoding, and keeps the original as a backup. An item that cannot
    /// be read is left as it is, to be reported when it is needed.
    fn convert_to_utf8(&self, item: StorageItem) -> Result<(), WriteError> {
        let Ok(Some(original_bytes)) = self.storage.read(&item) else {
            return Ok(());
        };
        let Some(text) = encodings::decode_legacy_encoding(&original_bytes) else {
            return Ok(());
        };
        // A game that is unreadable even after converting is damaged in some other way.
        if matches!(item, StorageItem::Game(_)) && GameMetadata::parse(&text).is_err() {
            return Ok(());
        }

        // The item is overwritten only once its backup is safely stored.
        let backup = StorageItem::Backup(Box::new(item.clone()));
        self.storage.write(&backup, &original_bytes)?;
        self.storage.write(&item, text.as_bytes())
    }
}
