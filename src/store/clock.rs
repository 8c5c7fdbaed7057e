//! The time, and the player's own calendar.

use crate::rules::day::Day;
use crate::state::local_time;
use std::time::Duration;
use web_time::SystemTime;

/// Milliseconds since 1970.
pub fn now_millis() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_millis()
        .try_into()
        .unwrap_or(u64::MAX)
}

pub fn today() -> Day {
    today_at_offset(utc_offset_at(now_millis() / 1000))
}

/// The time to midnight by the player's clock, rounded up to a second.
pub fn time_until_midnight() -> Duration {
    const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;
    let seconds = now_millis() / 1000;
    let local_seconds = seconds.saturating_add_signed(utc_offset_at(seconds).into());
    Duration::from_secs(SECONDS_IN_A_DAY - local_seconds % SECONDS_IN_A_DAY)
}

/// The day that it is now where clocks are so many seconds ahead of UTC.
pub fn today_at_offset(utc_offset: i32) -> Day {
    Day(local_time(now_millis() / 1000, utc_offset).date())
}

/// How many seconds the system's time zone is ahead of UTC, at so many seconds since 1970.
pub fn utc_offset_at(seconds: u64) -> i32 {
    let time = i64::try_from(seconds)
        .ok()
        .and_then(|seconds| jiff::Timestamp::from_second(seconds).ok());
    #[cfg(target_family = "wasm")]
    return super::browser::utc_offset_seconds(time.unwrap_or_default().as_millisecond());
    #[cfg(not(target_family = "wasm"))]
    jiff::tz::TimeZone::system()
        .to_offset(time.unwrap_or_default())
        .seconds()
}

#[derive(Debug, thiserror::Error)]
#[error("the puzzles of {0} are not out yet: today is {1}")]
pub struct FutureDayError(Day, Day);

/// Today, unless another is given.
pub fn resolve_puzzle_day(day: Option<Day>) -> Result<Day, FutureDayError> {
    let today = today();
    match day {
        Some(day) if day > today => Err(FutureDayError(day, today)),
        _ => Ok(day.unwrap_or(today)),
    }
}
