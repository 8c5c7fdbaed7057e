//! Spawns a grid for each board in the scene, and keeps it where the layout wants it.

use super::cell;
use crate::{
    rules::grid::Size,
    window::{
        layout::Layout,
        scene::{Role, Scene},
        states::{OnBoard, Step},
        theme,
    },
};
use bevy::prelude::*;
use bevy_egui::egui;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_masks);
    app.add_systems(Update, ((spawn_grids, fit_boards).chain(), fit_masks).after(Step::Arrange).before(Step::Show));
}

/// The main board is at depth 0. The masks hide what a zoom pushes out of its view, and the side board lies over them.
const MASK_DEPTH: f32 = 100.0;
const SIDE_DEPTH: f32 = 200.0;
pub const ABOVE_BOARDS: f32 = 400.0;

#[derive(Component)]
pub struct Board {
    pub role: Role,
    size: Size,
}

#[derive(Component)]
struct Mask;

fn spawn_grids(mut commands: Commands, scene: Res<Scene>, boards: Query<(Entity, &Board)>) {
    for role in [Role::Main, Role::Side] {
        let (wanted, present) =
            (scene.board(role).map(|board| board.cells.size()), boards.iter().find(|(_, board)| board.role == role));
        if present.map(|(_, board)| board.size) == wanted {
            continue;
        }
        if let Some((entity, _)) = present {
            commands.entity(entity).despawn();
        }
        if let Some(size) = wanted {
            let cells = Children::spawn(SpawnIter(size.squares().map(move |square| cell::bundle(role, square))));
            commands.spawn((
                Board { role, size },
                Transform::default(),
                Visibility::default(),
                DespawnOnExit(OnBoard),
                cells,
            ));
        }
    }
}

fn fit_boards(layout: Res<Layout>, mut boards: Query<(&Board, &mut Transform)>) {
    for (board, mut transform) in &mut boards {
        let Some(frame) = layout.board(board.role) else { continue };
        let depth = if board.role == Role::Side { SIDE_DEPTH } else { 0.0 };
        transform.set_if_neq(Transform::from_xyz(frame.origin.x, -frame.origin.y, depth).with_scale(Vec3::new(
            frame.square,
            frame.square,
            1.0,
        )));
    }
}

fn spawn_masks(mut commands: Commands) {
    commands.spawn_batch(
        [(); 4].map(|()| (Mask, Sprite::from_color(theme::colour(theme::NIGHT), Vec2::ONE), Visibility::Hidden)),
    );
}

fn fit_masks(layout: Res<Layout>, mut masks: Query<(&mut Transform, &mut Visibility), With<Mask>>) {
    let around = layout.main.filter(|frame| frame.is_zoomed()).map(|frame| {
        let (screen, view) = (layout.screen, frame.view);
        let band = egui::Rect::from_x_y_ranges(screen.x_range(), view.y_range());
        [
            screen.with_max_y(view.min.y),
            screen.with_min_y(view.max.y),
            band.with_max_x(view.min.x),
            band.with_min_x(view.max.x),
        ]
    });
    for (side, (mut transform, mut visibility)) in masks.iter_mut().enumerate() {
        visibility.set_if_neq(if around.is_some() { Visibility::Visible } else { Visibility::Hidden });
        if let Some(rect) = around.map(|around| around[side]) {
            *transform = Transform::from_xyz(rect.center().x, -rect.center().y, MASK_DEPTH).with_scale(Vec3::new(
                rect.width(),
                rect.height(),
                1.0,
            ));
        }
    }
}
