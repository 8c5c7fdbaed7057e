//! Practice, which puts a few mistakes of a reviewed Battle back on the board, for the player to choose a better square
//! and be told why it is better.

mod panels;

use super::aiming::parse_last_square;
use super::display::{set_shot_marks, wreck_pieces};
use super::review_navigation::LeaveReview;
use super::review_session::ReviewSession;
use crate::window::app::launch;
use crate::window::app::notices::StatusLine;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::{FrameSet, Mode};
use crate::window::board::cell::{
    AxisLabels, Board, BoardPieces, Cell, CellOutline, Crosshair, MainBoard, TargetMark, spawn_board,
};
use crate::window::board::diagram::BoardDiagram;
use crate::window::board::hud::{LessonButton, LessonButtonPressed};
use crate::window::board::pointing::{CellClicked, ClickKind};
use crate::window::board::targeting::{TargetSubmitted, Targeting};
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::analysis::review::retry::{MistakeRetry, RetryAttempt, RetryRating};
use dead_reckoning::rules::battle::VolleyError;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::teaching::battle::{ExplainedMistake, SecondTry, ShotComparison, explain_second_try};
use dead_reckoning::teaching::{Diagram, DiagramMark, MarkRole};

/// Adds the practice page, the observer that acts on the player's choices, and the systems of its board.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(panels::plugin);
    app.add_observer(on_practice_command);
    app.add_systems(OnEnter(Mode::Practice), set_up_practice);
    app.add_systems(
        Update,
        update_practice_board
            .in_set(FrameSet::UpdateDisplay)
            .run_if(resource_exists::<ReviewSession>),
    );
}

/// How far the player has got in practising the reviewed seat's mistakes.
#[derive(Component)]
struct PracticeSession {
    /// The mistakes to try again. They are chosen once, so a review that is still at work cannot change them.
    lessons: Vec<Lesson>,
    /// Which lesson is on the board, counting from 0.
    lesson_index: usize,
    /// How many lessons the player has solved at the first attempt.
    solved_first_try: usize,
    /// Whether practice was opened from the review, and so returns to it.
    is_from_review: bool,
}

/// One mistake that is tried again.
struct Lesson {
    mistake: ExplainedMistake,
    retry: MistakeRetry,
    /// The squares that have been tried, oldest first.
    attempts: Vec<ExplainedAttempt>,
    /// Whether a good square has been found, or the player has asked to see one.
    is_answered: bool,
}

/// A square that was tried, and why it is good or poor.
struct ExplainedAttempt {
    attempt: RetryAttempt,
    /// A good square is the `better` one of this, and a poor square the `played` one.
    comparison: ShotComparison,
}

/// What the player asks for in practice.
#[derive(Event, Clone, Copy)]
enum PracticeCommand {
    /// Rate this square as a replacement for the mistaken shot.
    TrySquare(Square),
    ShowAnswer,
    NextMistake,
    Leave,
}

impl PracticeSession {
    /// The lesson that is on the board. `None` if there are none.
    fn current_lesson(&self) -> Option<&Lesson> {
        self.lessons.get(self.lesson_index)
    }

    /// Rates and explains a square, and returns the sound for it. Any square that is not poor answers the lesson.
    fn try_square(&mut self, square: Square, review: &ReviewSession) -> Result<Option<SoundCue>, VolleyError> {
        let Some(lesson) = self.lessons.get_mut(self.lesson_index) else {
            return Ok(None);
        };
        if lesson.is_answered {
            return Ok(None);
        }
        let attempt = lesson.retry.rate_attempt(square)?;
        let shots = review.reviewed_shots(review.reviewed_seat);
        let Some(SecondTry::Good(comparison) | SecondTry::Poor(comparison)) =
            explain_second_try(shots, lesson.mistake.shot_index, square)
        else {
            return Ok(None);
        };

        lesson.is_answered = attempt.rating != RetryRating::Poor;
        if lesson.is_answered && lesson.attempts.is_empty() {
            self.solved_first_try += 1;
        }
        lesson.attempts.push(ExplainedAttempt { attempt, comparison });
        // Two of Sail's sounds serve here: a rising one for a good square, and a falling one for a poor one.
        Ok(Some(if lesson.is_answered {
            SoundCue::Cargo
        } else {
            SoundCue::Undo
        }))
    }

    fn show_answer(&mut self) {
        if let Some(lesson) = self.lessons.get_mut(self.lesson_index) {
            lesson.is_answered = true;
        }
    }

    fn go_to_next_lesson(&mut self) {
        if self.lesson_index + 1 < self.lessons.len() {
            self.lesson_index += 1;
        }
    }
}

impl Lesson {
    fn new(mistake: &ExplainedMistake, review: &ReviewSession) -> Option<Self> {
        let reviewed = review.reviewed_shots(review.reviewed_seat).get(mistake.shot_index)?;
        Some(Self {
            mistake: mistake.clone(),
            retry: MistakeRetry::from_shot(reviewed, &review.battle.state.battle)?,
            attempts: Vec::new(),
            is_answered: false,
        })
    }

    /// What the lesson teaches. It compares the mistake with the good square that the player found, if an idea
    /// explains that, and otherwise with the review's own choice.
    fn comparison(&self) -> &ShotComparison {
        match self.attempts.last() {
            Some(last) if last.attempt.rating != RetryRating::Poor && last.comparison.idea().is_some() => {
                &last.comparison
            }
            _ => &self.mistake.comparison,
        }
    }

    /// What is drawn on the board. No better square is in it until the lesson is answered.
    fn diagram(&self) -> Diagram {
        if self.is_answered {
            return self.comparison().diagram();
        }
        let mut diagram = match self.attempts.last() {
            Some(poor) => poor.comparison.diagram().without_role(MarkRole::Better),
            None => Diagram::default(),
        };
        diagram.marks.push(DiagramMark::Area {
            squares: vec![self.mistake.comparison.played.square],
            role: MarkRole::Played,
        });
        diagram
    }

    /// The colour of a square's outline: white for a good attempt, and orange for a poor one.
    fn outline_colour(&self, square: Square) -> Option<Color32> {
        let tried = self.attempts.iter().find(|tried| tried.attempt.square == square)?;
        match tried.attempt.rating {
            RetryRating::Poor => Some(theme::DANGER),
            RetryRating::Fair | RetryRating::Best => Some(Color32::WHITE),
        }
    }
}

/// On entering [`Mode::Practice`], spawns the board and the [`PracticeSession`].
fn set_up_practice(
    mut commands: Commands,
    review: Res<ReviewSession>,
    mut mode_changes: MessageReader<StateTransitionEvent<Mode>>,
) {
    let size = review.battle.state.battle.rules().fleet_rules.size;
    spawn_board(&mut commands, Mode::Practice, size, AxisLabels::Letters)
        .insert((MainBoard, Targeting::new(parse_last_square)))
        .observe(on_button_pressed)
        .observe(on_cell_clicked)
        .observe(on_target_submitted);

    let previous_mode = mode_changes.read().last().and_then(|change| change.exited);
    let mistakes = review.lessons(review.reviewed_seat);
    let practice = PracticeSession {
        lessons: mistakes
            .iter()
            .filter_map(|mistake| Lesson::new(mistake, &review))
            .collect(),
        lesson_index: 0,
        solved_first_try: 0,
        is_from_review: previous_mode == Some(Mode::Review),
    };
    commands.spawn((DespawnOnExit(Mode::Practice), practice));
}

fn on_button_pressed(pressed: On<LessonButtonPressed>, mut commands: Commands) {
    match pressed.button {
        LessonButton::ShowMe => commands.trigger(PracticeCommand::ShowAnswer),
        LessonButton::Next => commands.trigger(PracticeCommand::NextMistake),
        LessonButton::Leave => commands.trigger(PracticeCommand::Leave),
    }
}

/// Tries a square when a click on it is confirmed.
fn on_cell_clicked(click: On<CellClicked>, cells: Query<&Cell>, mut commands: Commands) {
    if click.kind == ClickKind::Confirmed
        && let Ok(cell) = cells.get(click.cell)
    {
        commands.trigger(PracticeCommand::TrySquare(cell.square));
    }
}

/// When Enter is pressed, tries the typed square, or the one under the crosshair if nothing was typed.
fn on_target_submitted(
    submitted: On<TargetSubmitted>,
    crosshair: Single<&Cell, With<Crosshair>>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let target = match &submitted.typed_text {
        Some(text) => text.parse::<Square>(),
        None => Ok(crosshair.square),
    };
    match target {
        Ok(square) => commands.trigger(PracticeCommand::TrySquare(square)),
        Err(error) => status.show_error(error),
    }
}

/// Carries out a [`PracticeCommand`].
fn on_practice_command(
    command: On<PracticeCommand>,
    mut practice: Single<&mut PracticeSession>,
    review: Res<ReviewSession>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    *status = StatusLine::Empty;
    match *command {
        PracticeCommand::TrySquare(square) => match practice.try_square(square, &review) {
            Ok(Some(sound)) => {
                commands.write_message(sound);
            }
            Ok(None) => {}
            Err(error) => status.show_error(error),
        },
        PracticeCommand::ShowAnswer => practice.show_answer(),
        PracticeCommand::NextMistake => practice.go_to_next_lesson(),
        PracticeCommand::Leave if practice.is_from_review => {
            commands.queue(|world: &mut World| launch::enter_mode(world, Mode::Review));
        }
        PracticeCommand::Leave => commands.trigger(LeaveReview),
    }
}

/// Whenever the session changes, shows the position as it was before the mistake, with the attempts so far.
fn update_practice_board(
    mut commands: Commands,
    review: Res<ReviewSession>,
    practice: Single<&PracticeSession, Changed<PracticeSession>>,
    board: Single<(Entity, &Board, &mut BoardPieces, &mut Targeting)>,
) {
    let Some(lesson) = practice.current_lesson() else {
        return;
    };
    let retry = &lesson.retry;
    let (board_entity, board, mut pieces, mut targeting) = board.into_inner();
    let snapshot = &retry.reviewed_shot.snapshot;

    set_shot_marks(&mut commands, board, &snapshot.intel);
    let wrecks = wreck_pieces(&review.battle.state, review.reviewed_seat.other(), &snapshot.intel);
    pieces.set_if_neq(BoardPieces(wrecks));
    board.set_on_cells(&mut commands, |square| {
        retry.other_salvo_squares.contains(&square).then_some(TargetMark)
    });
    board.set_on_cells(&mut commands, |square| lesson.outline_colour(square).map(CellOutline));
    commands.entity(board_entity).insert(BoardDiagram(lesson.diagram()));
    targeting.shows_crosshair = !lesson.is_answered;
}
