//! What a Hunt or a voyage that has been won means beside the player's other games.

use crate::window::app::jobs::{AsyncValue, JobRunner};
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::FrameSet;
use crate::window::i18n::Phrase;
use bevy::prelude::*;
use dead_reckoning::state::{GameHeader, GameState};
use dead_reckoning::store::calendar::DailyCalendar;
use dead_reckoning::store::clock;
use dead_reckoning::store::records::{RecordCategory, Records};
use std::cmp::Ordering;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, poll_win_summary.in_set(FrameSet::UpdateDisplay));
}

#[derive(Component)]
pub struct WinSummary {
    header: GameHeader,
    category: RecordCategory,
    score: usize,
    records: AsyncValue<Records>,
    calendar: AsyncValue<DailyCalendar>,
}

impl WinSummary {
    /// `None` unless the game has been won.
    pub fn load(header: &GameHeader, position: &GameState, files: &PlayerStore, jobs: &JobRunner) -> Option<Self> {
        Some(Self {
            score: position.score()?,
            header: header.clone(),
            category: RecordCategory::from_state(position),
            records: AsyncValue::from_job(jobs.spawn_fold(files.read_games(Some(position.kind())), Records::add_game)),
            calendar: header.daily.map_or_else(default, |_| {
                AsyncValue::from_job(jobs.spawn_fold(files.daily_games(), DailyCalendar::add_game))
            }),
        })
    }

    pub fn notes(&self) -> Vec<Phrase> {
        let challenge = self.header.to_beat.map(|theirs| match self.score.cmp(&theirs) {
            _ if !self.header.help.is_empty() => say!("senders-score", theirs),
            Ordering::Less => say!("beat-the-sender", theirs),
            Ordering::Equal => say!("tied-the-sender", theirs),
            Ordering::Greater => say!("behind-the-sender", theirs),
        });
        [challenge, self.streak_note(), self.personal_best_note()]
            .into_iter()
            .flatten()
            .collect()
    }

    pub fn streak_note(&self) -> Option<Phrase> {
        let count = self.calendar.value.as_ref()?.streak(clock::today()).current;
        (count > 0).then(|| say!("daily-streak", count))
    }

    /// Stars are not given for a win with help.
    pub fn stars_text(&self, earned: usize) -> Phrase {
        match self.header.help.is_empty() {
            true => say!("copied-marks", marks = "★".repeat(earned) + &"☆".repeat(3 - earned)),
            false => say!("copied-with-help"),
        }
    }

    fn personal_best_note(&self) -> Option<Phrase> {
        let entries = self
            .records
            .value
            .as_ref()
            .filter(|_| !matches!(self.category, RecordCategory::GeneratedChart(_)))?
            .entries
            .iter();
        let others =
            entries.filter(|entry| entry.category == self.category && !entry.header.is_same_game(&self.header));
        let best = others
            .filter(|entry| entry.header.may_set_record())
            .filter_map(|entry| entry.status.winning_score())
            .min();
        let Some(best) = best else {
            return self.header.may_set_record().then(|| say!("first-best"));
        };
        Some(if self.score < best && self.header.may_set_record() {
            say!("best-beaten", best)
        } else {
            say!("your-best", best)
        })
    }
}

fn poll_win_summary(mut afterword: Single<&mut WinSummary>) {
    afterword.records.poll();
    afterword.calendar.poll();
}
