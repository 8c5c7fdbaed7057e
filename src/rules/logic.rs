//! What Logic adds to the rules of Hunt: its difficulties and its stars.
//!
//! A Logic board begins with buoys on it, from which its ships can be found with no miss. `teaching/logic` makes the
//! boards.

use super::day::Day;
use serde::{Deserialize, Serialize};

/// A game with more misses than this earns one star.
const MAX_MISSES_FOR_TWO_STARS: usize = 2;

/// How hard a Logic board is, when its ships are taken in the easiest order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogicDifficulty {
    /// *Too near* and *Last square* find every ship.
    #[default]
    Easy,
    /// One or two ships need *Crossing* or *Counting*, or some need *Echo*.
    Medium,
    /// Three or more ships need *Crossing* or *Counting*.
    Hard,
}

impl LogicDifficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The difficulty of this day's board. It is part of what a date means, and must never change.
    pub fn of_day(day: Day) -> Self {
        use LogicDifficulty::{Easy, Hard, Medium};
        const FROM_MONDAY: [LogicDifficulty; 7] = [Easy, Easy, Medium, Medium, Medium, Hard, Hard];
        FROM_MONDAY[day.weekday_index()]
    }

    /// The difficulty's name in English, for the terminal.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}

/// The stars that a finished Logic game earns: three for no miss, two for a miss or two, and otherwise one.
pub fn logic_stars(miss_count: usize) -> usize {
    match miss_count {
        0 => 3,
        1..=MAX_MISSES_FOR_TWO_STARS => 2,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_stars_are_for_no_miss() {
        assert_eq!([0, 1, 2, 3, 90].map(logic_stars), [3, 2, 2, 1, 1]);
    }

    #[test]
    fn the_days_board_gets_harder_from_monday_to_sunday() {
        let monday: Day = "2027-01-04".parse().unwrap();
        let day_after = |days| Day::from_days_since_epoch(monday.days_since_epoch() + days).unwrap();
        let mut week: Vec<_> = (0..7).map(day_after).map(LogicDifficulty::of_day).collect();
        week.dedup();
        assert_eq!(week, LogicDifficulty::ALL);
    }
}
