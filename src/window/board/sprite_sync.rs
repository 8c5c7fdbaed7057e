//! Sprites follow the components of cells and the pieces on boards.

use super::cell::{
    Board, BoardPieces, Cell, CellHovered, CellOdds, CellOutline, CellPencilMark, Crosshair, HintMark, TargetMark,
};
use super::targeting::Targeting;
use crate::window::app::states::FrameSet;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::sketch::{SonarRings, SquareAppearance, SquareContent, WaterShade};
use crate::window::ui::theme;
use bevy::ecs::query::QueryData;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            update_cell_appearance,
            sync_cell_sprites,
            respawn_pieces,
            sync_piece_sprites,
        )
            .chain()
            .in_set(FrameSet::SyncSprites),
    );
}

/// What a sprite shows. `images.rs` supplies the image, at its board's size of square.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub struct SpriteArt {
    pub art: Art,
    pub board: Entity,
}

/// From a place in squares and a clockwise angle to a transform within a board, where y runs up.
pub fn board_transform(centre: Vec2, angle: f32, depth: f32) -> Transform {
    Transform::from_xyz(centre.x, -centre.y, depth).with_rotation(Quat::from_rotation_z(-angle))
}

#[derive(QueryData)]
struct CellComponents {
    face: Option<&'static SquareContent>,
    shade: Option<&'static WaterShade>,
    odds: Option<&'static CellOdds>,
    outline: Option<&'static CellOutline>,
    pencil_mark: Option<&'static CellPencilMark>,
    rings: Option<&'static SonarRings>,
    is_hovered: Has<CellHovered>,
    has_crosshair: Has<Crosshair>,
    is_marked: Has<TargetMark>,
    is_hinted: Has<HintMark>,
}

fn update_cell_appearance(
    mut cells: Query<(CellComponents, &ChildOf, &mut SquareAppearance)>,
    boards: Query<&Targeting>,
) {
    for (cell, board, mut look) in &mut cells {
        let is_aiming = boards
            .get(board.parent())
            .is_ok_and(|targeting| targeting.shows_crosshair);
        let heat = cell
            .odds
            .map(|&CellOdds { percent, heat: warmth }| WaterShade::Heat { percent, heat: warmth });
        look.set_if_neq(SquareAppearance {
            content: cell.face.copied(),
            shade: heat
                .or(cell.shade.copied())
                .or(((cell.is_hovered || cell.has_crosshair) && is_aiming).then_some(WaterShade::Hovered))
                .unwrap_or_default(),
            outline: (cell.has_crosshair && is_aiming)
                .then_some(theme::BRASS)
                .or(cell.outline.map(|outline| outline.0)),
            is_aimed_at: cell.is_marked,
            is_hinted: cell.is_hinted,
            pencil_mark: cell.pencil_mark.map(|note| note.0),
            rings: cell.rings.copied().unwrap_or_default(),
        });
    }
}

fn sync_cell_sprites(
    mut commands: Commands,
    boards: Query<(Entity, &Board)>,
    mut cells: Query<(&Cell, &SquareAppearance, &mut Sprite), Changed<SquareAppearance>>,
) {
    for (entity, board) in &boards {
        for (_, &cell) in board.cells.iter() {
            let Ok((&Cell { square }, look, mut sprite)) = cells.get_mut(cell) else {
                continue;
            };
            sprite.color = theme::sea_tint(theme::sea_colour(board.cells.size(), square, look.shade));
            commands.entity(cell).despawn_related::<Children>();
            for BoardPiece { art, angle, tint, .. } in look.pieces(square) {
                let sprite = Sprite {
                    color: theme::to_bevy_colour(tint),
                    ..default()
                };
                let place = board_transform(Vec2::ZERO, angle, art.depth() - Art::sea(square).depth());
                commands.spawn((SpriteArt { art, board: entity }, sprite, place, ChildOf(cell)));
            }
        }
    }
}

/// A piece that stands for one of its board's [`BoardPieces`].
#[derive(Component)]
struct SpawnedPiece;

fn respawn_pieces(
    mut commands: Commands,
    boards: Query<(Entity, &BoardPieces), Changed<BoardPieces>>,
    laid: Query<(Entity, &ChildOf), With<SpawnedPiece>>,
) {
    for (board, pieces) in &boards {
        laid.iter()
            .filter(|(_, child_of)| child_of.parent() == board)
            .for_each(|(piece, _)| commands.entity(piece).despawn());
        pieces
            .0
            .iter()
            .for_each(|&piece| _ = commands.spawn((SpawnedPiece, piece, ChildOf(board))));
    }
}

fn sync_piece_sprites(mut commands: Commands, pieces: Query<(Entity, &BoardPiece, &ChildOf), Changed<BoardPiece>>) {
    for (entity, piece, board) in &pieces {
        // A piece that can be seen through is a preview, and must show over the ship that it would hit.
        let depth = piece.art.depth() + if piece.tint.is_opaque() { 0.0 } else { 0.5 };
        let sprite = Sprite {
            color: theme::to_bevy_colour(piece.tint),
            ..default()
        };
        commands.entity(entity).insert((
            sprite,
            SpriteArt {
                art: piece.art,
                board: board.parent(),
            },
            board_transform(piece.centre, piece.angle, depth),
        ));
    }
}
