//! Puts the draft on a board of its size, with its best route or the place that is in the way.

use super::draft_check::{self, DraftChecker};
use super::{EditorSession, is_editing, painting};
use crate::window::app::states::{FrameSet, Mode};
use crate::window::board::cell::{AxisLabels, Board, BoardPieces, MainBoard, spawn_board};
use crate::window::board::dialogs::CustomPauseDialog;
use crate::window::board::targeting::Targeting;
use crate::window::sail::appearance::{terrain_face, trail_pieces};
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::rules::chart::Terrain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (respawn_board_if_resized, update_draft_cells, update_route_and_markers)
            .chain()
            .in_set(FrameSet::UpdateDisplay)
            .run_if(is_editing),
    );
}

/// A board cannot change its size, so a resized draft gets a new one.
fn respawn_board_if_resized(mut commands: Commands, bench: Res<EditorSession>, boards: Query<(Entity, &Board)>) {
    let size = bench.editor.draft.terrain.size();
    if boards.iter().all(|(_, board)| board.cells.size() != size) {
        boards.iter().for_each(|(old, _)| commands.entity(old).despawn());
        let mut targeting = Targeting::new(|_| None);
        targeting.shows_crosshair = false;
        spawn_board(&mut commands, Mode::Editor, size, AxisLabels::Numbers)
            .insert((MainBoard, CustomPauseDialog, targeting))
            .observe(painting::on_target_submitted)
            .observe(painting::on_pencil_used)
            .observe(draft_check::on_use_help);
    }
}

fn update_draft_cells(mut commands: Commands, bench: Res<EditorSession>, board: Single<Ref<Board>>) {
    let terrain = &bench.editor.draft.terrain;
    if bench.is_changed() || board.is_added() {
        board.set_on_cells(&mut commands, |square| {
            terrain_face(terrain.size(), |square| terrain[square], square)
        });
    }
}

fn update_route_and_markers(
    bench: Res<EditorSession>,
    surveyor: Single<&DraftChecker>,
    mut pieces: Single<&mut BoardPieces>,
) {
    let (terrain, survey) = (&bench.editor.draft.terrain, surveyor.result.value.as_ref());
    // The survey may still be that of a larger draft.
    let survey = survey.filter(|survey| {
        survey
            .route()
            .chain(survey.problem_square())
            .all(|square| terrain.size().contains(square))
    });
    let route = trail_pieces(
        survey
            .iter()
            .filter(|_| surveyor.shows_route(&bench))
            .flat_map(|survey| survey.route()),
        theme::BRASS,
    );
    let boats = terrain
        .squares_with(Terrain::Start)
        .map(|start| BoardPiece::at(Art::Boat, start));
    let alarm = |place| [Art::Crosshair, Art::Ripple].map(|art| BoardPiece::at(art, place).tinted(theme::DANGER));
    let place = survey
        .and_then(|survey| survey.problem_square())
        .into_iter()
        .flat_map(alarm);
    pieces.set_if_neq(BoardPieces(route.into_iter().chain(boats).chain(place).collect()));
}
