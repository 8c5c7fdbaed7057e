//! How each day's puzzles have gone, and the streak that they make.

use super::loading::StoredGame;
use super::storage::GameFileName;
use super::streak::Streak;
use crate::rules::day::Day;
use crate::state::{GameKind, Statistic};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub enum DailyProgress {
    InProgress,
    Finished(DailyResult),
}

#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    pub file_name: GameFileName,
    pub score: usize,
    pub is_helped: bool,
    /// The least is the first finish.
    finish_order: (bool, Option<u64>),
    counts_for_streak: bool,
    /// Of the player's clock at the time, in seconds.
    utc_offset: i32,
}

#[derive(Debug, Default)]
pub struct DailyCalendar(BTreeMap<(Day, GameKind), DailyProgress>);

impl DailyCalendar {
    /// Of several finishes, the first stays.
    pub fn add_game(
        &mut self,
        StoredGame {
            header,
            state: position,
            file,
        }: StoredGame,
    ) {
        let Some(day) = header.daily else { return };
        if !header.counts_for(Statistic::DailyCalendar) {
            return;
        }
        let progress = self
            .0
            .entry((day, position.kind()))
            .or_insert(DailyProgress::InProgress);
        let (Some(score), Some(finish)) = (position.score(), header.finish) else {
            return;
        };
        let order = header.finish_order();
        if !matches!(progress, DailyProgress::Finished(earlier) if earlier.finish_order < order) {
            *progress = DailyProgress::Finished(DailyResult {
                file_name: file.name,
                score,
                is_helped: !header.may_set_record(),
                finish_order: order,
                counts_for_streak: finish.on_time && header.counts_for(Statistic::DailyStreak),
                utc_offset: header.utc_offset,
            });
        }
    }

    pub fn progress(&self, day: Day, kind: GameKind) -> Option<&DailyProgress> {
        self.0.get(&(day, kind))
    }

    /// Either of a day's puzzles keeps it going.
    pub fn streak(&self, today: Day) -> Streak {
        let mut days = Vec::new();
        for ((day, _), progress) in &self.0 {
            if let DailyProgress::Finished(finish) = progress
                && finish.counts_for_streak
            {
                days.push((*day, finish.utc_offset));
            }
        }
        Streak::from_local_days(days, today)
    }
}
