//! Works out and draws the player's rank, which comes from the Accuracy of their stored Battles.
//!
//! Background jobs read the stored games, and grade any that has no cached grade.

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
use dead_reckoning::analysis::rank::{Rank, RankHistory};
use dead_reckoning::play::worker_tasks::GradeGameTask;
use dead_reckoning::state::GameHeader;
use dead_reckoning::store::grade_cache::{GameGrade, GradeCache};
use dead_reckoning::store::records::Records;
use dead_reckoning::teaching::battle::IdeaCosts;

/// Adds the system that grades stored games while a [`PlayerRank`] exists.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, grade_stored_games.in_set(FrameSet::UpdateDisplay));
}

/// The player's records, and the grades that their rank comes from. A Battle's ending and the Records page use it.
#[derive(Component)]
pub struct PlayerRank {
    /// The summary of every stored game.
    pub records: AsyncValue<Records>,
    grades: GradeCache,
    /// `None` while no game is being graded.
    grading_job: Option<GradingJob>,
}

/// The job that is grading one game.
struct GradingJob {
    /// The game's index in [`Records::ranked_games`]. The job must be dropped when the records are read again.
    game_index: usize,
    job: Job<GameGrade>,
}

/// What the panel of the player's rank shows.
struct RankSummary {
    insignia: Rank,
    title: Phrase,
    /// How full its bar is, from 0 to 1.
    progress: f32,
    note: Phrase,
}

impl PlayerRank {
    /// Loads the cached grades, and starts the job that reads the stored games.
    pub fn load(store: &PlayerStore, jobs: &JobRunner) -> Self {
        let reading_job = Self::spawn_reading_job(store, jobs);
        Self {
            records: AsyncValue::from_job(reading_job),
            grades: store.load_grade_cache(),
            grading_job: None,
        }
    }

    /// Starts to read the stored games again. The old records stay available until the new ones come.
    pub fn reload(&mut self, store: &PlayerStore, jobs: &JobRunner) {
        self.records.job = Some(Self::spawn_reading_job(store, jobs));
        self.grading_job = None;
    }

    fn spawn_reading_job(store: &PlayerStore, jobs: &JobRunner) -> Job<Records> {
        jobs.spawn_fold(store.read_games(None), Records::add_game)
    }

    /// The grades of the ranked games. It is `None` until every one of them has been read and graded.
    pub fn rank_history(&self) -> Option<RankHistory> {
        let records = self.records.value.as_ref()?;
        self.grades.rank_history(&records.ranked_games)
    }

    /// What each idea cost in each of the games that the rank is based on, oldest first. It is `None` until all of that
    /// has been worked out.
    pub fn recent_idea_costs(&self) -> Option<Vec<IdeaCosts>> {
        let records = self.records.value.as_ref()?;
        self.grades.recent_idea_costs(&records.ranked_games)
    }

    /// The rank that the game with this header has promoted the player to. It is `None` if the game earned no
    /// promotion, or if that is not known yet.
    pub fn promotion_earned_by(&self, header: &GameHeader) -> Option<Rank> {
        let ranked_games = &self.records.value.as_ref()?.ranked_games;
        let other_games = ranked_games.iter().filter(|game| !game.header.is_same_game(header));

        let with_this_game = self.rank_history()?;
        let without_this_game = self.grades.rank_history(other_games)?;
        with_this_game.promotion_since(&without_this_game)
    }

    /// Draws the rank's insignia and name, and a bar of the progress to the next rank.
    ///
    /// `note` gives the line under the bar, for a player who has a rank.
    pub fn show_rank(&self, ui: &mut Ui, note: impl FnOnce(&RankHistory) -> Phrase) {
        let summary = self.summary(note);
        ui.horizontal_top(|ui| {
            pictures::show_badge(ui, Art::RankInsignia(summary.insignia), size::BADGE.resolve(ui));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                TextStyle::SUBHEADING.show_one_line(ui, summary.title);
                controls::progress_bar(ui, summary.progress);
                TextStyle::SMALL.show(ui, summary.note);
            });
        });
    }

    fn summary(&self, note: impl FnOnce(&RankHistory) -> Phrase) -> RankSummary {
        let Some(history) = self.rank_history() else {
            return RankSummary {
                insignia: Rank::Deckhand,
                title: say!("working-on-rank"),
                progress: self.graded_fraction(),
                note: say!("rank-about"),
            };
        };
        let Some(accuracy) = history.accuracy() else {
            return RankSummary {
                insignia: Rank::Deckhand,
                title: say!("no-rank"),
                progress: 0.0,
                note: say!("how-to-earn-rank"),
            };
        };

        let rank = Rank::from_accuracy(accuracy);
        let title = if history.is_provisional() {
            say!("provisional-rank", rank)
        } else {
            rank.to_phrase()
        };
        RankSummary {
            insignia: rank,
            title,
            progress: progress_to_next_rank(accuracy),
            note: note(&history),
        }
    }

    /// The fraction of the ranked games that have a grade, from 0 to 1.
    fn graded_fraction(&self) -> f32 {
        let Some(records) = &self.records.value else {
            return 0.0;
        };
        let games = &records.ranked_games;
        let graded_count = games.iter().filter(|game| self.grades.get(game).is_some()).count();
        graded_count as f32 / games.len().max(1) as f32
    }
}

/// How far this Accuracy is from its own rank's threshold to the next one's, from 0 to 1. The top rank gives 1.
fn progress_to_next_rank(accuracy: f64) -> f32 {
    let rank = Rank::from_accuracy(accuracy);
    let Some(next_rank) = rank.next() else {
        return 1.0;
    };
    let gained = rounded_percent(accuracy) - rank.min_accuracy();
    let needed = next_rank.min_accuracy() - rank.min_accuracy();
    f32::from(gained) / f32::from(needed)
}

/// Once the records have been read, grades the ranked games whose grade or costs are missing, one at a time.
///
/// Each grade is saved as it comes, so that leaving the page wastes little work.
fn grade_stored_games(player_rank: Single<&mut PlayerRank>, store: Res<PlayerStore>, jobs: Res<JobRunner>) {
    let PlayerRank {
        records,
        grades,
        grading_job,
    } = &mut *player_rank.into_inner();

    records.poll();
    if records.job.is_some() {
        return;
    }
    let Some(Records { ranked_games, .. }) = &records.value else {
        return;
    };

    if let Some(GradingJob { game_index, job }) = grading_job {
        let Some(grade) = job.poll() else { return };
        grades.insert(&ranked_games[*game_index], grade, ranked_games);
        store.save_grade_cache(grades);
        *grading_job = None;
    }

    if let Some(game_index) = grades.next_to_grade(ranked_games) {
        let task = GradeGameTask(ranked_games[game_index].review_input.clone());
        let job = jobs.spawn_worker_task(task);
        *grading_job = Some(GradingJob { game_index, job });
    }
}
