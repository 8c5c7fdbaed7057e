//! The camera, and the window's icon.
//!
//! One unit of the world is one of egui's points, and both have their origin at the window's top left corner. The
//! world's y axis points up and egui's points down.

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

/// The width and height of the window's icon, in pixels.
const ICON_PIXELS: u32 = 64;

/// Adds the camera and the window's icon, and configures bevy_egui to draw through that camera.
pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(theme::to_bevy_colour(theme::BACKGROUND)));

    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    // The camera that is spawned here has the primary context.
    settings.auto_create_primary_context = false;
    // Squares are typed as Latin letters and digits, which an input method would only get in the way of.
    settings.enable_ime = false;
    // Touches reach egui through the input queue. In a browser, this system would also look for a text field of
    // bevy_egui's own at each tap.
    settings.input_system_settings.run_write_window_touch_messages_system = false;

    // egui finishes before Bevy processes assets and transforms. Otherwise a new glyph, or a board in a new place,
    // would be a frame late, and on a still screen that frame never comes.
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::EndPass
            .before(TransformSystems::Propagate)
            .before(VisibilitySystems::CalculateBounds)
            .before(VisibilitySystems::VisibilityPropagate),
    );

    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, (fit_camera, set_window_icon).in_set(FrameSet::SyncSprites));
}

/// Returns the transform that stretches a sprite of one unit by one over a rectangle of the page.
pub fn transform_for_rect(rect: egui::Rect, depth: f32) -> Transform {
    let centre = rect.center();
    let scale = Vec3::new(rect.width(), rect.height(), 1.0);
    Transform::from_xyz(centre.x, -centre.y, depth).with_scale(scale)
}

/// Spawns the game's one camera at startup.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        Camera2d,
        // The art is smoothed when it is rasterised, and multisampling would halve a software renderer's frame rate.
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        PrimaryEguiContext,
    ));
}

/// Makes the camera show exactly the viewport in each frame, with the world's origin at the top left corner.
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

/// Gives a window the game's icon when it has been created. winit's windows can be reached only on the main thread.
fn set_window_icon(mut created_windows: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created_windows.read() {
        let RasterImage { width, height, rgba } = rasterise(Art::AppIcon, ICON_PIXELS);
        let icon = winit::window::Icon::from_rgba(rgba, width, height).ok();
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(icon);
            }
        });
    }
}
