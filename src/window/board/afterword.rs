//! What a Hunt or a voyage that has been won means beside the player's other games.

use crate::window::shell::jobs::{Fetched, Jobs};
use crate::window::shell::settings::Files;
use crate::window::shell::states::Step;
use crate::window::words::Phrase;
use bevy::prelude::*;
use dead_reckoning::position::{Header, Position};
use dead_reckoning::store::calendar::Calendar;
use dead_reckoning::store::clock;
use dead_reckoning::store::records::{Category, Records};
use std::cmp::Ordering;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, poll.in_set(Step::Show));
}

#[derive(Component)]
pub struct Afterword {
    header: Header,
    category: Category,
    score: usize,
    records: Fetched<Records>,
    calendar: Fetched<Calendar>,
}

impl Afterword {
    /// `None` unless the game has been won.
    pub fn read(header: &Header, position: &Position, files: &Files, jobs: &Jobs) -> Option<Self> {
        Some(Self {
            score: position.score()?,
            header: header.clone(),
            category: Category::of(position),
            records: Fetched::by(jobs.gather(files.read_games(Some(position.kind())), Records::add)),
            calendar: header.daily.map_or_else(default, |_| Fetched::by(jobs.gather(files.dailies(), Calendar::add))),
        })
    }

    pub fn notes(&self) -> Vec<Phrase> {
        let challenge = self.header.to_beat.map(|theirs| match self.score.cmp(&theirs) {
            _ if !self.header.help.is_empty() => say!("senders-score", theirs),
            Ordering::Less => say!("beat-the-sender", theirs),
            Ordering::Equal => say!("tied-the-sender", theirs),
            Ordering::Greater => say!("behind-the-sender", theirs),
        });
        [challenge, self.streak(), self.best()].into_iter().flatten().collect()
    }

    pub fn streak(&self) -> Option<Phrase> {
        let count = self.calendar.value.as_ref()?.streak(clock::today()).current;
        (count > 0).then(|| say!("daily-streak", count))
    }

    /// Stars are not given for a win with help.
    pub fn stars_in_text(&self, earned: usize) -> Phrase {
        match self.header.help.is_empty() {
            true => say!("copied-marks", marks = "★".repeat(earned) + &"☆".repeat(3 - earned)),
            false => say!("copied-with-help"),
        }
    }

    fn best(&self) -> Option<Phrase> {
        let entries =
            self.records.value.as_ref().filter(|_| !matches!(self.category, Category::Generated(_)))?.entries.iter();
        let others =
            entries.filter(|entry| entry.category == self.category && !entry.header.is_of_same_game(&self.header));
        let best = others.filter(|entry| entry.header.may_set_record()).filter_map(|entry| entry.standing.win()).min();
        let Some(best) = best else { return self.header.may_set_record().then(|| say!("first-best")) };
        Some(if self.score < best && self.header.may_set_record() {
            say!("best-beaten", best)
        } else {
            say!("your-best", best)
        })
    }
}

fn poll(mut afterword: Single<&mut Afterword>) {
    afterword.records.poll();
    afterword.calendar.poll();
}
