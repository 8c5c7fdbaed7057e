//! The scene as entities. A board is a parent whose children are placed in squares, with y running up.

mod board;
pub mod cell;
mod effects;
mod particles;
mod pieces;

use bevy::prelude::*;
pub use board::{ABOVE_BOARDS, Board};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((board::plugin, cell::plugin, pieces::plugin, effects::plugin, particles::plugin));
}

/// From a scene's place and clockwise angle to a transform within its board.
fn place(centre: Vec2, angle: f32, depth: f32) -> Transform {
    Transform::from_xyz(centre.x, -centre.y, depth).with_rotation(Quat::from_rotation_z(-angle))
}
