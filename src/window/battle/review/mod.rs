//! The review's room: one side's shots, one at a time, with the odds as they stood.

mod panels;
mod shot_graph;

use super::display::{afloat_ship_pieces, set_shot_marks, wreck_pieces};
use super::hints::set_cell_odds;
use super::review_session::{ReviewOpenedFrom, ReviewSession};
use crate::window::app::jobs::{AsyncValue, JobRunner};
use crate::window::app::launch::PendingScene;
use crate::window::app::states::{FrameSet, Mode, Screen};
use crate::window::board::cell::{
    AxisLabels, Board, BoardFocus, BoardPieces, CellOutline, HintMark, MainBoard, spawn_board,
};
use crate::window::ui::art::square_centre;
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::analysis::review::ReviewedShot;
use dead_reckoning::play::StartScene;
use dead_reckoning::play::worker_tasks::AdmiralScoreTask;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(panels::plugin)
        .add_systems(OnEnter(Mode::Review), (open_pending_review, set_up_review).chain());
    app.add_systems(
        Update,
        (poll_admiral_score, update_review_board)
            .in_set(FrameSet::UpdateDisplay)
            .run_if(resource_exists::<ReviewSession>),
    );
}

/// The shots that the Admiral needs against the same fleet.
#[derive(Component)]
struct AdmiralScore(AsyncValue<usize>);

impl ReviewSession {
    fn current_shot(&self) -> Option<&ReviewedShot> {
        self.reviewed_shots(self.reviewed_seat).get(self.selected_shot)
    }

    /// The first after the cursor, wrapping round.
    fn next_mistake(&self) -> Option<usize> {
        let shots = self.reviewed_shots(self.reviewed_seat);
        (1..=shots.len())
            .map(|step| (self.selected_shot + step) % shots.len())
            .find(|&place| shots[place].mistake.is_some())
    }
}

/// A review that is opened from an ending has its [`ReviewSession`] already.
fn open_pending_review(
    mut commands: Commands,
    mut arrival: ResMut<PendingScene>,
    mut screens: MessageReader<StateTransitionEvent<Screen>>,
) {
    let is_from_records = screens
        .read()
        .last()
        .is_some_and(|change| change.exited == Some(Screen::Records));
    if let Some(StartScene::Review(battle, seat)) = arrival.take() {
        commands.insert_resource(ReviewSession::new(
            *battle,
            if is_from_records {
                ReviewOpenedFrom::Records
            } else {
                ReviewOpenedFrom::CommandLine
            },
            seat,
        ));
    }
}

fn set_up_review(mut commands: Commands, mut debrief: ResMut<ReviewSession>, jobs: Res<JobRunner>) {
    let seat = debrief.reviewed_seat;
    debrief.start_reviewing(seat, &jobs);
    spawn_board(
        &mut commands,
        Mode::Review,
        debrief.battle.state.battle.rules().fleet_rules.size,
        AxisLabels::Letters,
    )
    .insert(MainBoard);
    let yardstick = AdmiralScore(AsyncValue::from_job(
        jobs.spawn_worker_task(AdmiralScoreTask(debrief.battle.review_input(seat))),
    ));
    commands.spawn((DespawnOnExit(Mode::Review), yardstick));
}

fn poll_admiral_score(mut yardstick: Single<&mut AdmiralScore>) {
    yardstick.0.poll();
}

fn update_review_board(
    mut commands: Commands,
    debrief: Res<ReviewSession>,
    board: Single<(&Board, &mut BoardPieces, &mut BoardFocus)>,
) {
    let Some(reviewed) = debrief.current_shot().filter(|_| debrief.is_changed()) else {
        return;
    };
    let (board, mut pieces, mut focus) = board.into_inner();
    let (outlook, fired_at) = (&reviewed.outlook, reviewed.shot.square);
    let (state, owner) = (&debrief.battle.state, debrief.reviewed_seat.other());
    set_shot_marks(&mut commands, board, &outlook.intel);
    set_cell_odds(&mut commands, board, &outlook.intel, &outlook.chance);
    board.set_on_cells(&mut commands, |square| {
        (square == reviewed.likelier.unwrap_or(fired_at)).then_some(HintMark)
    });
    let colour = if reviewed.mistake.is_some() {
        theme::DANGER
    } else {
        Color32::WHITE
    };
    board.set_on_cells(&mut commands, |square| {
        (square == fired_at).then_some(CellOutline(colour))
    });
    let hidden = afloat_ship_pieces(state, owner, &outlook.intel)
        .into_iter()
        .filter(|_| debrief.shows_ships)
        .map(|ship| ship.tinted(theme::REVEALED_SHIP_TINT));
    pieces.set_if_neq(BoardPieces(
        wreck_pieces(state, owner, &outlook.intel)
            .into_iter()
            .chain(hidden)
            .collect(),
    ));
    *focus = BoardFocus {
        highlighted_square: Some(fired_at),
        follow_point: Some(square_centre(fired_at)),
    };
}
