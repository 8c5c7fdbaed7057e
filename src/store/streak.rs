//! Runs of wins, or of days.

use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    pub current: usize,
    pub longest: usize,
}

impl Streak {
    pub fn of(oldest_first: impl IntoIterator<Item = bool>) -> Self {
        oldest_first.into_iter().fold(Self::default(), |streak, goes_on| {
            let current = if goes_on { streak.current + 1 } else { 0 };
            Self { current, longest: streak.longest.max(current) }
        })
    }

    /// Days are numbered in order. A run that reached yesterday is alive until today is over.
    pub fn of_days(days: &BTreeSet<i64>, today: i64) -> Self {
        let mut streak = Self::default();
        for day in days.range(..=today) {
            streak.current = if days.contains(&(day - 1)) { streak.current + 1 } else { 1 };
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
        let streaks = [6, 7, 8].map(|today| Streak::of_days(&days, today));
        assert_eq!(streaks.map(|streak| (streak.current, streak.longest)), [(2, 3), (2, 3), (0, 3)]);
        assert_eq!(Streak::of([true, true, false, true]), Streak { current: 1, longest: 2 });
    }
}
