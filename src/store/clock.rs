//! The time, and the player's own calendar.

use crate::rules::day::Day;
use jiff::{Timestamp, civil::DateTime, tz::TimeZone};
use web_time::SystemTime;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis().try_into().unwrap_or(u64::MAX)
}

pub fn today() -> Day {
    day_at(now() / 1000)
}

pub fn day_at(seconds: u64) -> Day {
    Day(local_time(seconds).date())
}

/// What the player's clock showed at so many seconds since 1970.
pub fn local_time(seconds: u64) -> DateTime {
    let time = i64::try_from(seconds).ok().and_then(|seconds| Timestamp::from_second(seconds).ok()).unwrap_or_default();
    time_zone_at(time).to_datetime(time)
}

#[cfg(not(target_family = "wasm"))]
fn time_zone_at(_: Timestamp) -> TimeZone {
    TimeZone::system()
}

#[cfg(target_family = "wasm")]
fn time_zone_at(time: Timestamp) -> TimeZone {
    use jiff::tz::Offset;
    TimeZone::fixed(Offset::from_seconds(super::browser::seconds_ahead(time.as_millisecond())).unwrap_or(Offset::UTC))
}

#[derive(Debug, thiserror::Error)]
#[error("the puzzles of {0} are not out yet: today is {1}")]
pub struct NotYet(Day, Day);

/// Today, unless another is given.
pub fn day_that_has_come(day: Option<Day>) -> Result<Day, NotYet> {
    let today = today();
    match day {
        Some(day) if day > today => Err(NotYet(day, today)),
        _ => Ok(day.unwrap_or(today)),
    }
}
