//! Bevy itself, set up for a game that is mostly still, and all that differs from one desktop or browser to the next.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod screen_reader;
mod sleep;

use super::jobs::JobRunner;
use bevy::log::{Level, LogPlugin};
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::winit::EventLoopProxyWrapper;
use bevy_egui::EguiPlugin;
#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

pub fn plugin(app: &mut App) {
    let plugins = DefaultPlugins
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "wgpu_hal=off,sctk_adwaita=off".into(),
            ..default()
        })
        // Plain rectangles are sprites of one white pixel, which needs no filtering.
        .set(ImagePlugin::default_nearest());
    open_window(app, plugins);
    // Texture arrays save a graphics card little here, and cost a software renderer much.
    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    });
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(screen_reader::plugin);

    app.add_plugins(sleep::plugin);
    app.insert_resource(JobRunner::with_waker(
        (**app.world().resource::<EventLoopProxyWrapper>()).clone(),
    ));
    app.add_systems(First, use_current_time.before(TimeSystems));
}

/// Bevy dates a frame by the end of the one before. After a rest that is long ago, which would make a double click
/// look slow, and an animation jump in its second frame.
fn use_current_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}
