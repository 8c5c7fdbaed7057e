//! Compares a won Hunt or voyage with the player's other games, and with the score of whoever sent the puzzle.

use super::daily_summary::DailySummary;
use crate::window::app::jobs::{AsyncValue, JobRunner};
use crate::window::app::platform::ShowsCountdown;
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::FrameSet;
use crate::window::i18n::Phrase;
use bevy::prelude::*;
use dead_reckoning::rules::hunt::NUM_SHIPS;
use dead_reckoning::state::{DailyKind, GameHeader, GameState};
use dead_reckoning::store::calendar::DailyCalendar;
use dead_reckoning::store::clock;
use dead_reckoning::store::records::{RecordCategory, Records};
use std::cmp::Ordering;

const MAX_STARS: usize = 3;

/// Adds the system that collects what a [`WinSummary`] loads in the background.
pub(super) fn plugin(app: &mut App) {
    app.add_message::<ShowsCountdown>();
    app.add_systems(Update, poll_win_summary.in_set(FrameSet::UpdateDisplay));
}

/// A won game's score, with the saved games that it is compared with.
///
/// Those are read in the background, so the notes that depend on them are missing at first.
#[derive(Component)]
pub struct WinSummary {
    header: GameHeader,
    category: RecordCategory,
    /// Which of its day's puzzles the game is, if the header says that it is one.
    daily_kind: DailyKind,
    /// The number of shots or moves. Lower is better.
    score: usize,
    /// The records of all saved games of the same kind.
    records: AsyncValue<Records>,
    /// The results of the daily puzzles. They are loaded only if this game is one.
    calendar: AsyncValue<DailyCalendar>,
}

impl WinSummary {
    /// Starts to read the player's other games. `None` unless this game is a Hunt or a voyage that has been won.
    pub fn load(header: &GameHeader, state: &GameState, store: &PlayerStore, jobs: &JobRunner) -> Option<Self> {
        let score = state.score()?;

        let games_of_same_kind = store.read_games(Some(state.kind()));
        let records = AsyncValue::from_job(jobs.spawn_fold(games_of_same_kind, Records::add_game));
        let calendar = if header.daily.is_some() {
            AsyncValue::from_job(jobs.spawn_fold(store.daily_games(), DailyCalendar::add_game))
        } else {
            AsyncValue::default()
        };

        Some(Self {
            header: header.clone(),
            category: RecordCategory::from_state(state),
            daily_kind: DailyKind::from_state(state),
            score,
            records,
            calendar,
        })
    }

    /// The lines for the result panel, about the sender's score, the daily streak and the personal best.
    pub fn notes(&self) -> Vec<Phrase> {
        let notes = [self.sender_note(), self.streak_note(), self.personal_best_note()];
        notes.into_iter().flatten().collect()
    }

    /// The spread of results and the time until the next puzzle. `None` if this is not a daily puzzle, or not yet.
    pub fn daily_summary(&self) -> Option<DailySummary> {
        let calendar = self.calendar.value.as_ref()?;
        Some(DailySummary::new(calendar, self.daily_kind, self.header.daily?))
    }

    /// Says how many days long the daily streak is. `None` if there is no streak, or this is not a daily puzzle.
    pub fn streak_note(&self) -> Option<Phrase> {
        let calendar = self.calendar.value.as_ref()?;
        let days = calendar.streak(clock::today()).current;
        if days == 0 {
            return None;
        }
        Some(say!("daily-streak", count = days))
    }

    /// The rating for a copied result, such as "★★☆". A win with help gets no stars, and says that it had help.
    pub fn stars_text(&self, earned: usize) -> Phrase {
        if self.had_help() {
            return say!("copied-with-help");
        }
        let stars = "★".repeat(earned) + &"☆".repeat(MAX_STARS - earned);
        say!("copied-marks", marks = stars)
    }

    fn had_help(&self) -> bool {
        !self.header.help.is_empty()
    }

    /// Compares the score with that of whoever sent the share code. `None` if the game came with no score to beat.
    fn sender_note(&self) -> Option<Phrase> {
        let sender_score = self.header.to_beat?;
        // A win with help is no fair match, so the sender's score is only stated.
        if self.had_help() {
            return Some(say!("senders-score", theirs = sender_score));
        }

        let note = match self.score.cmp(&sender_score) {
            Ordering::Less => say!("beat-the-sender", theirs = sender_score),
            Ordering::Equal => say!("tied-the-sender", theirs = sender_score),
            Ordering::Greater => say!("behind-the-sender", theirs = sender_score),
        };
        Some(note)
    }

    /// Compares the score with the player's best in the same category. `None` if there is nothing to say, or not yet.
    fn personal_best_note(&self) -> Option<Phrase> {
        let records = self.records.value.as_ref()?;
        // Generated charts all differ, so their numbers of moves cannot be compared.
        if matches!(self.category, RecordCategory::GeneratedChart(_)) {
            return None;
        }

        let may_set_record = self.header.may_set_record();
        // A best of five shots is soon reached in Logic, so there the boards with no miss are counted.
        if let RecordCategory::Hunt(variant) = self.category
            && variant.is_logic()
        {
            let count = records.stats.get(&self.category)?.logic_wins_with_stars(MAX_STARS);
            let is_one_of_them = may_set_record && self.score == NUM_SHIPS;
            return is_one_of_them.then(|| say!("solved-with-no-miss", name = variant, count));
        }

        match self.best_other_score(records) {
            Some(best) if may_set_record && self.score < best => Some(say!("best-beaten", best)),
            Some(best) => Some(say!("your-best", best)),
            None if may_set_record => Some(say!("first-best")),
            None => None,
        }
    }

    /// The best score among the other wins in this category that count as records.
    fn best_other_score(&self, records: &Records) -> Option<usize> {
        let other_games = records
            .entries
            .iter()
            .filter(|entry| entry.category == self.category && !entry.header.is_same_game(&self.header));
        other_games
            .filter(|entry| entry.header.may_set_record())
            .filter_map(|entry| entry.status.winning_score())
            .min()
    }
}

/// Collects the records and the calendar once they have been read. It runs in every frame in which there is a summary.
fn poll_win_summary(mut summary: Single<&mut WinSummary>, mut countdown: MessageWriter<ShowsCountdown>) {
    summary.records.poll();
    summary.calendar.poll();
    if summary.header.daily.is_some() {
        countdown.write(ShowsCountdown);
    }
}
