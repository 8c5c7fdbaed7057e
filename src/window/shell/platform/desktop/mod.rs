//! A window on Linux, macOS or Windows.

mod adapters;
mod clipboard;
mod dialogs;
mod failure;
mod frame;
mod graphics;
mod last_save;
#[cfg(target_os = "linux")]
pub mod x11;

use crate::window::shell::dialogs::FileDialogs;
use crate::window::shell::reporting::Ready;
use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::winit::WinitPlugin;
pub use bevy_egui::EguiClipboard as Clipboard;
use dead_reckoning::net::link::Address;
use std::io::{self, Write};

pub const EAST_ASIAN_FONTS: Option<&[u8]> = Some(include_bytes!("../../../../../assets/fonts/NotoSansCJK.ttc"));

pub(super) fn open_window(app: &mut App, plugins: PluginGroupBuilder) {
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
    let plugins = plugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .disable::<RenderPlugin>()
        .add_after::<WinitPlugin>(graphics::GraphicsPlugin)
        // It would show every move a frame late.
        .disable::<PipelinedRenderingPlugin>()
        // It waits for a frame, and a still window has none. Every move is saved, so Ctrl+C may simply end the game.
        .disable::<TerminalCtrlCHandlerPlugin>();
    app.add_plugins((plugins, frame::plugin, last_save::plugin, clipboard::plugin))
        .insert_resource(FileDialogs(Box::new(dialogs::OfTheSystem)));
    app.add_systems(First, failure::note_ready.run_if(resource_added::<Ready>));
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
pub fn own_site() -> Option<String> {
    option_env!("DEAD_RECKONING_SITE")?.parse::<Address>().ok().map(|site| site.to_string())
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
    use std::env;
    use std::os::unix::process::CommandExt;
    use std::process::Command;
    if let (None, None, Ok(program)) =
        (env::var_os("XDG_RUNTIME_DIR"), env::var_os("NODEVICE_SELECT"), env::current_exe())
    {
        _ = Command::new(program).args(env::args_os().skip(1)).env("NODEVICE_SELECT", "1").exec();
    }
}
