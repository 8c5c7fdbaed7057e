//! Every square is a sprite entity with a [`Cell`]. Its own sprite is the sea, and a child shows any mark on it.

use super::place;
use crate::{
    rules::grid::Square,
    window::{
        art::{Art, Picture},
        scene::{Look, Role, Scene, centre_of},
        states::Step,
        theme,
    },
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (update_cells.run_if(resource_changed::<Scene>), dress_cells).chain().in_set(Step::Show));
}

/// A square, and what the viewer may know of it.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub board: Role,
    pub square: Square,
    pub look: Look,
}

pub fn bundle(board: Role, square: Square) -> impl Bundle {
    let art = Art::sea(square);
    (Cell { board, square, look: Look::default() }, Picture { art, board }, place(centre_of(square), 0.0, art.depth()))
}

fn update_cells(scene: Res<Scene>, mut cells: Query<&mut Cell>) {
    for mut cell in &mut cells {
        if let Some(board) = scene.board(cell.board) {
            cell.set_if_neq(Cell { look: board.cells[cell.square], ..*cell });
        }
    }
}

fn dress_cells(
    mut commands: Commands,
    scene: Res<Scene>,
    mut cells: Query<(Entity, &Cell, &mut Sprite), Changed<Cell>>,
) {
    for (entity, &Cell { board, square, look }, mut sprite) in &mut cells {
        let Some(size) = scene.board(board).map(|board| board.cells.size()) else { continue };
        sprite.color = theme::sea_tint(theme::sea(size, square, look.shade));
        let mut cell = commands.entity(entity);
        cell.despawn_related::<Children>();
        if let Some((art, angle)) = look.face.map(|face| face.art(square)) {
            cell.with_child((Picture { art, board }, place(Vec2::ZERO, angle, art.depth() - Art::sea(square).depth())));
        }
    }
}
