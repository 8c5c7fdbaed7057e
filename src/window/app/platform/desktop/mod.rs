//! A window on Linux, macOS or Windows.

mod adapters;
mod clipboard;
mod fatal_error;
mod file_dialogs;
mod graphics;
mod save_on_exit;
mod window_geometry;
#[cfg(target_os = "linux")]
pub mod x11;

use crate::window::app::announcements::WindowReady;
use crate::window::app::file_dialogs::FileDialogs;
use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::winit::WinitPlugin;
pub use bevy_egui::EguiClipboard as Clipboard;
use dead_reckoning::net::link::ServerAddress;
use std::io::{self, Write};

pub const EAST_ASIAN_FONTS: Option<&[u8]> = Some(include_bytes!("../../../../../assets/fonts/NotoSansCJK.ttc"));

pub(super) fn open_window(app: &mut App, plugins: PluginGroupBuilder) {
    fatal_error::install_panic_hook();
    #[cfg(windows)]
    close_own_console();

    let window = Window {
        title: "Dead Reckoning".into(),
        name: Some("dead-reckoning".into()),
        // It is shown once it has been fitted to its monitor.
        visible: false,
        ..window_geometry::initial_window(app.world())
    };
    let plugins = plugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .disable::<RenderPlugin>()
        .add_after::<WinitPlugin>(graphics::GraphicsPlugin)
        // It would show every move a frame late.
        .disable::<PipelinedRenderingPlugin>()
        // It waits for a frame, and a still window has none. Every move is saved, so Ctrl+C may simply end the game.
        .disable::<TerminalCtrlCHandlerPlugin>();
    app.add_plugins((
        plugins,
        window_geometry::plugin,
        save_on_exit::plugin,
        clipboard::plugin,
    ))
    .insert_resource(FileDialogs(Box::new(file_dialogs::NativeFileDialogs)));
    app.add_systems(
        First,
        fatal_error::mark_window_opened.run_if(resource_added::<WindowReady>),
    );
}

/// A reader that has gone away is no reason to end the game.
pub fn print(line: &str) {
    _ = writeln!(io::stdout(), "{line}").and_then(|()| io::stdout().flush());
}

pub fn print_aside(line: &str) {
    _ = writeln!(io::stderr(), "{line}");
}

/// The player's own, the most wanted first.
pub fn locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// Where a link to a puzzle should lead, if the release's build was told.
pub fn site_url() -> Option<String> {
    option_env!("DEAD_RECKONING_SITE")?
        .parse::<ServerAddress>()
        .ok()
        .map(|site| site.to_string())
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
pub fn silence_mesa_errors() {
    use std::env;
    use std::os::unix::process::CommandExt;
    use std::process::Command;
    if let (None, None, Ok(program)) = (
        env::var_os("XDG_RUNTIME_DIR"),
        env::var_os("NODEVICE_SELECT"),
        env::current_exe(),
    ) {
        _ = Command::new(program)
            .args(env::args_os().skip(1))
            .env("NODEVICE_SELECT", "1")
            .exec();
    }
}
