//! Draws the shell that flies in an arc to the cell that has been fired at.
//!
//! A shell crosses from one board to another, so it is not a child of either, and its position is in the window's
//! points.

use super::cell::Cell;
use super::geometry::{BoardGeometry, ScreenGeometry};
use super::sprite_art::{SpriteArt, board_transform};
use crate::window::app::states::FrameSet;
use crate::window::ui::art::Art;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use std::f32::consts::PI;

/// The shell is in front of all boards.
const SHELL_DEPTH: f32 = 400.0;
/// A shell's size is based on that of a square, within these limits in points.
const MIN_BASE_SIZE: f32 = 30.0;
const MAX_BASE_SIZE: f32 = 56.0;
/// The shell points at where it will be after this much more of its flight.
const LOOK_AHEAD: f32 = 0.01;

/// Adds the [`ShellInFlight`] resource, and the system that draws it.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShellInFlight>()
        .add_systems(Update, animate_shell.in_set(FrameSet::SyncSprites));
}

/// The shell that is in the air, if there is one. `animation.rs` sets it in each frame of a game.
#[derive(Resource, Default)]
pub struct ShellInFlight(pub Option<ShellFlight>);

/// Where a shell is going, and how far it has got.
#[derive(Clone, Copy)]
pub struct ShellFlight {
    pub target_cell: Entity,
    /// From 0 when it is fired to 1 when it lands.
    pub progress: f32,
}

/// Marks the shell's sprite.
#[derive(Component)]
struct ShellSprite;

/// A board that is on screen.
#[derive(Clone, Copy)]
struct VisibleBoard {
    entity: Entity,
    geometry: BoardGeometry,
}

/// Despawns the last frame's shell sprite, and spawns one at the shell's new position if it is still in the air.
fn animate_shell(
    mut commands: Commands,
    shell_in_flight: Res<ShellInFlight>,
    cells: Query<(&Cell, &ChildOf)>,
    boards: Query<(Entity, &ScreenGeometry)>,
    old_sprites: Query<Entity, With<ShellSprite>>,
) {
    for sprite in &old_sprites {
        commands.entity(sprite).despawn();
    }

    let Some(flight) = shell_in_flight.0 else { return };
    let Ok((cell, child_of)) = cells.get(flight.target_cell) else {
        return;
    };
    let Some(target_board) = visible_boards(&boards).find(|board| board.entity == child_of.parent()) else {
        return;
    };

    // The shell comes from the middle of the other board, or from the bottom edge if there is only one.
    let other_board = visible_boards(&boards).find(|board| board.entity != target_board.entity);
    let start = match other_board {
        Some(board) => board.geometry.visible_rect.center(),
        None => target_board.geometry.visible_rect.center_bottom(),
    };
    let end = target_board.geometry.square_rect(cell.square).center();

    // The board with the largest squares decides the shell's size, and the resolution of its image.
    let largest_board = visible_boards(&boards)
        .max_by(|first, second| first.geometry.square_size.total_cmp(&second.geometry.square_size))
        .unwrap_or(target_board);
    let sprite_art = SpriteArt {
        art: Art::Shell,
        board: largest_board.entity,
    };
    let transform = shell_transform(start, end, flight.progress, largest_board.geometry.square_size);
    commands.spawn((ShellSprite, sprite_art, transform));
}

fn visible_boards(boards: &Query<(Entity, &ScreenGeometry)>) -> impl Iterator<Item = VisibleBoard> {
    boards.iter().filter_map(|(entity, screen_geometry)| {
        let geometry = screen_geometry.0?;
        Some(VisibleBoard { entity, geometry })
    })
}

/// The transform of a shell that has flown this far. It points along its arc, and is largest at the top.
fn shell_transform(start: Pos2, end: Pos2, progress: f32, square_size: f32) -> Transform {
    let position = point_on_arc(start, end, progress);
    let angle = (point_on_arc(start, end, progress + LOOK_AHEAD) - position).angle();

    let height = (progress * PI).sin();
    let size = square_size.clamp(MIN_BASE_SIZE, MAX_BASE_SIZE) * (0.7 + 0.5 * height);
    board_transform(Vec2::new(position.x, position.y), angle, SHELL_DEPTH).with_scale(Vec3::new(size, size, 1.0))
}

/// A point on the parabola from `start` to `end`, which rises above the straight line by a quarter of its length.
fn point_on_arc(start: Pos2, end: Pos2, progress: f32) -> Pos2 {
    let rise = start.distance(end) * progress * (1.0 - progress);
    start.lerp(end, progress) - egui::Vec2::Y * rise
}
