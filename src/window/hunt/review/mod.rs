//! The review of a Sonar or Logic game, which brings back at most three misses to be tried again and explained.
//!
//! A lesson uses the game's own board. While one is open, `Displayed<Hunt>` is the position before the miss.

mod lesson;
mod page;

use super::CurrentHunt;
use crate::window::app::jobs::{AsyncValue, Job, JobRunner, take_result};
use crate::window::app::notices::StatusLine;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::Displayed;
use crate::window::board::cell::{Board, MainBoard};
use crate::window::board::diagram::BoardDiagram;
use crate::window::board::hud::{LessonButton, LessonButtonPressed};
use bevy::prelude::*;
use dead_reckoning::play::sonar_tasks::{SonarReviewTask, SonarVerdictTask};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::Hunt;
use dead_reckoning::teaching::sonar::{SonarLesson, SonarVerdict};
pub use lesson::OpenHuntLesson;

/// Adds the lesson's page, and the observers and systems that run a review.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(page::plugin);
    app.add_observer(on_show_lesson).add_observer(on_try_square);
    app.add_systems(Update, (receive_lessons, receive_verdict).in_set(FrameSet::ApplyMoves));
    app.add_systems(Update, show_lesson_diagram.in_set(FrameSet::UpdateDisplay));
}

/// The lessons of a finished game, on the game's entity.
#[derive(Component)]
pub struct HuntReview {
    lessons: AsyncValue<Vec<SonarLesson>>,
    /// The job that is judging a try. `None` if none is running.
    verdict_job: Option<Job<SonarVerdict>>,
}

impl HuntReview {
    /// Starts the job that picks the lessons.
    pub fn start(hunt: &Hunt, jobs: &JobRunner) -> Self {
        Self {
            lessons: AsyncValue::from_job(jobs.spawn_worker_task(SonarReviewTask::new(hunt))),
            verdict_job: None,
        }
    }

    /// There are none until the job has ended.
    pub fn lessons(&self) -> &[SonarLesson] {
        self.lessons.value.as_deref().unwrap_or_default()
    }
}

/// A request to open the lesson with this index, or with `None` to go back to the game's ending.
#[derive(Event, Clone, Copy)]
pub struct ShowHuntLesson(pub Option<usize>);

/// A request to judge a square as a replacement for the open lesson's miss.
#[derive(Event)]
pub struct TryHuntSquare(pub Square);

fn receive_lessons(mut review: Single<&mut HuntReview>) {
    review.lessons.poll();
}

/// The components of the game's entity that opening a lesson uses.
type ShowLessonData<'a> = (Entity, &'a CurrentHunt, &'a mut HuntReview, &'a mut Displayed<Hunt>);

fn on_show_lesson(
    request: On<ShowHuntLesson>,
    game: Single<ShowLessonData>,
    board: Single<(Entity, &Board), With<MainBoard>>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (entity, game, mut review, mut displayed) = game.into_inner();
    let (board_entity, board) = *board;
    *status = StatusLine::Empty;
    review.verdict_job = None;

    if let Some(index) = request.0
        && let Some(lesson) = review.lessons().get(index)
    {
        let position = game.hunt().with_shots(lesson.clues.shots());
        *displayed = Displayed(position.clone());
        let open_lesson = OpenHuntLesson::new(index, lesson.clone(), position);
        commands.entity(entity).insert(open_lesson);
        // The game's last shot left the crosshair on a ship, which could give the answer away.
        board.move_crosshair(lesson.played, &mut commands);
    } else {
        *displayed = Displayed(game.hunt().clone());
        commands.entity(entity).remove::<OpenHuntLesson>();
        commands.entity(board_entity).remove::<BoardDiagram>();
    }
}

/// Carries out a button of the lesson's page.
pub fn on_lesson_button_pressed(
    pressed: On<LessonButtonPressed>,
    mut lesson: Single<&mut OpenHuntLesson>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    *status = StatusLine::Empty;
    match pressed.button {
        LessonButton::ShowMe => lesson.show_answer(),
        LessonButton::Next => commands.trigger(ShowHuntLesson(Some(lesson.index + 1))),
        LessonButton::Leave => commands.trigger(ShowHuntLesson(None)),
    }
}

/// Starts the job that judges a try. Choosing a buoy pins its ring instead.
fn on_try_square(
    attempt: On<TryHuntSquare>,
    game: Single<(&mut HuntReview, &mut OpenHuntLesson)>,
    jobs: Res<JobRunner>,
    mut status: ResMut<StatusLine>,
) {
    let TryHuntSquare(square) = *attempt;
    let (mut review, mut lesson) = game.into_inner();
    *status = StatusLine::Empty;

    if lesson.position.buoy_distance(square).is_some() {
        lesson.use_pencil(square);
    } else if lesson.position.is_tried(square) {
        *status = StatusLine::Advice(say!("already-fired", square = square.numeric_label()));
    } else {
        let clues = lesson.lesson.clues.clone();
        review.verdict_job = Some(jobs.spawn_worker_task(SonarVerdictTask { clues, square }));
    }
}

/// Gives the lesson the verdict on a try, in the frame when its job finishes.
fn receive_verdict(mut commands: Commands, game: Single<(&mut HuntReview, &mut OpenHuntLesson)>) {
    let (mut review, mut lesson) = game.into_inner();
    let Some(verdict) = take_result(&mut review.verdict_job) else {
        return;
    };
    if lesson.is_answered {
        return;
    }

    lesson.record_try(verdict);
    // Two of Sail's sounds serve here: a rising one for a good square, and a falling one for a poor one.
    let sound = if lesson.is_answered {
        SoundCue::Cargo
    } else {
        SoundCue::Undo
    };
    commands.write_message(sound);
}

/// Puts the lesson's diagram on the board whenever the lesson changes.
fn show_lesson_diagram(
    mut commands: Commands,
    lesson: Single<&OpenHuntLesson, Changed<OpenHuntLesson>>,
    board: Single<Entity, With<MainBoard>>,
) {
    commands.entity(*board).insert(BoardDiagram(lesson.diagram()));
}
