//! Puts the draft on a board of its size, with its best route or the place that is in the way.

use super::surveying::{self, Surveyor};
use super::{Workbench, is_editing, painting};
use crate::window::board::cell::{Board, Labels, MainBoard, Pieces, spawn_board};
use crate::window::board::dialogs::OwnPause;
use crate::window::board::targeting::Targeting;
use crate::window::sail::charting::{face, trail};
use crate::window::shell::states::{Room, Step};
use crate::window::ui::art::{Art, Piece};
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::rules::chart::Terrain;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fit_board, show_draft, show_survey).chain().in_set(Step::Show).run_if(is_editing));
}

/// A board cannot change its size, so a resized draft gets a new one.
fn fit_board(mut commands: Commands, bench: Res<Workbench>, boards: Query<(Entity, &Board)>) {
    let size = bench.editor.draft.terrain.size();
    if boards.iter().all(|(_, board)| board.cells.size() != size) {
        boards.iter().for_each(|(old, _)| commands.entity(old).despawn());
        let mut targeting = Targeting::new(|_| None);
        targeting.shows_sight = false;
        spawn_board(&mut commands, Room::Editor, size, Labels::Numbers)
            .insert((MainBoard, OwnPause, targeting))
            .observe(painting::confirm)
            .observe(painting::rub_out)
            .observe(surveying::toggle_route);
    }
}

fn show_draft(mut commands: Commands, bench: Res<Workbench>, board: Single<Ref<Board>>) {
    let terrain = &bench.editor.draft.terrain;
    if bench.is_changed() || board.is_added() {
        board.set(&mut commands, |square| face(terrain.size(), |square| terrain[square], square));
    }
}

fn show_survey(bench: Res<Workbench>, surveyor: Single<&Surveyor>, mut pieces: Single<&mut Pieces>) {
    let (terrain, survey) = (&bench.editor.draft.terrain, surveyor.survey.value.as_ref());
    // The survey may still be that of a larger draft.
    let survey =
        survey.filter(|survey| survey.route().chain(survey.place()).all(|square| terrain.size().contains(square)));
    let route =
        trail(survey.iter().filter(|_| surveyor.shows_route(&bench)).flat_map(|survey| survey.route()), theme::BRASS);
    let boats = terrain.find(Terrain::Start).map(|start| Piece::at(Art::Boat, start));
    let alarm = |place| [Art::Sight, Art::Ring].map(|art| Piece::at(art, place).tinted(theme::FIRE));
    let place = survey.and_then(|survey| survey.place()).into_iter().flat_map(alarm);
    pieces.set_if_neq(Pieces(route.into_iter().chain(boats).chain(place).collect()));
}
