//! Calendar days, which identify the daily puzzles.

use super::rng::Seed;
use super::serde_as_text;
use super::strings::quote_user_text;
use jiff::SignedDuration;
use jiff::civil::Date;
use std::fmt;
use std::str::FromStr;

const EPOCH: Date = Date::constant(1970, 1, 1);
const HOURS_PER_DAY: i64 = 24;

/// A year is written with exactly four digits.
const MIN_YEAR: i16 = 1000;
const MAX_YEAR: i16 = 9999;

/// A day of the calendar, with no time zone. It is written like `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub Date);

/// The error for text that is not a day. It holds the text.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{} is not a day: give a year, a month and a day, such as 2026-12-25", quote_user_text(.0))]
pub struct DayParseError(String);

impl Day {
    /// The number of days from 1970-01-01 to this day.
    pub fn days_since_epoch(self) -> i64 {
        self.0.duration_since(EPOCH).as_hours() / HOURS_PER_DAY
    }

    /// The day that is `days` after 1970-01-01, or `None` if its year does not have four digits.
    pub fn from_days_since_epoch(days: i64) -> Option<Self> {
        // `SignedDuration::from_hours` panics on a huge number. This limit is far beyond the end of the calendar.
        const HOUR_LIMIT: i64 = 1 << 32;
        let hours = days.checked_mul(HOURS_PER_DAY)?;
        if hours.abs() >= HOUR_LIMIT {
            return None;
        }

        let date = EPOCH.checked_add(SignedDuration::from_hours(hours)).ok()?;
        (date.year() >= MIN_YEAR).then_some(Self(date))
    }

    /// The day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday_index(self) -> usize {
        self.0.weekday().to_monday_zero_offset().unsigned_abs().into()
    }

    /// The seed of this day's puzzles. It must never change.
    pub fn seed(self) -> Seed {
        // This is beyond the seeds that other games draw.
        const EPOCH_SEED: u64 = 1 << 40;
        Seed(EPOCH_SEED.saturating_add_signed(self.days_since_epoch()))
    }
}

/// Reads a year, a month and a day with `-` between them. Leading zeros may be left out.
fn parse_date(text: &str) -> Option<Date> {
    let parts = text.trim().split('-');
    let numbers: Vec<i16> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let [year @ MIN_YEAR..=MAX_YEAR, month @ 1..=12, day @ 1..=31] = numbers[..] else {
        return None;
    };
    Date::new(year, month as i8, day as i8).ok()
}

impl FromStr for Day {
    type Err = DayParseError;

    fn from_str(text: &str) -> Result<Self, DayParseError> {
        parse_date(text).map(Self).ok_or_else(|| DayParseError(text.into()))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
serde_as_text!(Day);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_parsed_and_converted_to_and_from_its_number() {
        let day: Day = " 2026-12-25".parse().unwrap();
        assert_eq!(day.days_since_epoch(), 20_812);
        assert_eq!(day.weekday_index(), 4);
        assert_eq!(Day::from_days_since_epoch(20_812), Some(day));
        assert_eq!("2024-2-29".parse::<Day>().unwrap().to_string(), "2024-02-29");
    }

    #[test]
    fn text_and_numbers_that_are_not_days_are_refused() {
        for text in ["2026-02-29", "25-12-2026", "2026-12", "today", "26-12-25"] {
            assert!(text.parse::<Day>().is_err(), "{text}");
        }
        for days in [i64::MAX, i64::MIN, 9_000_000, -400_000] {
            assert_eq!(Day::from_days_since_epoch(days), None, "{days}");
        }
    }
}
