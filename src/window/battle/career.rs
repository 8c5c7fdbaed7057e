//! The player's stored games, and the rank that they come to. Jobs read the games and grade any that are new.

use crate::window::shell::jobs::{Fetched, Job, Jobs};
use crate::window::shell::settings::Files;
use crate::window::shell::states::Step;
use crate::window::ui::art::Art;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{controls, pictures};
use crate::window::words::{Phrase, Worded};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::coach::percent;
use dead_reckoning::analysis::rank::{Form, Grade, Rank};
use dead_reckoning::play::errands::Grading;
use dead_reckoning::position::Header;
use dead_reckoning::store::grades::Grades;
use dead_reckoning::store::records::Records;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, grade_games.in_set(Step::Show));
}

#[derive(Component)]
pub struct Career {
    pub records: Fetched<Records>,
    grades: Grades,
    /// With its game's place among the ranked ones.
    grading: Option<(usize, Job<Grade>)>,
}

impl Career {
    pub fn read(files: &Files, jobs: &Jobs) -> Self {
        let records = Fetched::by(jobs.gather(files.read_games(None), Records::add));
        Self { records, grades: files.load_grades(), grading: None }
    }

    /// The old records stay on show meanwhile.
    pub fn read_again(&mut self, files: &Files, jobs: &Jobs) {
        (self.records.job, self.grading) = (Self::read(files, jobs).records.job, None);
    }

    /// `None` until every game has its grade.
    pub fn form(&self) -> Option<Form> {
        self.grades.form(&self.records.value.as_ref()?.ranked)
    }

    /// The rank that this game has lifted the player to.
    pub fn promotion(&self, header: &Header) -> Option<Rank> {
        let others = self.records.value.as_ref()?.ranked.iter().filter(|game| !game.header.is_of_same_game(header));
        self.form()?.promotion_since(&self.grades.form(others)?)
    }

    /// The insignia, the rank, and the way to the next.
    pub fn show_rank(&self, ui: &mut Ui, note: impl FnOnce(&Form) -> Phrase) {
        let form = self.form();
        let accuracy = form.as_ref().and_then(Form::accuracy);
        let rank = accuracy.map_or(Rank::Deckhand, Rank::of);
        let (title, share, note) = match (&form, accuracy) {
            (None, _) => (say!("working-on-rank"), self.share_graded(), say!("about-rank")),
            (Some(_), None) => (say!("no-rank"), 0.0, say!("how-to-earn-rank")),
            (Some(form), Some(accuracy)) if form.is_provisional() => {
                (say!("provisional-rank", rank), climbed(accuracy), note(form))
            }
            (Some(form), Some(accuracy)) => (rank.words(), climbed(accuracy), note(form)),
        };
        ui.horizontal_top(|ui| {
            pictures::badge(ui, Art::Insignia(rank), size::BADGE.at(ui));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                Text::LEAD.line(ui, title);
                controls::progress(ui, share);
                Text::SMALL.show(ui, note);
            });
        });
    }

    fn share_graded(&self) -> f32 {
        let games = self.records.value.as_ref().map_or(&[][..], |records| &records.ranked);
        games.iter().filter(|game| self.grades.of(game).is_some()).count() as f32 / games.len().max(1) as f32
    }
}

/// How far it is from its rung to the next.
fn climbed(accuracy: f64) -> f32 {
    let (rank, accuracy) = (Rank::of(accuracy), percent(accuracy));
    let from = rank.least_accuracy();
    rank.next().map_or(1.0, |next| f32::from(accuracy - from) / f32::from(next.least_accuracy() - from))
}

/// One game at a time, and each is kept at once, so that leaving the page wastes little.
fn grade_games(career: Single<&mut Career>, files: Res<Files>, jobs: Res<Jobs>) {
    let Career { records, grades, grading } = &mut *career.into_inner();
    records.poll();
    let Some(Records { ranked, .. }) = records.value.as_ref().filter(|_| records.job.is_none()) else { return };
    if let Some((place, grade)) = grading.as_ref().and_then(|(place, job)| Some((*place, job.poll()?))) {
        grades.add(&ranked[place], grade, ranked);
        files.save_grades(grades);
        *grading = None;
    }
    if grading.is_none() {
        let next = ranked.iter().position(|game| grades.of(game).is_none());
        *grading = next.map(|place| (place, jobs.send(Grading(ranked[place].subject.clone()))));
    }
}
