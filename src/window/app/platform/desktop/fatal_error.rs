//! Tells the player why the window cannot open or go on, and exits.

use crate::window::app::console::print_to_stderr;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether the window has drawn its first screen. This is a static because a panic hook cannot read Bevy's world.
static HAS_OPENED: AtomicBool = AtomicBool::new(false);

/// A system that runs once the first screen has been drawn. Any later error is reported as a failure of an open window.
pub fn mark_window_opened() {
    HAS_OPENED.store(true, Ordering::Relaxed);
}

/// Makes every panic end the game with a plain message. Bevy reports a missing display or library by panicking.
pub fn install_panic_hook() {
    std::panic::set_hook(Box::new(|panic| {
        let panic_message = panic.payload_as_str().unwrap_or("no detail");
        exit_with_error(&describe_panic(panic_message))
    }));
}

/// Reports an error on standard error, and in a message box too if that is not a terminal, and exits with status 1.
pub fn exit_with_error(cause: &str) -> ! {
    let message = if HAS_OPENED.load(Ordering::Relaxed) {
        window_failed_message(cause)
    } else {
        format!(
            "the window cannot open: {cause}.\nPlay in the terminal with --text, as in: dead-reckoning battle --text"
        )
    };

    print_to_stderr(format_args!("error: {message}"));
    if !io::stderr().is_terminal() {
        show_message_box(&format!("Dead Reckoning: {message}"));
    }
    std::process::exit(1)
}

/// The message for an error in a window that was open already.
pub fn window_failed_message(cause: &str) -> String {
    format!("the window has failed: {cause}\nYour game is saved. Continue it, or add --resume --text.")
}

/// Rewords the panics that a missing library or display causes. Any other message is returned as it is.
fn describe_panic(message: &str) -> String {
    if let Some(library) = missing_library(message) {
        return format!("the system library {library} is missing or broken; install the package that has it");
    }
    match display_problem(message) {
        Some(problem) => problem.into(),
        None => message.into(),
    }
}

/// The file name of the shared library that a panic's message complains of, if it does.
fn missing_library(message: &str) -> Option<&str> {
    let is_separator = |character: char| character.is_whitespace() || "\"':(/".contains(character);
    for word in message.split(is_separator) {
        if word.starts_with("lib") && word.contains(".so") {
            return Some(word);
        }
    }

    if message.contains("NoWaylandLib") {
        Some("libwayland-client.so.0")
    } else {
        None
    }
}

/// What is wrong with the display, if a panic's message says that winit could not start its event loop on one.
fn display_problem(message: &str) -> Option<&'static str> {
    if !message.contains("event loop") {
        return None;
    }

    if message.contains("XOpenDisplayFailed") {
        Some("the display that DISPLAY names does not answer")
    } else if message.contains("NoCompositor") {
        Some("the display that WAYLAND_DISPLAY names does not answer")
    } else if message.contains("DISPLAY is set") {
        // winit's whole sentence is that neither WAYLAND_DISPLAY nor DISPLAY is set.
        Some("there is no display to open it on")
    } else {
        None
    }
}

/// Shows a message in a dialog, for a game that was started from a menu and so has no terminal.
///
/// It does not wait for the dialog to be closed, since a script may be waiting for the game to exit.
#[cfg(unix)]
pub(super) fn show_message_box(message: &str) {
    use std::process::{Command, Stdio};

    // A dialog may need the very library that is missing, so each is tried in turn. Closing one ends with status 1.
    const LINUX_SCRIPT: &str = r#"
        shown() { "$@"; [ $? -le 1 ]; }
        [ -n "$DISPLAY$WAYLAND_DISPLAY" ] || exit
        shown zenity --error --no-markup --text "$0" || shown kdialog --error "$0" || notify-send "$0" || xmessage "$0"
    "#;
    const MACOS_SCRIPT: &str = r#"osascript -e 'on run argv' -e 'display alert (item 1 of argv)' -e 'end run' "$0""#;

    let script = if cfg!(target_os = "macos") {
        MACOS_SCRIPT
    } else {
        LINUX_SCRIPT
    };
    // The message reaches the script as `$0`, so the shell never interprets it.
    _ = Command::new("sh")
        .args(["-c", script, message])
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn();
}

/// Shows a message in a dialog, for a game that was started from Explorer and so has no terminal.
///
/// This dialog waits to be closed, so it is not shown when a script is reading standard error.
#[cfg(windows)]
pub(super) fn show_message_box(message: &str) {
    use std::os::windows::io::AsHandle;
    use winsafe::prelude::Handle;
    use winsafe::{HWND, co};

    // Standard error has metadata only if it leads somewhere, such as to a file or a pipe.
    let stderr_handle = io::stderr().as_handle().try_clone_to_owned();
    let stderr_metadata = stderr_handle.and_then(|handle| std::fs::File::from(handle).metadata());
    if stderr_metadata.is_err() {
        _ = HWND::NULL.MessageBox(message, "Dead Reckoning", co::MB::ICONERROR);
    }
}
