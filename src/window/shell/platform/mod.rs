//! Bevy itself, set up for a game that is mostly still, and all that differs from one desktop to the next.

mod failure;
mod frame;
mod graphics;
#[cfg(target_os = "linux")]
pub mod x11;

use super::jobs::Jobs;
use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    time::{TimeSystems, TimeUpdateStrategy},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitPlugin, WinitSettings},
};
use bevy_egui::EguiPlugin;
use std::time::{Duration, Instant};

pub fn plugin(app: &mut App) {
    failure::explain_panics();
    #[cfg(windows)]
    close_own_console();

    let window = Window {
        title: "Dead Reckoning".into(),
        name: Some("dead-reckoning".into()),
        // It is shown once it has been fitted to its monitor.
        visible: false,
        ..frame::first_window(app.world())
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off,sctk_adwaita=off".into(), ..default() })
        // Plain rectangles are sprites of one white pixel, which needs no filtering.
        .set(ImagePlugin::default_nearest())
        .disable::<RenderPlugin>()
        .add_after::<WinitPlugin>(graphics::plugin)
        // It would show every move a frame late.
        .disable::<PipelinedRenderingPlugin>()
        // It waits for a frame, and a still window has none. Every move is saved, so Ctrl+C may simply end the game.
        .disable::<TerminalCtrlCHandlerPlugin>();
    // Texture arrays save a graphics card little here, and cost a software renderer much.
    app.add_plugins((plugins, EguiPlugin { bindless_mode_array_size: None }, frame::plugin));

    let on_demand = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: on_demand, unfocused_mode: on_demand });
    app.insert_resource(Jobs::on_threads((**app.world().resource::<EventLoopProxyWrapper>()).clone()));
    app.add_systems(First, failure::note_ready.run_if(resource_added::<super::reporting::Ready>));
    app.add_systems(First, read_the_clock.before(TimeSystems));
}

/// Bevy dates a frame by the end of the one before. After a rest that is long ago, which would make a double click
/// look slow, and an animation jump in its second frame.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// This is a console program, so that a shell waits for `--text`. Started from Explorer it is therefore given a console
/// of its own. Leaving that closes it; started from a shell, it joins the shell's again.
#[cfg(windows)]
fn close_own_console() {
    _ = winsafe::FreeConsole();
    _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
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
