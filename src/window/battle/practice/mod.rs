//! Puts each mistake back on the board, for the player to choose again.

mod panels;

use super::aiming::parse_last_square;
use super::display::{set_shot_marks, wreck_pieces};
use super::hints::set_cell_odds;
use super::review_session::{LeaveReview, ReviewSession};
use crate::window::app::launch;
use crate::window::app::notices::StatusLine;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::{FrameSet, Mode};
use crate::window::board::cell::{
    AxisLabels, Board, BoardPieces, Cell, CellOdds, CellOutline, Crosshair, HintMark, MainBoard, TargetMark,
    spawn_board,
};
use crate::window::board::pointing::{CellClicked, ClickKind};
use crate::window::board::targeting::{TargetSubmitted, Targeting};
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::analysis::review::indexed_mistakes;
use dead_reckoning::analysis::review::retry::{MistakeRetry, RetryAttempt, RetryRating};
use dead_reckoning::rules::grid::Square;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(panels::plugin)
        .add_observer(on_practice_command)
        .add_systems(OnEnter(Mode::Practice), set_up_practice);
    app.add_systems(
        Update,
        update_practice_board
            .in_set(FrameSet::UpdateDisplay)
            .run_if(resource_exists::<ReviewSession>),
    );
}

#[derive(Component, Default)]
struct PracticeSession {
    /// Counts the mistakes from 0.
    mistake_index: usize,
    /// At this one, in order.
    attempts: Vec<RetryAttempt>,
    /// A good square has been found, or the player has asked to see one.
    is_answered: bool,
    /// The mistake that this visit began at.
    first_mistake_index: usize,
    solved_first_try: usize,
    is_from_review: bool,
}

#[derive(Event, Clone, Copy)]
enum PracticeCommand {
    TrySquare(Square),
    ShowAnswer,
    NextMistake,
    Leave,
}

impl PracticeSession {
    /// With the shot's place among its seat's.
    fn current_retry(&self, debrief: &ReviewSession) -> Option<(usize, MistakeRetry)> {
        let shots = debrief.reviewed_shots(debrief.reviewed_seat);
        let (place, _) = indexed_mistakes(shots).nth(self.mistake_index)?;
        Some((
            place,
            MistakeRetry::from_shot(&shots[place], &debrief.battle.state.battle)?,
        ))
    }
}

fn set_up_practice(
    mut commands: Commands,
    debrief: Res<ReviewSession>,
    mut rooms: MessageReader<StateTransitionEvent<Mode>>,
) {
    spawn_board(
        &mut commands,
        Mode::Practice,
        debrief.battle.state.battle.rules().fleet_rules.size,
        AxisLabels::Letters,
    )
    .insert((MainBoard, Targeting::new(parse_last_square)))
    .observe(on_cell_clicked)
    .observe(on_target_submitted);
    let is_from_review = rooms
        .read()
        .last()
        .is_some_and(|change| change.exited == Some(Mode::Review));
    // From the review it begins at the shot on show, if there is a mistake from there on.
    let first = indexed_mistakes(debrief.reviewed_shots(debrief.reviewed_seat))
        .position(|(shot, _)| is_from_review && shot >= debrief.selected_shot)
        .unwrap_or(0);
    commands.spawn((
        DespawnOnExit(Mode::Practice),
        PracticeSession {
            mistake_index: first,
            first_mistake_index: first,
            is_from_review,
            ..default()
        },
    ));
}

fn on_cell_clicked(click: On<CellClicked>, cells: Query<&Cell>, mut commands: Commands) {
    if let (Ok(cell), ClickKind::Confirmed) = (cells.get(click.cell), click.kind) {
        commands.trigger(PracticeCommand::TrySquare(cell.square));
    }
}

fn on_target_submitted(
    entered: On<TargetSubmitted>,
    sight: Single<&Cell, With<Crosshair>>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    match entered.typed_text.as_deref().map_or(Ok(sight.square), str::parse) {
        Ok(square) => commands.trigger(PracticeCommand::TrySquare(square)),
        Err(unreadable) => status.show_error(unreadable),
    }
}

fn on_practice_command(
    request: On<PracticeCommand>,
    mut practice: Single<&mut PracticeSession>,
    debrief: Res<ReviewSession>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    *status = StatusLine::Empty;
    let Some((_, retry)) = practice.current_retry(&debrief) else {
        return;
    };
    match *request {
        PracticeCommand::TrySquare(square) => match retry.rate_attempt(square) {
            Ok(attempt) => {
                practice.is_answered = attempt.rating != RetryRating::Poor;
                practice.solved_first_try += usize::from(practice.is_answered && practice.attempts.is_empty());
                practice.attempts.push(attempt);
                commands.write_message(if practice.is_answered {
                    SoundCue::Cargo
                } else {
                    SoundCue::Undo
                });
            }
            Err(refusal) => status.show_error(refusal),
        },
        PracticeCommand::ShowAnswer => practice.is_answered = true,
        PracticeCommand::NextMistake => {
            (practice.mistake_index, practice.attempts, practice.is_answered) =
                (practice.mistake_index + 1, Vec::new(), false)
        }
        PracticeCommand::Leave if practice.is_from_review => {
            commands.queue(|world: &mut World| launch::enter_mode(world, Mode::Review))
        }
        PracticeCommand::Leave => commands.trigger(LeaveReview),
    }
}

/// The odds are the answer, so they wait until it has been given.
fn update_practice_board(
    mut commands: Commands,
    debrief: Res<ReviewSession>,
    practice: Single<&PracticeSession, Changed<PracticeSession>>,
    board: Single<(&Board, &mut BoardPieces, &mut Targeting)>,
) {
    let (Some((_, retry)), (board, mut pieces, mut targeting)) = (practice.current_retry(&debrief), board.into_inner())
    else {
        return;
    };
    let (outlook, fired_at) = (&retry.reviewed_shot.outlook, retry.reviewed_shot.shot.square);
    set_shot_marks(&mut commands, board, &outlook.intel);
    pieces.set_if_neq(BoardPieces(wreck_pieces(
        &debrief.battle.state,
        debrief.reviewed_seat.other(),
        &outlook.intel,
    )));
    board.set_on_cells(&mut commands, |square| {
        retry.other_salvo_squares.contains(&square).then_some(TargetMark)
    });
    board.set_on_cells(&mut commands, |square| {
        match practice.attempts.iter().find(|attempt| attempt.square == square) {
            Some(attempt) if attempt.rating != RetryRating::Poor => Some(CellOutline(Color32::WHITE)),
            tried => (tried.is_some() || square == fired_at).then_some(CellOutline(theme::DANGER)),
        }
    });
    let is_best_found = practice
        .attempts
        .last()
        .is_some_and(|attempt| attempt.rating == RetryRating::Best);
    let answer = Some(retry.mistake.better).filter(|_| practice.is_answered && !is_best_found);
    board.set_on_cells(&mut commands, |square| (Some(square) == answer).then_some(HintMark));
    targeting.shows_crosshair = !practice.is_answered;
    if practice.is_answered {
        set_cell_odds(&mut commands, board, &outlook.intel, &outlook.chance);
    } else {
        board.remove_from_cells::<CellOdds>(&mut commands);
    }
    // That brings it into a zoomed view.
    answer
        .into_iter()
        .for_each(|answer| board.move_crosshair(answer, &mut commands));
}
