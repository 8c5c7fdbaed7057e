//! Makes a board's sprites match the components of its cells and its [`BoardPieces`].

use super::cell::{
    Board, BoardPieces, Cell, CellHovered, CellOdds, CellOutline, CellPencilMark, Crosshair, HintMark, TargetMark,
};
use super::sprite_art::{SpriteArt, board_transform};
use super::targeting::Targeting;
use crate::window::app::states::FrameSet;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::sketch::{SonarRings, SquareAppearance, SquareContent, WaterShade, sea_colour};
use crate::window::ui::theme;
use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::egui::Color32;

/// This is added to the depth of a placement preview, which must show in front of a ship that it overlaps.
const PREVIEW_DEPTH: f32 = 0.5;

/// Adds the systems that update the sprites in every frame, after the games have updated their cells.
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

/// All the components that decide how a cell looks.
#[derive(QueryData)]
struct CellComponents {
    content: Option<&'static SquareContent>,
    shade: Option<&'static WaterShade>,
    odds: Option<&'static CellOdds>,
    outline: Option<&'static CellOutline>,
    pencil_mark: Option<&'static CellPencilMark>,
    rings: Option<&'static SonarRings>,
    is_hovered: Has<CellHovered>,
    has_crosshair: Has<Crosshair>,
    is_target: Has<TargetMark>,
    is_hinted: Has<HintMark>,
}

/// Sums up each cell's components in its [`SquareAppearance`].
///
/// That is written only if it differs, so that the next system can skip the cells that have not changed.
fn update_cell_appearance(
    mut cells: Query<(CellComponents, &ChildOf, &mut SquareAppearance)>,
    boards: Query<&Targeting>,
) {
    for (cell, child_of, mut appearance) in &mut cells {
        let shows_crosshair = boards
            .get(child_of.parent())
            .is_ok_and(|targeting| targeting.shows_crosshair);
        appearance.set_if_neq(SquareAppearance {
            content: cell.content.copied(),
            shade: water_shade(&cell, shows_crosshair),
            outline: outline_colour(&cell, shows_crosshair),
            is_aimed_at: cell.is_target,
            is_hinted: cell.is_hinted,
            pencil_mark: cell.pencil_mark.map(|mark| mark.0),
            rings: cell.rings.copied().unwrap_or_default(),
        });
    }
}

/// The shade of a cell's water. Its odds come first, then a shade that the game gave it, and then being pointed at.
fn water_shade(cell: &CellComponentsItem, shows_crosshair: bool) -> WaterShade {
    if let Some(&CellOdds { percent, heat }) = cell.odds {
        WaterShade::Heat { percent, heat }
    } else if let Some(&shade) = cell.shade {
        shade
    } else if shows_crosshair && (cell.is_hovered || cell.has_crosshair) {
        WaterShade::Hovered
    } else {
        WaterShade::Plain
    }
}

/// The colour of a cell's corner marks, if it has any. The crosshair is drawn as such marks, in place of any others.
fn outline_colour(cell: &CellComponentsItem, shows_crosshair: bool) -> Option<Color32> {
    if shows_crosshair && cell.has_crosshair {
        Some(theme::BRASS)
    } else {
        cell.outline.map(|outline| outline.0)
    }
}

/// For each cell whose appearance has changed, tints its water and replaces the child sprites that lie on it.
fn sync_cell_sprites(
    mut commands: Commands,
    boards: Query<(Entity, &Board)>,
    mut changed_cells: Query<(&Cell, &SquareAppearance, &mut Sprite), Changed<SquareAppearance>>,
) {
    for (board_entity, board) in &boards {
        for (_, &cell_entity) in board.cells.iter() {
            let Ok((&Cell { square }, appearance, mut water)) = changed_cells.get_mut(cell_entity) else {
                continue;
            };
            water.color = theme::sea_tint(sea_colour(board.cells.size(), square, appearance.shade));

            commands.entity(cell_entity).despawn_related::<Children>();
            for piece in appearance.pieces(square) {
                let sprite_art = SpriteArt {
                    art: piece.art,
                    board: board_entity,
                };
                // A child's transform is relative to its cell, which is at the depth of the water.
                let depth = piece.art.depth() - Art::sea(square).depth();
                let transform = board_transform(Vec2::ZERO, piece.angle, depth);
                commands.spawn((sprite_art, tinted_sprite(piece.tint), transform, ChildOf(cell_entity)));
            }
        }
    }
}

/// Marks an entity that was spawned for one of its board's [`BoardPieces`]. A game may also spawn a [`BoardPiece`]
/// itself, as Sail does its boat, and that has no marker.
#[derive(Component)]
struct SpawnedPiece;

/// Replaces all of a board's piece entities when its [`BoardPieces`] changes.
fn respawn_pieces(
    mut commands: Commands,
    changed_boards: Query<(Entity, &BoardPieces), Changed<BoardPieces>>,
    spawned_pieces: Query<(Entity, &ChildOf), With<SpawnedPiece>>,
) {
    for (board, pieces) in &changed_boards {
        for (old_piece, child_of) in &spawned_pieces {
            if child_of.parent() == board {
                commands.entity(old_piece).despawn();
            }
        }
        for &piece in &pieces.0 {
            commands.spawn((SpawnedPiece, piece, ChildOf(board)));
        }
    }
}

/// Gives a sprite and a transform to each entity whose [`BoardPiece`] is new or has changed.
fn sync_piece_sprites(
    mut commands: Commands,
    changed_pieces: Query<(Entity, &BoardPiece, &ChildOf), Changed<BoardPiece>>,
) {
    for (entity, piece, child_of) in &changed_pieces {
        let mut depth = piece.art.depth();
        // A piece that can be seen through is a preview.
        if !piece.tint.is_opaque() {
            depth += PREVIEW_DEPTH;
        }

        let sprite_art = SpriteArt {
            art: piece.art,
            board: child_of.parent(),
        };
        let transform = board_transform(piece.centre, piece.angle, depth);
        commands
            .entity(entity)
            .insert((tinted_sprite(piece.tint), sprite_art, transform));
    }
}

/// A sprite that has a colour, and no image yet.
fn tinted_sprite(tint: Color32) -> Sprite {
    Sprite {
        color: theme::to_bevy_colour(tint),
        ..default()
    }
}
