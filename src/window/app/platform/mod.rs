//! Sets up Bevy and opens the window, on a desktop or in a browser.
//!
//! `desktop/` and `browser/` give the same names to what they both have, and this module exports those of one of them.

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
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper};
use bevy_egui::EguiPlugin;
#[cfg(target_family = "wasm")]
use browser::open_window;
#[cfg(target_family = "wasm")]
pub use browser::{Clipboard, EAST_ASIAN_FONTS, locales, site_url};
#[cfg(not(target_family = "wasm"))]
use desktop::open_window;
#[cfg(not(target_family = "wasm"))]
pub use desktop::{Clipboard, EAST_ASIAN_FONTS, locales, site_url};
#[cfg(target_os = "linux")]
pub use desktop::{silence_mesa_errors, x11};
pub use sleep::ShowsCountdown;

/// Whether this is the build that runs on a web page.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// Adds Bevy's own plugins, the window and egui, set up to draw a frame only when something has happened.
pub fn plugin(app: &mut App) {
    let default_plugins = DefaultPlugins
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "wgpu_hal=off,sctk_adwaita=off".into(),
            ..default()
        })
        // Plain rectangles are sprites of one white pixel, which needs no filtering.
        .set(ImagePlugin::default_nearest());
    open_window(app, default_plugins);

    // Texture arrays save a graphics card little here, and cost a software renderer much.
    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    });
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(screen_reader::plugin);

    app.add_plugins(sleep::plugin);
    let event_loop = EventLoopProxy::clone(app.world().resource::<EventLoopProxyWrapper>());
    app.insert_resource(JobRunner::with_waker(event_loop));
    app.add_systems(First, use_current_time.before(TimeSystems));
}

/// Makes each frame's `Time` the moment at which the frame starts.
///
/// Bevy dates a frame by the end of the one before. After a sleep that is long ago, which would make a double click
/// look slow, and an animation jump in its second frame.
fn use_current_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}
