//! Sprites follow the components of cells and the pieces on boards.

use super::cell::{Board, Cell, Hinted, Hovered, Marked, Odds, Outline, Pencilled, Pieces, Sight};
use super::targeting::Targeting;
use crate::window::shell::states::Step;
use crate::window::ui::art::{Art, Piece};
use crate::window::ui::sketch::{Face, Look, Rings, Shade};
use crate::window::ui::theme;
use bevy::ecs::query::QueryData;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (work_out_looks, dress_cells, lay_pieces, dress_pieces).chain().in_set(Step::Dress));
}

/// What a sprite shows. `images.rs` supplies the image, at its board's size of square.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub struct Picture {
    pub art: Art,
    pub board: Entity,
}

/// From a place in squares and a clockwise angle to a transform within a board, where y runs up.
pub fn place(centre: Vec2, angle: f32, depth: f32) -> Transform {
    Transform::from_xyz(centre.x, -centre.y, depth).with_rotation(Quat::from_rotation_z(-angle))
}

#[derive(QueryData)]
struct OnCell {
    face: Option<&'static Face>,
    shade: Option<&'static Shade>,
    odds: Option<&'static Odds>,
    outline: Option<&'static Outline>,
    note: Option<&'static Pencilled>,
    rings: Option<&'static Rings>,
    is_hovered: Has<Hovered>,
    has_sight: Has<Sight>,
    is_marked: Has<Marked>,
    is_hinted: Has<Hinted>,
}

fn work_out_looks(mut cells: Query<(OnCell, &ChildOf, &mut Look)>, boards: Query<&Targeting>) {
    for (cell, board, mut look) in &mut cells {
        let is_aiming = boards.get(board.parent()).is_ok_and(|targeting| targeting.shows_sight);
        let heat = cell.odds.map(|&Odds { percent, warmth }| Shade::Heat { percent, warmth });
        look.set_if_neq(Look {
            face: cell.face.copied(),
            shade: heat
                .or(cell.shade.copied())
                .or(((cell.is_hovered || cell.has_sight) && is_aiming).then_some(Shade::Hovered))
                .unwrap_or_default(),
            outline: (cell.has_sight && is_aiming).then_some(theme::BRASS).or(cell.outline.map(|outline| outline.0)),
            is_aimed_at: cell.is_marked,
            is_hinted: cell.is_hinted,
            note: cell.note.map(|note| note.0),
            rings: cell.rings.copied().unwrap_or_default(),
        });
    }
}

fn dress_cells(
    mut commands: Commands,
    boards: Query<(Entity, &Board)>,
    mut cells: Query<(&Cell, &Look, &mut Sprite), Changed<Look>>,
) {
    for (entity, board) in &boards {
        for (_, &cell) in board.cells.iter() {
            let Ok((&Cell { square }, look, mut sprite)) = cells.get_mut(cell) else { continue };
            sprite.color = theme::sea_tint(theme::sea(board.cells.size(), square, look.shade));
            commands.entity(cell).despawn_related::<Children>();
            for Piece { art, angle, tint, .. } in look.pieces(square) {
                let sprite = Sprite { color: theme::colour(tint), ..default() };
                let place = place(Vec2::ZERO, angle, art.depth() - Art::sea(square).depth());
                commands.spawn((Picture { art, board: entity }, sprite, place, ChildOf(cell)));
            }
        }
    }
}

/// A piece that stands for one of its board's [`Pieces`].
#[derive(Component)]
struct Listed;

fn lay_pieces(
    mut commands: Commands,
    boards: Query<(Entity, &Pieces), Changed<Pieces>>,
    laid: Query<(Entity, &ChildOf), With<Listed>>,
) {
    for (board, pieces) in &boards {
        laid.iter()
            .filter(|(_, child_of)| child_of.parent() == board)
            .for_each(|(piece, _)| commands.entity(piece).despawn());
        pieces.0.iter().for_each(|&piece| _ = commands.spawn((Listed, piece, ChildOf(board))));
    }
}

fn dress_pieces(mut commands: Commands, pieces: Query<(Entity, &Piece, &ChildOf), Changed<Piece>>) {
    for (entity, piece, board) in &pieces {
        // A piece that can be seen through is a preview, and must show over the ship that it would hit.
        let depth = piece.art.depth() + if piece.tint.is_opaque() { 0.0 } else { 0.5 };
        let sprite = Sprite { color: theme::colour(piece.tint), ..default() };
        commands.entity(entity).insert((
            sprite,
            Picture { art: piece.art, board: board.parent() },
            place(piece.centre, piece.angle, depth),
        ));
    }
}
