//! What every sprite of a board needs: the art that it shows, and a transform from the board's coordinates.

use crate::window::ui::art::Art;
use bevy::prelude::*;

/// The art that a sprite shows. `sprite_images.rs` turns it into the sprite's image.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub struct SpriteArt {
    pub art: Art,
    /// The board whose square size decides the image's resolution.
    pub board: Entity,
}

/// The transform for a position whose y runs down and an angle that runs clockwise, as a board's do. Bevy's y runs up.
///
/// For a child of a board, `centre` is in squares. A sprite with a greater `depth` is drawn in front.
pub fn board_transform(centre: Vec2, angle: f32, depth: f32) -> Transform {
    Transform::from_xyz(centre.x, -centre.y, depth).with_rotation(Quat::from_rotation_z(-angle))
}
