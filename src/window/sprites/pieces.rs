//! One sprite for each of a board's pieces, reused from frame to frame.

use super::{Board, place};
use crate::window::{
    art::Picture,
    scene::{Piece, Scene},
    states::Step,
    theme,
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_pieces.in_set(Step::Show).run_if(resource_changed::<Scene>));
}

fn update_pieces(
    mut commands: Commands,
    scene: Res<Scene>,
    boards: Query<(Entity, &Board)>,
    pieces: Query<(Entity, &Piece, &ChildOf)>,
) {
    for (parent, board) in &boards {
        let mut present: Vec<_> = pieces.iter().filter(|(.., child_of)| child_of.parent() == parent).collect();
        let wanted = scene.board(board.role).map_or(&[][..], |board| &board.pieces);
        let mut missing = Vec::new();
        for piece in wanted {
            match present.iter().position(|&(_, present, _)| present == piece) {
                Some(place) => _ = present.swap_remove(place),
                None => missing.push(*piece),
            }
        }
        for piece in missing {
            let entity = present.pop().map_or_else(|| commands.spawn(ChildOf(parent)).id(), |(entity, ..)| entity);
            // A tinted ship is a preview or a wreck. A preview must show over the ship that it would hit.
            let depth = piece.art.depth() + if piece.tint.is_opaque() { 0.0 } else { 0.5 };
            let sprite = Sprite { color: theme::colour(piece.tint), ..default() };
            commands.entity(entity).insert((
                piece,
                sprite,
                Picture { art: piece.art, board: board.role },
                place(piece.centre, piece.angle, depth),
            ));
        }
        present.into_iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
    }
}
