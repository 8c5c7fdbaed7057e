//! What is done once for a folder that an earlier release wrote. `upgrade.json` records that it has been.
//!
//! Games of formats 1 and 2 are not rewritten. They lack a time zone and a trustworthy time, so the record holds what
//! it takes to judge them the same way for ever after.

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
/// The time zone's changes are recorded for this many seconds before and after the upgrade.
const RECORDED_SPAN_SECONDS: u64 = 2 * 366 * 24 * SECONDS_PER_HOUR;
/// Once the clock had been set back, format 2 added a millisecond to `played` for each move. Nobody finishes a puzzle
/// this soon after a move in another game, so a smaller step is such a count.
const MIN_REAL_STEP_MS: u64 = 1000;

/// The contents of `upgrade.json`.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct UpgradeRecord {
    /// When it was made, in milliseconds since 1970.
    time: u64,
    /// The player's time zone then: from each time in seconds, how many seconds it is ahead of UTC.
    utc_offsets: BTreeMap<u64, i32>,
    /// The `played` of dailies for which it is a count of moves and not a time.
    counted: BTreeSet<SaveOrder>,
}

impl UpgradeRecord {
    fn new(newest_first: &[ListedGame]) -> Self {
        let time = clock::now_millis();
        let mut utc_offsets = BTreeMap::new();
        let this_hour = time / 1000 / SECONDS_PER_HOUR * SECONDS_PER_HOUR;
        for seconds in (this_hour.saturating_sub(RECORDED_SPAN_SECONDS)..this_hour + RECORDED_SPAN_SECONDS)
            .step_by(SECONDS_PER_HOUR as usize)
        {
            let offset = clock::utc_offset_at(seconds);
            if utc_offsets.values().next_back() != Some(&offset) {
                utc_offsets.insert(seconds, offset);
            }
        }
        let mut counted = BTreeSet::new();
        for (game, before) in newest_first.iter().zip(newest_first.iter().skip(1)) {
            let is_daily = game.metadata.as_ref().is_some_and(|label| label.daily.is_some());
            // Two copies of one file have the same stamp.
            if is_daily && (1..MIN_REAL_STEP_MS).contains(&(game.save_order.0 - before.save_order.0)) {
                counted.insert(game.save_order);
            }
        }
        Self {
            time,
            utc_offsets,
            counted,
        }
    }

    fn utc_offset_at(&self, seconds: u64) -> i32 {
        let in_force = self
            .utc_offsets
            .range(..=seconds)
            .next_back()
            .or(self.utc_offsets.first_key_value());
        in_force.map_or(0, |(_, &offset)| offset)
    }
}

/// Gives a game of format 1 or 2 its time zone, its time and its finish. With no record, it goes by today's zone.
pub(super) fn fill_in_old_format_fields(game: &mut GameSnapshot, upgrade: Option<&UpgradeRecord>) {
    if game.saved_at.is_some() {
        return;
    }
    let offset_at = |seconds| match upgrade {
        Some(upgrade) => upgrade.utc_offset_at(seconds),
        None => clock::utc_offset_at(seconds),
    };
    let stamp_is_a_time = match upgrade {
        Some(upgrade) => game.save_order.0 <= upgrade.time && !upgrade.counted.contains(&game.save_order),
        None => game.save_order.0 <= clock::now_millis(),
    };
    let time = if stamp_is_a_time {
        game.save_order.0
    } else {
        game.header.started.saturating_mul(1000)
    };
    game.saved_at = Some(time);
    game.header.utc_offset = offset_at(game.header.started);
    if game.state.has_final_result() {
        let last_day = Day(local_time(time / 1000, offset_at(time / 1000)).date());
        game.header.finish = Some(FinishRecord {
            time,
            on_time: game.header.is_on_time(last_day),
        });
    }
}

impl Store {
    /// Does nothing if it has been done, or if nothing is stored. If it fails, it is tried again at the next start.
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
        let unreadable_games = games.iter().filter(|game| game.metadata.is_none());
        let unreadable_games = unreadable_games.map(|game| StorageItem::Game(game.file.clone()));
        for item in charts
            .into_iter()
            .map(StorageItem::Chart)
            .chain([StorageItem::Settings])
            .chain(unreadable_games)
        {
            self.convert_to_utf8(item)?;
        }
        let record = serde_json::to_vec(&UpgradeRecord::new(&games)).map_err(io::Error::other)?;
        self.storage.write(&StorageItem::UpgradeRecord, &record)
    }

    pub(super) fn read_upgrade_record(&self) -> Option<UpgradeRecord> {
        serde_json::from_slice(&self.storage.read(&StorageItem::UpgradeRecord).ok()??).ok()
    }

    /// A file that cannot be read is left for its own reader to report.
    fn convert_to_utf8(&self, item: StorageItem) -> Result<(), WriteError> {
        let Ok(Some(bytes)) = self.storage.read(&item) else {
            return Ok(());
        };
        let Some(text) = encodings::decode_legacy_encoding(&bytes) else {
            return Ok(());
        };
        if matches!(item, StorageItem::Game(_)) && GameMetadata::parse(&text).is_err() {
            return Ok(());
        }
        self.storage.write(&StorageItem::Backup(item.clone().into()), &bytes)?;
        self.storage.write(&item, text.as_bytes())
    }
}
