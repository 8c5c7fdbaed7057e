//! What is done once for a folder that an earlier release wrote. `upgrade.json` records that it has been.
//!
//! Games of formats 1 and 2 are not rewritten. They lack a time zone and a trustworthy time, so the record holds what
//! it takes to judge them the same way for ever after.

mod encodings;

use super::format::SavedGame;
use super::label::{Label, Stamp};
use super::order::Listed;
use super::storage::{Item, WriteError};
use super::{Store, clock};
use crate::position::{Finish, local_time};
use crate::rules::day::Day;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::io;

const HOUR: u64 = 3600;
/// The time zone's changes are recorded for this many seconds before and after the upgrade.
const RECORDED_SPAN: u64 = 2 * 366 * 24 * HOUR;
/// Once the clock had been set back, format 2 added a millisecond to `played` for each move. Nobody finishes a puzzle
/// this soon after a move in another game, so a smaller step is such a count.
const LEAST_REAL_STEP_MS: u64 = 1000;

/// The contents of `upgrade.json`.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Upgrade {
    /// When it was made, in milliseconds since 1970.
    time: u64,
    /// The player's time zone then: from each time in seconds, how many seconds it is ahead of UTC.
    utc_offsets: BTreeMap<u64, i32>,
    /// The `played` of dailies for which it is a count of moves and not a time.
    counted: BTreeSet<Stamp>,
}

impl Upgrade {
    fn new(newest_first: &[Listed]) -> Self {
        let time = clock::now();
        let mut utc_offsets = BTreeMap::new();
        let this_hour = time / 1000 / HOUR * HOUR;
        for seconds in (this_hour.saturating_sub(RECORDED_SPAN)..this_hour + RECORDED_SPAN).step_by(HOUR as usize) {
            let offset = clock::utc_offset_at(seconds);
            if utc_offsets.values().next_back() != Some(&offset) {
                utc_offsets.insert(seconds, offset);
            }
        }
        let mut counted = BTreeSet::new();
        for (game, before) in newest_first.iter().zip(newest_first.iter().skip(1)) {
            let is_daily = game.label.as_ref().is_some_and(|label| label.daily.is_some());
            // Two copies of one file have the same stamp.
            if is_daily && (1..LEAST_REAL_STEP_MS).contains(&(game.stamp.0 - before.stamp.0)) {
                counted.insert(game.stamp);
            }
        }
        Self { time, utc_offsets, counted }
    }

    fn utc_offset_at(&self, seconds: u64) -> i32 {
        let in_force = self.utc_offsets.range(..=seconds).next_back().or(self.utc_offsets.first_key_value());
        in_force.map_or(0, |(_, &offset)| offset)
    }
}

/// Gives a game of format 1 or 2 its time zone, its time and its finish. With no record, it goes by today's zone.
pub(super) fn complete_old_game(game: &mut SavedGame, upgrade: Option<&Upgrade>) {
    if game.time.is_some() {
        return;
    }
    let offset_at = |seconds| match upgrade {
        Some(upgrade) => upgrade.utc_offset_at(seconds),
        None => clock::utc_offset_at(seconds),
    };
    let stamp_is_a_time = match upgrade {
        Some(upgrade) => game.stamp.0 <= upgrade.time && !upgrade.counted.contains(&game.stamp),
        None => game.stamp.0 <= clock::now(),
    };
    let time = if stamp_is_a_time { game.stamp.0 } else { game.header.started.saturating_mul(1000) };
    game.time = Some(time);
    game.header.utc_offset = offset_at(game.header.started);
    if game.position.has_ended() {
        let last_day = Day(local_time(time / 1000, offset_at(time / 1000)).date());
        game.header.finish = Some(Finish { time, on_time: game.header.is_on_time(last_day) });
    }
}

impl Store {
    /// Does nothing if it has been done, or if nothing is stored. If it fails, it is tried again at the next start.
    pub(super) fn upgrade(&self) -> Result<(), WriteError> {
        if self.read_upgrade().is_some() {
            return Ok(());
        }
        let games = self.list_games().map_err(|error| error.cause)?;
        let charts = self.storage.charts().map_err(|error| error.cause)?;
        if games.is_empty() && charts.is_empty() && matches!(self.storage.read(&Item::Settings), Ok(None)) {
            return Ok(());
        }
        let _lock = self.storage.lock(&Item::Upgrade)?;
        let unreadable_games = games.iter().filter(|game| game.label.is_none());
        let unreadable_games = unreadable_games.map(|game| Item::Game(game.file.clone()));
        for item in charts.into_iter().map(Item::Chart).chain([Item::Settings]).chain(unreadable_games) {
            self.convert_to_utf8(item)?;
        }
        let record = serde_json::to_vec(&Upgrade::new(&games)).map_err(io::Error::other)?;
        self.storage.write(&Item::Upgrade, &record)
    }

    pub(super) fn read_upgrade(&self) -> Option<Upgrade> {
        serde_json::from_slice(&self.storage.read(&Item::Upgrade).ok()??).ok()
    }

    /// A file that cannot be read is left for its own reader to report.
    fn convert_to_utf8(&self, item: Item) -> Result<(), WriteError> {
        let Ok(Some(bytes)) = self.storage.read(&item) else { return Ok(()) };
        let Some(text) = encodings::text_in_old_encoding(&bytes) else { return Ok(()) };
        if matches!(item, Item::Game(_)) && Label::read(&text).is_err() {
            return Ok(());
        }
        self.storage.write(&Item::Original(item.clone().into()), &bytes)?;
        self.storage.write(&item, text.as_bytes())
    }
}
