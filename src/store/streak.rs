//! Runs of wins, or of days.

use super::clock;
use crate::rules::day::Day;
use std::collections::BTreeSet;

/// The dates in two time zones can be this far apart.
const MAX_DAYS_BETWEEN_ZONES: i64 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    pub current: usize,
    pub longest: usize,
}

impl Streak {
    pub fn from_results(oldest_first: impl IntoIterator<Item = bool>) -> Self {
        oldest_first.into_iter().fold(Self::default(), |streak, goes_on| {
            let current = if goes_on { streak.current + 1 } else { 0 };
            Self {
                current,
                longest: streak.longest.max(current),
            }
        })
    }

    /// Each day comes with the UTC offset that it was played in, so that a change of time zone alters nothing: a day
    /// that has been played stays counted, and a run is alive while it would be in the zone of its last day.
    pub fn from_local_days(days: impl IntoIterator<Item = (Day, i32)>, today: Day) -> Self {
        let mut days: Vec<(i64, i32)> = days
            .into_iter()
            .map(|(day, offset)| (day.days_since_epoch(), offset))
            .collect();
        days.retain(|&(day, _)| day <= today.days_since_epoch() + MAX_DAYS_BETWEEN_ZONES);
        let Some(&(last_day, last_offset)) = days.iter().max() else {
            return Self::default();
        };
        let days_behind_there =
            (clock::today().days_since_epoch() - clock::today_at_offset(last_offset).days_since_epoch()).max(0);
        let today = last_day.max(today.days_since_epoch() - days_behind_there);
        Self::from_days(&days.into_iter().map(|(day, _)| day).collect(), today)
    }

    /// Days are numbered in order. A run that reached yesterday is alive until today is over.
    pub fn from_days(days: &BTreeSet<i64>, today: i64) -> Self {
        let mut streak = Self::default();
        for day in days.range(..=today) {
            streak.current = if days.contains(&(day - 1)) {
                streak.current + 1
            } else {
                1
            };
            streak.longest = streak.longest.max(streak.current);
        }
        if days.range(today - 1..=today).next().is_none() {
            streak.current = 0;
        }
        streak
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
        assert_eq!(
            Streak::from_results([true, true, false, true]),
            Streak { current: 1, longest: 2 }
        );
    }
}
