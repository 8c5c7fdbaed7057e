//! A shell's arc to the cell that it will fall on.

use super::cell::Cell;
use super::geometry::ScreenGeometry;
use super::sprite_sync::{SpriteArt, board_transform};
use crate::window::app::states::FrameSet;
use crate::window::ui::art::Art;
use bevy::prelude::*;
use bevy_egui::egui;
use std::f32::consts::PI;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShellInFlight>()
        .add_systems(Update, animate_shell.in_set(FrameSet::SyncSprites));
}

const SHELL_DEPTH: f32 = 400.0;

/// The cell that a shell is flying to, and how far it has got, from 0 to 1.
#[derive(Resource, Default)]
pub struct ShellInFlight(pub Option<(Entity, f32)>);

#[derive(Component)]
struct ShellSprite;

/// It comes from the middle of the other board, or from below if there is none.
fn animate_shell(
    mut commands: Commands,
    in_flight: Res<ShellInFlight>,
    cells: Query<(&Cell, &ChildOf)>,
    boards: Query<(Entity, &ScreenGeometry)>,
    shells: Query<Entity, With<ShellSprite>>,
) {
    shells.iter().for_each(|shell| commands.entity(shell).despawn());
    let Some(((cell, parent), progress)) = in_flight
        .0
        .and_then(|(cell, progress)| Some((cells.get(cell).ok()?, progress)))
    else {
        return;
    };
    let frames = || {
        boards
            .iter()
            .filter_map(|(board, on_screen)| Some((board, on_screen.0?)))
    };
    let Some((_, target)) = frames().find(|&(board, _)| board == parent.parent()) else {
        return;
    };
    let from = frames()
        .find(|&(board, _)| board != parent.parent())
        .map_or(target.visible_rect.center_bottom(), |(_, other)| {
            other.visible_rect.center()
        });
    let (largest, frame) = frames()
        .max_by(|a, b| a.1.square_size.total_cmp(&b.1.square_size))
        .unwrap_or((parent.parent(), target));

    let to = target.square_rect(cell.square).center();
    let at = |progress: f32| from.lerp(to, progress) - egui::Vec2::Y * from.distance(to) * progress * (1.0 - progress);
    let (here, heading) = (at(progress), (at(progress + 0.01) - at(progress)).angle());
    let size = frame.square_size.clamp(30.0, 56.0) * (0.7 + 0.5 * (progress * PI).sin());
    let transform =
        board_transform(Vec2::new(here.x, here.y), heading, SHELL_DEPTH).with_scale(Vec3::new(size, size, 1.0));
    commands.spawn((
        ShellSprite,
        SpriteArt {
            art: Art::Shell,
            board: largest,
        },
        transform,
    ));
}
