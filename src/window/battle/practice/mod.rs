//! Puts each mistake back on the board, for the player to choose again.

mod panels;

use super::aiming::last_square;
use super::coach::lay_odds;
use super::debrief::{Debrief, LeaveReview};
use super::display::{lay_marks, wrecks};
use crate::window::board::cell::{
    Board, Cell, Hinted, Labels, MainBoard, Marked, Odds, Outline, Pieces, Sight, spawn_board,
};
use crate::window::board::pointing::{CellClicked, Click};
use crate::window::board::targeting::{Entered, Targeting};
use crate::window::shell::launch;
use crate::window::shell::notices::Status;
use crate::window::shell::sound::Cue;
use crate::window::shell::states::{Room, Step};
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::analysis::review::mistakes;
use dead_reckoning::analysis::review::retry::{Attempt, Merit, Retry};
use dead_reckoning::rules::grid::Square;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(panels::plugin).add_observer(obey).add_systems(OnEnter(Room::Practice), set_up_practice);
    app.add_systems(Update, show_position.in_set(Step::Show).run_if(resource_exists::<Debrief>));
}

#[derive(Component, Default)]
struct Practice {
    /// Counts the mistakes from 0.
    place: usize,
    /// At this one, in order.
    attempts: Vec<Attempt>,
    /// A good square has been found, or the player has asked to see one.
    is_answered: bool,
    /// The mistake that this visit began at.
    first: usize,
    mended_at_once: usize,
    is_from_review: bool,
}

#[derive(Event, Clone, Copy)]
enum Request {
    Try(Square),
    ShowAnswer,
    Next,
    Leave,
}

impl Practice {
    /// With the shot's place among its seat's.
    fn retry(&self, debrief: &Debrief) -> Option<(usize, Retry)> {
        let shots = debrief.shots(debrief.seat);
        let (place, _) = mistakes(shots).nth(self.place)?;
        Some((place, Retry::of(&shots[place], &debrief.battle.state.battle)?))
    }
}

fn set_up_practice(
    mut commands: Commands,
    debrief: Res<Debrief>,
    mut rooms: MessageReader<StateTransitionEvent<Room>>,
) {
    spawn_board(&mut commands, Room::Practice, debrief.battle.state.battle.rules().waters.size, Labels::Letters)
        .insert((MainBoard, Targeting::new(last_square)))
        .observe(try_clicked_cell)
        .observe(try_entered_square);
    let is_from_review = rooms.read().last().is_some_and(|change| change.exited == Some(Room::Review));
    // From the review it begins at the shot on show, if there is a mistake from there on.
    let first = mistakes(debrief.shots(debrief.seat))
        .position(|(shot, _)| is_from_review && shot >= debrief.cursor)
        .unwrap_or(0);
    commands.spawn((DespawnOnExit(Room::Practice), Practice { place: first, first, is_from_review, ..default() }));
}

fn try_clicked_cell(click: On<CellClicked>, cells: Query<&Cell>, mut commands: Commands) {
    if let (Ok(cell), Click::Meant) = (cells.get(click.cell), click.kind) {
        commands.trigger(Request::Try(cell.square));
    }
}

fn try_entered_square(
    entered: On<Entered>,
    sight: Single<&Cell, With<Sight>>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    match entered.typed.as_deref().map_or(Ok(sight.square), str::parse) {
        Ok(square) => commands.trigger(Request::Try(square)),
        Err(unreadable) => status.refuse(unreadable),
    }
}

fn obey(
    request: On<Request>,
    mut practice: Single<&mut Practice>,
    debrief: Res<Debrief>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    *status = Status::Quiet;
    let Some((_, retry)) = practice.retry(&debrief) else { return };
    match *request {
        Request::Try(square) => match retry.judge(square) {
            Ok(attempt) => {
                practice.is_answered = attempt.merit != Merit::Poor;
                practice.mended_at_once += usize::from(practice.is_answered && practice.attempts.is_empty());
                practice.attempts.push(attempt);
                commands.write_message(if practice.is_answered { Cue::Cargo } else { Cue::Undo });
            }
            Err(refusal) => status.refuse(refusal),
        },
        Request::ShowAnswer => practice.is_answered = true,
        Request::Next => {
            (practice.place, practice.attempts, practice.is_answered) = (practice.place + 1, Vec::new(), false)
        }
        Request::Leave if practice.is_from_review => {
            commands.queue(|world: &mut World| launch::enter(world, Room::Review))
        }
        Request::Leave => commands.trigger(LeaveReview),
    }
}

/// The odds are the answer, so they wait until it has been given.
fn show_position(
    mut commands: Commands,
    debrief: Res<Debrief>,
    practice: Single<&Practice, Changed<Practice>>,
    board: Single<(&Board, &mut Pieces, &mut Targeting)>,
) {
    let (Some((_, retry)), (board, mut pieces, mut targeting)) = (practice.retry(&debrief), board.into_inner()) else {
        return;
    };
    let (outlook, fired_at) = (&retry.reviewed.outlook, retry.reviewed.shot.square);
    lay_marks(&mut commands, board, &outlook.intel);
    pieces.set_if_neq(Pieces(wrecks(&debrief.battle.state, debrief.seat.other(), &outlook.intel)));
    board.set(&mut commands, |square| retry.kept.contains(&square).then_some(Marked));
    board.set(&mut commands, |square| match practice.attempts.iter().find(|attempt| attempt.square == square) {
        Some(attempt) if attempt.merit != Merit::Poor => Some(Outline(Color32::WHITE)),
        tried => (tried.is_some() || square == fired_at).then_some(Outline(theme::FIRE)),
    });
    let is_best_found = practice.attempts.last().is_some_and(|attempt| attempt.merit == Merit::Best);
    let answer = Some(retry.mistake.better).filter(|_| practice.is_answered && !is_best_found);
    board.set(&mut commands, |square| (Some(square) == answer).then_some(Hinted));
    targeting.shows_sight = !practice.is_answered;
    if practice.is_answered {
        lay_odds(&mut commands, board, &outlook.intel, &outlook.chance);
    } else {
        board.clear::<Odds>(&mut commands);
    }
    // That brings it into a zoomed view.
    answer.into_iter().for_each(|answer| board.aim_at(answer, &mut commands));
}
