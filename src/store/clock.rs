//! The current time, and the date in the player's time zone.

use crate::rules::day::Day;
use crate::state::local_time;
use jiff::Timestamp;
use std::time::Duration;
use web_time::SystemTime;

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// The current time, in milliseconds since 1970.
pub fn now_millis() -> u64 {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    u64::try_from(since_1970.as_millis()).unwrap_or(u64::MAX)
}

/// The current time, in whole seconds since 1970.
fn now_seconds() -> u64 {
    now_millis() / 1000
}

/// The current date in the player's time zone.
pub fn today() -> Day {
    today_at_offset(utc_offset_at(now_seconds()))
}

/// The time until midnight in the player's time zone, rounded up to a second.
pub fn time_until_midnight() -> Duration {
    let seconds = now_seconds();
    let local_seconds = seconds.saturating_add_signed(utc_offset_at(seconds).into());
    Duration::from_secs(SECONDS_PER_DAY - local_seconds % SECONDS_PER_DAY)
}

/// The current date in a time zone that is `utc_offset` seconds ahead of UTC.
pub fn today_at_offset(utc_offset: i32) -> Day {
    Day(local_time(now_seconds(), utc_offset).date())
}

/// How many seconds the player's time zone is ahead of UTC, at a time given in seconds since 1970.
pub fn utc_offset_at(seconds: u64) -> i32 {
    let time = i64::try_from(seconds)
        .ok()
        .and_then(|seconds| Timestamp::from_second(seconds).ok());
    system_utc_offset(time.unwrap_or_default())
}

#[cfg(not(target_family = "wasm"))]
fn system_utc_offset(time: Timestamp) -> i32 {
    jiff::tz::TimeZone::system().to_offset(time).seconds()
}

#[cfg(target_family = "wasm")]
fn system_utc_offset(time: Timestamp) -> i32 {
    super::browser::utc_offset_seconds(time.as_millisecond())
}

/// The error for asking for the daily puzzles of a day that has not come yet.
#[derive(Debug, thiserror::Error)]
#[error("the puzzles of {requested} are not out yet: today is {today}")]
pub struct FutureDayError {
    requested: Day,
    today: Day,
}

/// The day whose daily puzzles to open: the requested day, or today if none is requested.
pub fn resolve_puzzle_day(requested: Option<Day>) -> Result<Day, FutureDayError> {
    let today = today();
    let requested = requested.unwrap_or(today);
    if requested > today {
        return Err(FutureDayError { requested, today });
    }
    Ok(requested)
}
