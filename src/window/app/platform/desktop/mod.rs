//! The window on a desktop: Linux, macOS or Windows.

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

/// The fonts for Chinese and Japanese, which are built into the program.
pub const EAST_ASIAN_FONTS: Option<&[u8]> = Some(include_bytes!("../../../../../assets/fonts/NotoSansCJK.ttc"));

/// Adds Bevy's plugins with a desktop window, and the plugins of this folder.
pub(super) fn open_window(app: &mut App, default_plugins: PluginGroupBuilder) {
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
    let bevy_plugins = default_plugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .disable::<RenderPlugin>()
        .add_after::<WinitPlugin>(graphics::GraphicsPlugin)
        // Pipelined rendering would show every move a frame late.
        .disable::<PipelinedRenderingPlugin>()
        // Bevy's handler waits for a frame, and a sleeping window has none. Every move is saved, so Ctrl+C may simply
        // end the game.
        .disable::<TerminalCtrlCHandlerPlugin>();

    app.add_plugins((
        bevy_plugins,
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

/// The system's locales, the most preferred first.
pub fn locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// The site that a link to a puzzle should lead to. `None` unless `DEAD_RECKONING_SITE` named one at build time.
pub fn site_url() -> Option<String> {
    let site: ServerAddress = option_env!("DEAD_RECKONING_SITE")?.parse().ok()?;
    Some(site.to_string())
}

/// Closes the console window that Windows opens when the game is started from Explorer.
///
/// This is a console program, so that a shell waits for `--text`, and therefore it is given a console of its own.
/// Detaching from that console closes it. If the game was started from a shell, it attaches to the shell's again.
#[cfg(windows)]
fn close_own_console() {
    _ = winsafe::FreeConsole();
    _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

/// Restarts the program with Mesa's device chooser switched off, if that would print needless errors.
///
/// Outside a desktop session the chooser looks for Wayland and prints errors, though all is well. Only an environment
/// variable can switch it off, and the only safe way to set one is to start afresh. If that fails, play goes on.
#[cfg(target_os = "linux")]
pub fn silence_mesa_errors() {
    use std::env;
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    let is_in_desktop_session = env::var_os("XDG_RUNTIME_DIR").is_some();
    let is_variable_set = env::var_os("NODEVICE_SELECT").is_some();
    if is_in_desktop_session || is_variable_set {
        return;
    }
    let Ok(program) = env::current_exe() else { return };

    _ = Command::new(program)
        .args(env::args_os().skip(1))
        .env("NODEVICE_SELECT", "1")
        .exec();
}
