//! How each day's puzzles have gone, and the streak that they make.

use super::games::StoredGame;
use super::storage::GameId;
use super::streak::Streak;
use crate::position::{Kind, Statistic};
use crate::rules::day::Day;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    UnderWay,
    Finished(Finish),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub id: GameId,
    pub score: usize,
    pub is_helped: bool,
    /// The least is the first finish.
    order: (bool, Option<u64>),
    keeps_streak: bool,
    /// Of the player's clock at the time, in seconds.
    utc_offset: i32,
}

#[derive(Debug, Default)]
pub struct Calendar(BTreeMap<(Day, Kind), Progress>);

impl Calendar {
    /// Of several finishes, the first stays.
    pub fn add(&mut self, StoredGame { header, position, file }: StoredGame) {
        let Some(day) = header.daily else { return };
        if !header.counts_for(Statistic::DailyCalendar) {
            return;
        }
        let progress = self.0.entry((day, position.kind())).or_insert(Progress::UnderWay);
        let (Some(score), Some(finish)) = (position.score(), header.finish) else { return };
        let order = header.finish_order();
        if !matches!(progress, Progress::Finished(earlier) if earlier.order < order) {
            *progress = Progress::Finished(Finish {
                id: file.id,
                score,
                is_helped: !header.may_set_record(),
                order,
                keeps_streak: finish.on_time && header.counts_for(Statistic::DailyStreak),
                utc_offset: header.utc_offset,
            });
        }
    }

    pub fn progress(&self, day: Day, kind: Kind) -> Option<&Progress> {
        self.0.get(&(day, kind))
    }

    /// Either of a day's puzzles keeps it going.
    pub fn streak(&self, today: Day) -> Streak {
        let mut days = Vec::new();
        for ((day, _), progress) in &self.0 {
            if let Progress::Finished(finish) = progress
                && finish.keeps_streak
            {
                days.push((*day, finish.utc_offset));
            }
        }
        Streak::of_local_days(days, today)
    }
}
