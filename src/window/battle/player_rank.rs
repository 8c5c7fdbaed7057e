//! The player's stored games, and the rank that they come to. Jobs read the games and grade any that are new.

use crate::window::app::jobs::{AsyncValue, Job, JobRunner};
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::FrameSet;
use crate::window::i18n::{Localize, Phrase};
use crate::window::ui::art::Art;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{controls, pictures};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::analysis::rank::{AccuracyGrade, Rank, RankHistory};
use dead_reckoning::play::worker_tasks::GradeGameTask;
use dead_reckoning::state::GameHeader;
use dead_reckoning::store::grade_cache::GradeCache;
use dead_reckoning::store::records::Records;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, grade_stored_games.in_set(FrameSet::UpdateDisplay));
}

#[derive(Component)]
pub struct PlayerRank {
    pub records: AsyncValue<Records>,
    grades: GradeCache,
    /// With its game's place among the ranked ones.
    grading_job: Option<(usize, Job<AccuracyGrade>)>,
}

impl PlayerRank {
    pub fn load(files: &PlayerStore, jobs: &JobRunner) -> Self {
        let records = AsyncValue::from_job(jobs.spawn_fold(files.read_games(None), Records::add_game));
        Self {
            records,
            grades: files.load_grade_cache(),
            grading_job: None,
        }
    }

    /// The old records stay on show meanwhile.
    pub fn reload(&mut self, files: &PlayerStore, jobs: &JobRunner) {
        (self.records.job, self.grading_job) = (Self::load(files, jobs).records.job, None);
    }

    /// `None` until every game has its grade.
    pub fn rank_history(&self) -> Option<RankHistory> {
        self.grades.rank_history(&self.records.value.as_ref()?.ranked_games)
    }

    /// The rank that this game has lifted the player to.
    pub fn promotion_earned_by(&self, header: &GameHeader) -> Option<Rank> {
        let others = self
            .records
            .value
            .as_ref()?
            .ranked_games
            .iter()
            .filter(|game| !game.header.is_same_game(header));
        self.rank_history()?.promotion_since(&self.grades.rank_history(others)?)
    }

    /// The insignia, the rank, and the way to the next.
    pub fn show_rank(&self, ui: &mut Ui, note: impl FnOnce(&RankHistory) -> Phrase) {
        let form = self.rank_history();
        let accuracy = form.as_ref().and_then(RankHistory::accuracy);
        let rank = accuracy.map_or(Rank::Deckhand, Rank::from_accuracy);
        let (title, share, note) = match (&form, accuracy) {
            (None, _) => (say!("working-on-rank"), self.graded_fraction(), say!("about-rank")),
            (Some(_), None) => (say!("no-rank"), 0.0, say!("how-to-earn-rank")),
            (Some(form), Some(accuracy)) if form.is_provisional() => (
                say!("provisional-rank", rank),
                progress_to_next_rank(accuracy),
                note(form),
            ),
            (Some(form), Some(accuracy)) => (rank.to_phrase(), progress_to_next_rank(accuracy), note(form)),
        };
        ui.horizontal_top(|ui| {
            pictures::show_badge(ui, Art::RankInsignia(rank), size::BADGE.resolve(ui));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                TextStyle::SUBHEADING.show_one_line(ui, title);
                controls::progress_bar(ui, share);
                TextStyle::SMALL.show(ui, note);
            });
        });
    }

    fn graded_fraction(&self) -> f32 {
        let games = self
            .records
            .value
            .as_ref()
            .map_or(&[][..], |records| &records.ranked_games);
        games.iter().filter(|game| self.grades.get(game).is_some()).count() as f32 / games.len().max(1) as f32
    }
}

/// How far it is from its rung to the next.
fn progress_to_next_rank(accuracy: f64) -> f32 {
    let (rank, accuracy) = (Rank::from_accuracy(accuracy), rounded_percent(accuracy));
    let from = rank.min_accuracy();
    rank.next().map_or(1.0, |next| {
        f32::from(accuracy - from) / f32::from(next.min_accuracy() - from)
    })
}

/// One game at a time, and each is kept at once, so that leaving the page wastes little.
fn grade_stored_games(career: Single<&mut PlayerRank>, files: Res<PlayerStore>, jobs: Res<JobRunner>) {
    let PlayerRank {
        records,
        grades,
        grading_job: grading,
    } = &mut *career.into_inner();
    records.poll();
    let Some(Records {
        ranked_games: ranked, ..
    }) = records.value.as_ref().filter(|_| records.job.is_none())
    else {
        return;
    };
    if let Some((place, grade)) = grading.as_ref().and_then(|(place, job)| Some((*place, job.poll()?))) {
        grades.insert(&ranked[place], grade, ranked);
        files.save_grade_cache(grades);
        *grading = None;
    }
    if grading.is_none() {
        let next = ranked.iter().position(|game| grades.get(game).is_none());
        *grading = next.map(|place| {
            (
                place,
                jobs.spawn_worker_task(GradeGameTask(ranked[place].review_input.clone())),
            )
        });
    }
}
