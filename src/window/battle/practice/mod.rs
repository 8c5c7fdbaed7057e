//! Practice, which puts each mistake of a reviewed Battle back on the board for the player to choose a better square.

mod panels;

use super::aiming::parse_last_square;
use super::display::{set_shot_marks, wreck_pieces};
use super::hints::set_cell_odds;
use super::review_navigation::LeaveReview;
use super::review_session::ReviewSession;
use crate::window::app::launch;
use crate::window::app::notices::StatusLine;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::{FrameSet, Mode};
use crate::window::board::cell::{
    AxisLabels, Board, BoardPieces, Cell, CellOdds, CellOutline, Crosshair, MainBoard, TargetMark, spawn_board,
};
use crate::window::board::diagram::BoardDiagram;
use crate::window::board::hud::{LessonButton, LessonButtonPressed};
use crate::window::board::pointing::{CellClicked, ClickKind};
use crate::window::board::targeting::{TargetSubmitted, Targeting};
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::analysis::review::indexed_mistakes;
use dead_reckoning::analysis::review::retry::{MistakeRetry, RetryAttempt, RetryRating};
use dead_reckoning::rules::grid::Square;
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
#[derive(Component, Default)]
struct PracticeSession {
    /// Which mistake is on the board, counting from 0.
    mistake_index: usize,
    /// The squares that have been tried for this mistake, oldest first.
    attempts: Vec<RetryAttempt>,
    /// Whether a good square has been found for it, or the player has asked to see one.
    is_answered: bool,
    /// The index of the mistake that this session began at.
    first_mistake_index: usize,
    /// How many mistakes the player has solved at the first attempt.
    solved_first_try: usize,
    /// Whether practice was opened from the review, and so returns to it.
    is_from_review: bool,
}

/// The mistake that is on the board.
struct CurrentMistake {
    /// The index of its shot among the reviewed seat's shots.
    shot_index: usize,
    retry: MistakeRetry,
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
    /// The mistake at [`Self::mistake_index`], or `None` if the review has not found so many.
    fn current_mistake(&self, review: &ReviewSession) -> Option<CurrentMistake> {
        let shots = review.reviewed_shots(review.reviewed_seat);
        let (shot_index, _) = indexed_mistakes(shots).nth(self.mistake_index)?;
        let retry = MistakeRetry::from_shot(&shots[shot_index], &review.battle.state.battle)?;
        Some(CurrentMistake { shot_index, retry })
    }

    /// Adds an attempt at the current mistake. Any attempt that is not poor answers it.
    fn record_attempt(&mut self, attempt: RetryAttempt) {
        self.is_answered = attempt.rating != RetryRating::Poor;
        if self.is_answered && self.attempts.is_empty() {
            self.solved_first_try += 1;
        }
        self.attempts.push(attempt);
    }

    fn go_to_next_mistake(&mut self) {
        self.mistake_index += 1;
        self.attempts.clear();
        self.is_answered = false;
    }

    /// Whether to point out the best square: the mistake is answered, but not by finding a best square.
    fn reveals_best_square(&self) -> bool {
        let last_rating = self.attempts.last().map(|attempt| &attempt.rating);
        self.is_answered && last_rating != Some(&RetryRating::Best)
    }

    /// The colour of a square's outline: white for a good attempt, and orange for a poor one.
    fn outline_colour(&self, square: Square) -> Option<Color32> {
        match self.attempts.iter().find(|attempt| attempt.square == square) {
            Some(attempt) if attempt.rating == RetryRating::Poor => Some(theme::DANGER),
            Some(_) => Some(Color32::WHITE),
            None => None,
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
    let is_from_review = previous_mode == Some(Mode::Review);
    // From the review it begins at the first mistake from the selected shot on, if there is one.
    let first_mistake_index = if is_from_review {
        indexed_mistakes(review.reviewed_shots(review.reviewed_seat))
            .position(|(shot_index, _)| shot_index >= review.selected_shot)
            .unwrap_or(0)
    } else {
        0
    };

    let practice = PracticeSession {
        mistake_index: first_mistake_index,
        first_mistake_index,
        is_from_review,
        ..default()
    };
    commands.spawn((DespawnOnExit(Mode::Practice), practice));
}

fn on_button_pressed(pressed: On<LessonButtonPressed>, mut commands: Commands) {
    match pressed.button {
        // Each mistake can be tried from the start, so the page never has this button.
        LessonButton::TryIt => {}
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
    let Some(CurrentMistake { retry, .. }) = practice.current_mistake(&review) else {
        return;
    };

    match *command {
        PracticeCommand::TrySquare(square) => match retry.rate_attempt(square) {
            Ok(attempt) => {
                practice.record_attempt(attempt);
                // Two of Sail's sounds serve here: a rising one for a good square, and a falling one for a poor one.
                let sound = if practice.is_answered {
                    SoundCue::Cargo
                } else {
                    SoundCue::Undo
                };
                commands.write_message(sound);
            }
            Err(error) => status.show_error(error),
        },
        PracticeCommand::ShowAnswer => practice.is_answered = true,
        PracticeCommand::NextMistake => practice.go_to_next_mistake(),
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
    let Some(CurrentMistake { retry, .. }) = practice.current_mistake(&review) else {
        return;
    };
    let (board_entity, board, mut pieces, mut targeting) = board.into_inner();
    let snapshot = &retry.reviewed_shot.outlook;
    let mistaken_square = retry.reviewed_shot.shot.square;

    set_shot_marks(&mut commands, board, &snapshot.intel);
    let wrecks = wreck_pieces(&review.battle.state, review.reviewed_seat.other(), &snapshot.intel);
    pieces.set_if_neq(BoardPieces(wrecks));
    board.set_on_cells(&mut commands, |square| {
        retry.other_salvo_squares.contains(&square).then_some(TargetMark)
    });
    board.set_on_cells(&mut commands, |square| practice.outline_colour(square).map(CellOutline));

    let revealed_square = practice.reveals_best_square().then_some(retry.mistake.better);
    let mark = |square, role| DiagramMark::Area {
        squares: vec![square],
        role,
    };
    let mut marks = vec![mark(mistaken_square, MarkRole::Played)];
    marks.extend(revealed_square.map(|square| mark(square, MarkRole::Better)));
    commands.entity(board_entity).insert(BoardDiagram(Diagram { marks }));

    targeting.shows_crosshair = !practice.is_answered;
    // The odds would give the answer away, so they wait until it has been found or asked for.
    if practice.is_answered {
        set_cell_odds(&mut commands, board, &snapshot.intel, &snapshot.chance);
    } else {
        board.remove_from_cells::<CellOdds>(&mut commands);
    }
    // A zoomed view follows the crosshair, even while that is not drawn.
    if let Some(square) = revealed_square {
        board.move_crosshair(square, &mut commands);
    }
}
