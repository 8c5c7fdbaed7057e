//! The review of a finished Battle, which steps through one side's shots and shows the odds as they were before each.
//! A mistake is shown with the diagram of its reason instead.

mod buttons;
mod panels;
mod shot_graph;

use super::display::{afloat_ship_pieces, set_shot_marks, wreck_pieces};
use super::hints::set_cell_odds;
use super::review_session::{ReviewOpenedFrom, ReviewSession};
use crate::window::app::jobs::{AsyncValue, JobRunner};
use crate::window::app::launch::PendingScene;
use crate::window::app::states::{FrameSet, Mode, Screen};
use crate::window::board::cell::{
    AxisLabels, Board, BoardFocus, BoardPieces, CellOdds, CellOutline, HintMark, MainBoard, spawn_board,
};
use crate::window::board::diagram::BoardDiagram;
use crate::window::ui::art::square_centre;
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::analysis::review::ReviewedShot;
use dead_reckoning::play::StartScene;
use dead_reckoning::play::worker_tasks::AdmiralScoreTask;

/// Adds the review's page and buttons, and the systems that set up its board and keep it up to date.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((buttons::plugin, panels::plugin));
    app.add_systems(OnEnter(Mode::Review), (open_pending_review, set_up_review).chain());
    app.add_systems(
        Update,
        (poll_admiral_score, update_review_board)
            .in_set(FrameSet::UpdateDisplay)
            // Practice has the session too, and its board must not be given the answer.
            .run_if(in_state(Mode::Review))
            .run_if(resource_exists::<ReviewSession>),
    );
}

/// How many shots the Admiral needs to sink the fleet that the reviewed seat fired at, for the player to compare with.
///
/// It never gets a value if that fleet is not known.
#[derive(Component)]
struct AdmiralScore(AsyncValue<usize>);

/// On entering [`Mode::Review`] from Records or the command line, makes the [`ReviewSession`] for the pending scene.
///
/// A review that is opened from a game's ending has no pending scene, and has its session already.
fn open_pending_review(
    mut commands: Commands,
    mut pending_scene: ResMut<PendingScene>,
    mut screen_changes: MessageReader<StateTransitionEvent<Screen>>,
) {
    let previous_screen = screen_changes.read().last().and_then(|change| change.exited);
    let Some(StartScene::Review(battle, seat)) = pending_scene.take() else {
        return;
    };

    let opened_from = if previous_screen == Some(Screen::Records) {
        ReviewOpenedFrom::Records
    } else {
        ReviewOpenedFrom::CommandLine
    };
    commands.insert_resource(ReviewSession::new(*battle, opened_from, seat));
}

/// On entering [`Mode::Review`], spawns the board, and starts the jobs for the seat's shots and the Admiral's score.
fn set_up_review(mut commands: Commands, mut review: ResMut<ReviewSession>, jobs: Res<JobRunner>) {
    let seat = review.reviewed_seat;
    review.start_reviewing(seat, &jobs);

    let size = review.battle.state.battle.rules().fleet_rules.size;
    spawn_board(&mut commands, Mode::Review, size, AxisLabels::Letters).insert(MainBoard);

    let score_job = jobs.spawn_worker_task(AdmiralScoreTask(review.battle.review_input(seat)));
    let admiral_score = AdmiralScore(AsyncValue::from_job(score_job));
    commands.spawn((DespawnOnExit(Mode::Review), admiral_score));
}

/// Collects the Admiral's score when its job ends.
fn poll_admiral_score(mut admiral_score: Single<&mut AdmiralScore>) {
    admiral_score.0.poll();
}

/// Whenever the session changes, shows the position as it was before the selected shot, with the odds or a diagram.
fn update_review_board(
    mut commands: Commands,
    review: Res<ReviewSession>,
    board: Single<(Entity, &Board, &mut BoardPieces, &mut BoardFocus)>,
) {
    if !review.is_changed() {
        return;
    }
    let Some(reviewed) = review.current_shot() else { return };
    let (board_entity, board, mut pieces, mut focus) = board.into_inner();
    let snapshot = &reviewed.snapshot;
    let fired_at = reviewed.shot.square;

    set_shot_marks(&mut commands, board, &snapshot.intel);
    if let Some(mistake) = review.current_mistake() {
        board.remove_from_cells::<CellOdds>(&mut commands);
        board.remove_from_cells::<HintMark>(&mut commands);
        board.remove_from_cells::<CellOutline>(&mut commands);
        commands
            .entity(board_entity)
            .insert(BoardDiagram(mistake.comparison.diagram()));
    } else {
        commands.entity(board_entity).remove::<BoardDiagram>();
        show_odds_of_shot(&mut commands, board, reviewed);
    }

    let state = &review.battle.state;
    let owner = review.reviewed_seat.other();
    let mut ships = wreck_pieces(state, owner, &snapshot.intel);
    if review.shows_ships {
        for ship in afloat_ship_pieces(state, owner, &snapshot.intel) {
            ships.push(ship.tinted(theme::REVEALED_SHIP_TINT));
        }
    }
    pieces.set_if_neq(BoardPieces(ships));

    *focus = BoardFocus {
        highlighted_square: Some(fired_at),
        follow_point: Some(square_centre(fired_at)),
    };
}

/// Shows the odds and outlines the shot's square. The hint mark is on a likelier square, or on the same if there is none.
fn show_odds_of_shot(commands: &mut Commands, board: &Board, reviewed: &ReviewedShot) {
    let snapshot = &reviewed.snapshot;
    let fired_at = reviewed.shot.square;
    let best_square = reviewed.likelier.unwrap_or(fired_at);

    set_cell_odds(commands, board, &snapshot.intel, &snapshot.chance);
    board.set_on_cells(commands, |square| (square == best_square).then_some(HintMark));
    board.set_on_cells(commands, |square| {
        (square == fired_at).then_some(CellOutline(Color32::WHITE))
    });
}
