//! A day of the calendar, which names a pair of daily puzzles.

use super::rng::Seed;
use super::serde_as_text;
use super::strings::quote_user_text;
use jiff::SignedDuration;
use jiff::civil::Date;
use std::fmt;
use std::str::FromStr;

const EPOCH: Date = Date::constant(1970, 1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub Date);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{} is not a day: give a year, a month and a day, such as 2026-12-25", quote_user_text(.0))]
pub struct DayParseError(String);

impl Day {
    /// Counted from the first of 1970.
    pub fn days_since_epoch(self) -> i64 {
        self.0.duration_since(EPOCH).as_hours() / 24
    }

    pub fn from_days_since_epoch(number: i64) -> Option<Self> {
        let hours = number.checked_mul(24).filter(|hours| hours.abs() < 1 << 32)?;
        EPOCH
            .checked_add(SignedDuration::from_hours(hours))
            .ok()
            .filter(|date| date.year() >= 1000)
            .map(Self)
    }

    /// From 0 for a Monday.
    pub fn weekday_index(self) -> usize {
        self.0.weekday().to_monday_zero_offset().unsigned_abs().into()
    }

    /// It is beyond the seeds that other games draw, and never changes.
    pub fn seed(self) -> Seed {
        Seed((1_u64 << 40).saturating_add_signed(self.days_since_epoch()))
    }
}

impl FromStr for Day {
    type Err = DayParseError;

    fn from_str(text: &str) -> Result<Self, DayParseError> {
        let parts: Option<Vec<i16>> = text.trim().split('-').map(|part| part.parse().ok()).collect();
        let date = match parts.as_deref() {
            Some(&[year @ 1000..=9999, month @ 1..=12, day @ 1..=31]) => Date::new(year, month as i8, day as i8).ok(),
            _ => None,
        };
        date.map(Self).ok_or_else(|| DayParseError(text.into()))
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
    fn days_are_read_numbered_and_refused() {
        let day: Day = " 2026-12-25".parse().unwrap();
        assert_eq!(
            (
                day.days_since_epoch(),
                day.weekday_index(),
                Day::from_days_since_epoch(20_812)
            ),
            (20_812, 4, Some(day))
        );
        assert_eq!("2024-2-29".parse::<Day>().unwrap().to_string(), "2024-02-29");
        assert!(
            ["2026-02-29", "25-12-2026", "2026-12", "today", "26-12-25"]
                .iter()
                .all(|text| text.parse::<Day>().is_err())
        );
        assert_eq!(
            [i64::MAX, i64::MIN, 9_000_000, -400_000].map(Day::from_days_since_epoch),
            [None; 4]
        );
    }
}
