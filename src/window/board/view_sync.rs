//! Moves and scales each board's sprites to the place that the page gave it, and hides what a zoom pushes out of view.

use super::cell::MainBoard;
use super::geometry::ScreenGeometry;
use crate::window::ui::camera::transform_for_rect;
use crate::window::ui::{UiSet, theme};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

/// The main board is behind the masks, which hide its overflow.
const MAIN_BOARD_DEPTH: f32 = 0.0;
const MASK_DEPTH: f32 = 100.0;
/// Any other board is in front of the masks, so that they do not hide it too.
const SIDE_BOARD_DEPTH: f32 = 200.0;
/// There is one mask on each side of the view.
const MASK_COUNT: usize = 4;

/// Adds the masks, and the systems that run before and after each layout of the page.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_zoom_masks);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            clear_screen_geometry.in_set(UiSet::Prepare),
            (sync_board_transforms, sync_zoom_masks).in_set(UiSet::AfterLayout),
        ),
    );
}

/// Marks a rectangle in the background colour that covers the window on one side of a zoomed board's view.
///
/// The board's sprites are not clipped, so without the masks they would spread under the whole page.
#[derive(Component)]
struct ZoomMask;

/// Forgets where the boards were before the page is laid out, so that a board that the page leaves out is hidden.
fn clear_screen_geometry(mut boards: Query<&mut ScreenGeometry>) {
    for mut screen_geometry in &mut boards {
        screen_geometry.0 = None;
    }
}

/// Shows each board where the page has just put it, and hides the others.
///
/// A board is scaled by the size of a square, so the transforms of its children are in squares.
fn sync_board_transforms(mut boards: Query<(&ScreenGeometry, Has<MainBoard>, &mut Transform, &mut Visibility)>) {
    for (screen_geometry, is_main, mut transform, mut visibility) in &mut boards {
        let Some(geometry) = screen_geometry.0 else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);

        let depth = if is_main { MAIN_BOARD_DEPTH } else { SIDE_BOARD_DEPTH };
        let scale = Vec3::new(geometry.square_size, geometry.square_size, 1.0);
        // egui's y runs down, and Bevy's runs up.
        transform.set_if_neq(Transform::from_xyz(geometry.origin.x, -geometry.origin.y, depth).with_scale(scale));
    }
}

/// Spawns the masks once, at startup.
fn spawn_zoom_masks(mut commands: Commands) {
    let colour = theme::to_bevy_colour(theme::BACKGROUND);
    for _ in 0..MASK_COUNT {
        commands.spawn((ZoomMask, Sprite::from_color(colour, Vec2::ONE)));
    }
}

/// Fits the masks around the main board's view after each layout. Unless that board is zoomed, they have no area.
fn sync_zoom_masks(
    main_boards: Query<&ScreenGeometry, With<MainBoard>>,
    mut egui_context: Single<&mut EguiContext>,
    mut masks: Query<&mut Transform, With<ZoomMask>>,
) {
    let window = egui_context.get_mut().viewport_rect();
    let main_geometry = main_boards.iter().find_map(|screen_geometry| screen_geometry.0);
    let uncovered = match main_geometry {
        Some(geometry) if geometry.is_zoomed() => geometry.visible_rect,
        _ => window,
    };

    let middle_band = egui::Rect::from_x_y_ranges(window.x_range(), uncovered.y_range());
    let above = window.with_max_y(uncovered.min.y);
    let below = window.with_min_y(uncovered.max.y);
    let left = middle_band.with_max_x(uncovered.min.x);
    let right = middle_band.with_min_x(uncovered.max.x);
    for (mut transform, rect) in masks.iter_mut().zip([above, below, left, right]) {
        transform.set_if_neq(transform_for_rect(rect, MASK_DEPTH));
    }
}
