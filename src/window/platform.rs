//! Bevy itself, set up for a game that is mostly still.

use super::{jobs::Waker, reporting};
use crate::text::console::complain;
use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    time::{TimeSystems, TimeUpdateStrategy},
    window::WindowResizeConstraints,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings},
};
use bevy_egui::EguiPlugin;
use std::time::{Duration, Instant};

pub(super) fn plugin(app: &mut App) {
    explain_failures();
    // Without a sound card ALSA writes pages to standard error. This keeps them in a buffer.
    #[cfg(target_os = "linux")]
    let _alsa_messages = alsa::Output::local_error_handler();

    let window = Window {
        title: "Dead Reckoning".into(),
        name: Some("dead-reckoning".into()),
        resolution: (1280, 800).into(),
        resize_constraints: WindowResizeConstraints { min_width: 800.0, min_height: 600.0, ..default() },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off,sctk_adwaita=off".into(), ..default() })
        // Plain rectangles are sprites of one white pixel, which needs no filtering.
        .set(ImagePlugin::default_nearest())
        // Frames are drawn only on demand, so each must be whole: no shader may still be compiling.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // It would show every move a frame late.
        .disable::<PipelinedRenderingPlugin>();
    // Texture arrays save a graphics card little here, and cost a software renderer much.
    app.add_plugins((plugins, EguiPlugin { bindless_mode_array_size: None }));

    let on_demand = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: on_demand, unfocused_mode: on_demand });
    app.insert_resource(Waker::new(app.world().resource::<EventLoopProxyWrapper>()));
    app.add_systems(First, read_the_clock.before(TimeSystems));
}

/// Bevy dates a frame by the end of the one before. After a rest that is long ago, which would make a double click
/// look slow, and an animation jump in its second frame.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Outside a desktop session, Mesa's device chooser looks for Wayland and prints errors, though all is well. Only the
/// environment can switch it off, and the safe way to change that is to start afresh. If that fails, play goes on.
#[cfg(target_os = "linux")]
pub fn quieten_mesa() {
    use std::{env, os::unix::process::CommandExt, process::Command};
    if let (None, None, Ok(program)) =
        (env::var_os("XDG_RUNTIME_DIR"), env::var_os("NODEVICE_SELECT"), env::current_exe())
    {
        _ = Command::new(program).args(env::args_os().skip(1)).env("NODEVICE_SELECT", "1").exec();
    }
}

/// Bevy reports a missing display or driver by panicking, so this is where they become plain messages.
fn explain_failures() {
    std::panic::set_hook(Box::new(|panic| {
        let detail = panic.payload_as_str().unwrap_or("no detail");
        let cause = match detail {
            _ if detail.contains("event loop") => "there is no display to open it on",
            _ if detail.contains("GPU") => "there is no usable graphics driver (it needs Vulkan, Metal or DirectX 12)",
            _ => detail,
        };
        if reporting::is_ready() {
            complain(format_args!(
                "error: the window has failed: {detail}\nYour game is saved. Continue it, or add --resume --text."
            ));
        } else {
            complain(format_args!(
                "error: the window cannot open: {cause}.\nPlay in the terminal with --text, as in: dead-reckoning battle --text"
            ));
        }
        std::process::exit(1);
    }));
}
