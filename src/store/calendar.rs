//! The player's progress with each day's puzzles, and the streak and the spread of results that it adds up to.

use super::loading::StoredGame;
use super::spread::{BAR_COUNT, SpreadBar, comparable_result, empty_bars};
use super::storage::GameFileName;
use super::streak::{LocalDay, Streak};
use crate::rules::day::Day;
use crate::state::{DailyKind, FinishOrder, Statistic};
use std::collections::BTreeMap;

/// How far the player has got with a daily puzzle that they have begun.
#[derive(Clone, Debug, PartialEq)]
pub enum DailyProgress {
    InProgress,
    Finished(DailyResult),
}

/// The result of the first game in which a daily puzzle was solved.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    pub file_name: GameFileName,
    /// The number of shots or moves that it took.
    pub score: usize,
    /// Whether the score can set no record, because help was taken or the seed was chosen.
    pub is_helped: bool,
    /// The game's [`finish_order`](crate::state::GameHeader::finish_order), which is least for the first finish.
    finish_order: FinishOrder,
    /// See [`comparable_result`].
    comparable: usize,
    counts_for_streak: bool,
    /// How many seconds the player's clock was ahead of UTC when the game began.
    utc_offset: i32,
}

/// The progress with every daily puzzle that has been begun, by its day and its kind.
#[derive(Debug, Default)]
pub struct DailyCalendar(BTreeMap<(Day, DailyKind), DailyProgress>);

impl DailyCalendar {
    /// Adds a game, if it is a daily puzzle that counts. If a puzzle was finished more than once, the first finish
    /// stands.
    pub fn add_game(&mut self, game: StoredGame) {
        let StoredGame { header, state, file } = game;
        let Some(day) = header.daily else {
            return;
        };
        if !header.counts_for(Statistic::DailyCalendar) {
            return;
        }

        let kind = DailyKind::from_state(&state);
        let progress = self.0.entry((day, kind)).or_insert(DailyProgress::InProgress);
        let (Some(score), Some(finish)) = (state.score(), header.finish) else {
            return;
        };

        let finish_order = header.finish_order();
        if let DailyProgress::Finished(recorded) = progress
            && recorded.finish_order < finish_order
        {
            return;
        }
        *progress = DailyProgress::Finished(DailyResult {
            file_name: file.name,
            score,
            is_helped: !header.may_set_record(),
            finish_order,
            comparable: comparable_result(score, &state),
            counts_for_streak: finish.on_time && header.counts_for(Statistic::DailyStreak),
            utc_offset: header.utc_offset,
        });
    }

    /// The progress with one puzzle, or `None` if it has not been begun.
    pub fn progress(&self, day: Day, kind: DailyKind) -> Option<&DailyProgress> {
        self.0.get(&(day, kind))
    }

    /// The spread of the results without help in all puzzles of this kind. The bar that has this day's is marked.
    pub fn spread(&self, kind: DailyKind, marked_day: Day) -> [SpreadBar; BAR_COUNT] {
        let mut bars = empty_bars(kind);
        for (&(day, puzzle_kind), progress) in &self.0 {
            if puzzle_kind == kind
                && let DailyProgress::Finished(result) = progress
                && !result.is_helped
                && let Some(bar) = bars.iter_mut().find(|bar| bar.includes(result.comparable))
            {
                bar.count += 1;
                bar.is_marked |= day == marked_day;
            }
        }
        bars
    }

    /// The streak of days on which a puzzle was solved on time. Any one of a day's puzzles is enough, even the Hunt that
    /// the menu does not offer.
    pub fn streak(&self, today: Day) -> Streak {
        let mut solved_days = Vec::new();
        for ((day, _kind), progress) in &self.0 {
            if let DailyProgress::Finished(result) = progress
                && result.counts_for_streak
            {
                solved_days.push(LocalDay {
                    day: *day,
                    utc_offset: result.utc_offset,
                });
            }
        }
        Streak::from_local_days(solved_days, today)
    }
}
