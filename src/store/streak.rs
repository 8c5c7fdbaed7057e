//! Streaks: unbroken runs of wins, or of days.

use super::clock;
use crate::rules::day::Day;
use std::collections::BTreeSet;

/// The greatest difference between the dates in two time zones at the same moment.
const MAX_DAYS_BETWEEN_ZONES: i64 = 2;

/// A day on which the player played, by the calendar of the time zone that they were in.
#[derive(Clone, Copy, Debug)]
pub struct LocalDay {
    pub day: Day,
    /// That zone's offset from UTC, in seconds.
    pub utc_offset: i32,
}

/// The lengths of the current run and of the longest run, in wins or in days.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    pub current: usize,
    pub longest: usize,
}

impl Streak {
    /// The streak of wins in a list of results, where `true` is a win.
    pub fn from_results(oldest_first: impl IntoIterator<Item = bool>) -> Self {
        let mut streak = Self::default();
        for is_win in oldest_first {
            if is_win {
                streak.lengthen();
            } else {
                streak.current = 0;
            }
        }
        streak
    }

    /// The streak of days on which the player played.
    ///
    /// Travelling does not break a streak. A day that was played stays counted even if it is still to come in the new
    /// time zone, and a run is alive for as long as it would be in the zone of its last day.
    pub fn from_local_days(days: impl IntoIterator<Item = LocalDay>, today: Day) -> Self {
        let today = today.days_since_epoch();
        let mut played_days = Vec::new();
        for LocalDay { day, utc_offset } in days {
            // A day that has not come yet in any time zone was played with a wrong clock.
            if day.days_since_epoch() <= today + MAX_DAYS_BETWEEN_ZONES {
                played_days.push((day.days_since_epoch(), utc_offset));
            }
        }
        let Some(&(last_day, last_utc_offset)) = played_days.iter().max() else {
            return Self::default();
        };

        let date_here = clock::today().days_since_epoch();
        let date_in_last_zone = clock::today_at_offset(last_utc_offset).days_since_epoch();
        let days_ahead_of_last_zone = (date_here - date_in_last_zone).max(0);
        let effective_today = last_day.max(today - days_ahead_of_last_zone);

        let day_numbers = played_days.into_iter().map(|(day, _)| day).collect();
        Self::from_days(&day_numbers, effective_today)
    }

    /// The streak in a set of day numbers, ignoring any after `today`. A run that reached yesterday is alive until
    /// today is over.
    fn from_days(days: &BTreeSet<i64>, today: i64) -> Self {
        let mut streak = Self::default();
        for day in days.range(..=today) {
            if !days.contains(&(day - 1)) {
                streak.current = 0;
            }
            streak.lengthen();
        }

        let is_alive = days.contains(&today) || days.contains(&(today - 1));
        if !is_alive {
            streak.current = 0;
        }
        streak
    }

    /// Adds one to the current run.
    fn lengthen(&mut self) {
        self.current += 1;
        self.longest = self.longest.max(self.current);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_of_days_lasts_until_a_whole_day_is_missed() {
        let days = BTreeSet::from([1, 2, 3, 5, 6, 99]);
        let streaks = [6, 7, 8].map(|today| Streak::from_days(&days, today));
        assert_eq!(
            streaks.map(|streak| (streak.current, streak.longest)),
            [(2, 3), (2, 3), (0, 3)]
        );
    }

    #[test]
    fn a_loss_ends_a_run_of_wins() {
        assert_eq!(
            Streak::from_results([true, true, false, true]),
            Streak { current: 1, longest: 2 }
        );
    }
}
