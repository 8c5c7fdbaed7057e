//! The camera, through which one unit is one of egui's points, and the window's icon.

use super::art::{Art, RasterImage, rasterise};
use super::theme;
use crate::window::app::states::FrameSet;
use crate::window::app::viewport::UiViewport;
use bevy::asset::AssetEventSystems;
use bevy::camera::ScalingMode;
use bevy::camera::visibility::VisibilitySystems;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::{EguiGlobalSettings, EguiPostUpdateSet, PrimaryEguiContext, egui};

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(theme::to_bevy_colour(theme::BACKGROUND)));
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    // Targets are Latin letters and digits, which an input method would only get in the way of.
    (settings.auto_create_primary_context, settings.enable_ime) = (false, false);
    // Fingers reach egui by the queue. In a browser, this would look for a text field of bevy_egui's own at each tap.
    settings.input_system_settings.run_write_window_touch_messages_system = false;
    // Otherwise a new glyph, or a board in a new place, is a frame late, and on a still screen that frame never comes.
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );
    let pass = EguiPostUpdateSet::EndPass
        .before(TransformSystems::Propagate)
        .before(VisibilitySystems::CalculateBounds);
    app.configure_sets(PostUpdate, pass.before(VisibilitySystems::VisibilityPropagate));
    app.add_systems(Startup, spawn_camera)
        .add_systems(Update, (fit_camera, set_window_icon).in_set(FrameSet::SyncSprites));
}

/// Stretches a sprite of one unit over a part of the page.
pub fn transform_for_rect(rect: egui::Rect, depth: f32) -> Transform {
    Transform::from_xyz(rect.center().x, -rect.center().y, depth).with_scale(Vec3::new(
        rect.width(),
        rect.height(),
        1.0,
    ))
}

fn spawn_camera(mut commands: Commands) {
    // The art is smoothed when it is rasterised, and multisampling would halve a software renderer's frame rate.
    commands.spawn((
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        PrimaryEguiContext,
    ));
}

fn fit_camera(viewport: Res<UiViewport>, mut projection: Single<&mut Projection>) {
    **projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode: ScalingMode::Fixed {
            width: viewport.size.x,
            height: viewport.size.y,
        },
        viewport_origin: Vec2::Y,
        ..OrthographicProjection::default_2d()
    });
}

fn set_window_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created.read() {
        let RasterImage { width, height, rgba } = rasterise(Art::AppIcon, 64);
        let icon = winit::window::Icon::from_rgba(rgba, width, height).ok();
        WINIT_WINDOWS.with_borrow(|windows| {
            windows
                .get_window(created.window)
                .map(|window| window.set_window_icon(icon))
        });
    }
}
