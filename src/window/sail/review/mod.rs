//! The review of a voyage that was won over par, which brings back a few of its mistakes to be tried again.
//!
//! It is shown on the voyage's own board. While it is open, the displayed state is the position before a mistake, and
//! steering tries a move in that position. The game itself does not change.

mod explanation;
mod panels;

use super::movement::GiveSailOrder;
use super::{CurrentSail, PointedHeading};
use crate::window::app::jobs::Job;
use crate::window::app::notices::StatusLine;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::{AnimationQueue, AnimationStep};
use crate::window::board::cell::{Board, CellHovered, MainBoard};
use crate::window::board::diagram::BoardDiagram;
use crate::window::board::hud::{LessonButton, LessonButtonPressed};
use crate::window::input::InputDevice;
use bevy::prelude::*;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::sail::{Sail, SailOrder};
use dead_reckoning::state::SailState;
use dead_reckoning::teaching::sail::{SailLesson, SailReview};
use explanation::LessonExplanation;

/// Adds the review's page, its observers, and the systems that open it and draw on its board.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(panels::plugin);
    app.add_observer(on_open_lesson).add_observer(on_try_move);
    app.add_systems(Update, open_finished_review.in_set(FrameSet::ApplyMoves));
    app.add_systems(Update, update_diagram.in_set(FrameSet::UpdateDisplay));
}

/// The job that is reviewing the voyage. It is on the entity of [`CurrentSail`] until it has finished.
#[derive(Component)]
pub struct SailReviewJob(pub Job<SailReview>);

/// The lesson that is on screen. It is on the entity of [`CurrentSail`] while the review is open.
#[derive(Component)]
pub struct OpenSailLesson {
    review: SailReview,
    /// An index into the review's lessons, which is always in range.
    index: usize,
    /// The voyage just before the mistake.
    position: Sail,
    progress: LessonProgress,
}

/// How far the player has got with one lesson.
#[derive(Clone, Copy, PartialEq)]
enum LessonProgress {
    Untried,
    /// The latest try was this move, which is a mistake too.
    Failed(Heading),
    /// The player has found this move, which is on a shortest route.
    Solved(Heading),
    /// The player has asked for the answer.
    Shown,
}

/// The event that shows one lesson of a review, or the voyage's ending if there is no such lesson.
#[derive(Event)]
struct OpenLesson {
    review: SailReview,
    index: usize,
}

impl OpenSailLesson {
    /// The position in which a move can be tried. `None` once the lesson has been answered.
    pub fn position_to_try(&self) -> Option<&Sail> {
        match self.progress {
            LessonProgress::Untried | LessonProgress::Failed(_) => Some(&self.position),
            LessonProgress::Solved(_) | LessonProgress::Shown => None,
        }
    }

    fn lesson(&self) -> &SailLesson {
        &self.review.lessons[self.index]
    }

    fn explanation(&self) -> LessonExplanation {
        LessonExplanation::new(self.lesson(), &self.position, self.progress)
    }
}

/// Opens the first lesson, in the frame when the job finishes.
fn open_finished_review(mut commands: Commands, game: Single<(Entity, &SailReviewJob)>) {
    let (entity, SailReviewJob(job)) = *game;
    if let Some(review) = job.poll() {
        commands.entity(entity).remove::<SailReviewJob>();
        commands.trigger(OpenLesson { review, index: 0 });
    }
}

/// Displays the lesson's position, or the finished voyage again.
fn on_open_lesson(
    event: On<OpenLesson>,
    game: Single<(
        Entity,
        &CurrentSail,
        &mut AnimationQueue<SailState>,
        &mut PointedHeading,
    )>,
    board: Single<Entity, With<MainBoard>>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (entity, game, mut animations, mut pointed_heading) = game.into_inner();
    *status = StatusLine::Empty;
    pointed_heading.0 = None;

    let mut state = game.state().clone();
    if let Some(lesson) = event.review.lessons.get(event.index) {
        state.sail = lesson.position(&state.sail);
        commands.entity(entity).insert(OpenSailLesson {
            review: event.review.clone(),
            index: event.index,
            position: state.sail.clone(),
            progress: LessonProgress::Untried,
        });
    } else {
        commands.entity(entity).remove::<OpenSailLesson>();
        commands.entity(*board).remove::<BoardDiagram>();
    }
    animations.push(AnimationStep::instant(state));
}

/// Acts on the buttons of the lesson's page.
pub(super) fn on_lesson_button_pressed(
    pressed: On<LessonButtonPressed>,
    game: Single<(&mut OpenSailLesson, &mut PointedHeading)>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (mut open_lesson, mut pointed_heading) = game.into_inner();
    *status = StatusLine::Empty;
    pointed_heading.0 = None;

    let review = open_lesson.review.clone();
    match pressed.button {
        LessonButton::ShowMe => open_lesson.progress = LessonProgress::Shown,
        LessonButton::Next => {
            let index = open_lesson.index + 1;
            commands.trigger(OpenLesson { review, index });
        }
        LessonButton::Leave => {
            let index = review.lessons.len();
            commands.trigger(OpenLesson { review, index });
        }
    }
}

/// Judges a move that is steered during a lesson. The ship stays where it is, and any other order is ignored.
fn on_try_move(
    order: On<GiveSailOrder>,
    game: Single<(&mut OpenSailLesson, &mut PointedHeading)>,
    board: Single<&Board>,
    device: Res<InputDevice>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (mut open_lesson, mut pointed_heading) = game.into_inner();
    let SailOrder::Steer(heading) = order.0 else {
        return;
    };
    if open_lesson.position_to_try().is_none() {
        return;
    }

    *status = StatusLine::Empty;
    pointed_heading.0 = None;
    if *device == InputDevice::Touch {
        board.remove_from_cells::<CellHovered>(&mut commands);
    }

    if open_lesson.lesson().judge(heading).is_best() {
        open_lesson.progress = LessonProgress::Solved(heading);
        commands.write_message(SoundCue::Cargo);
    } else {
        open_lesson.progress = LessonProgress::Failed(heading);
        commands.write_message(SoundCue::Undo);
    }
}

/// Draws the lesson's routes on the chart, whenever the lesson changes.
fn update_diagram(
    mut commands: Commands,
    open_lesson: Single<&OpenSailLesson, Changed<OpenSailLesson>>,
    board: Single<Entity, With<MainBoard>>,
) {
    let diagram = open_lesson.explanation().diagram;
    commands.entity(*board).insert(BoardDiagram(diagram));
}
