//! Tells the player why the window cannot open or go on, and exits.

use crate::window::app::announcements::print_to_stderr;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};

/// A panic hook cannot ask the world.
static HAS_OPENED: AtomicBool = AtomicBool::new(false);

pub fn mark_window_opened() {
    HAS_OPENED.store(true, Ordering::Relaxed);
}

/// Bevy reports a missing display or library by panicking, so this is where they become plain messages.
pub fn install_panic_hook() {
    std::panic::set_hook(Box::new(|panic| {
        exit_with_error(&describe_panic(panic.payload_as_str().unwrap_or("no detail")))
    }));
}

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

pub fn window_failed_message(cause: &str) -> String {
    format!("the window has failed: {cause}\nYour game is saved. Continue it, or add --resume --text.")
}

fn describe_panic(panic: &str) -> String {
    let mut words = panic.split(|c: char| c.is_whitespace() || "\"':(/".contains(c));
    let library = words.find(|word| word.starts_with("lib") && word.contains(".so"));
    let missing =
        |library| format!("the system library {library} is missing or broken; install the package that has it");
    match library {
        Some(library) => missing(library),
        None if panic.contains("NoWaylandLib") => missing("libwayland-client.so.0"),
        None if !panic.contains("event loop") => panic.into(),
        None if panic.contains("XOpenDisplayFailed") => "the display that DISPLAY names does not answer".into(),
        None if panic.contains("NoCompositor") => "the display that WAYLAND_DISPLAY names does not answer".into(),
        None if panic.contains("DISPLAY is set") => "there is no display to open it on".into(),
        None => panic.into(),
    }
}

/// Started from a menu, the game has no terminal for its last words. It does not wait for them to be read, since a
/// script may be waiting for it.
#[cfg(unix)]
pub(super) fn show_message_box(message: &str) {
    use std::process::{Command, Stdio};
    // A dialog may need the very library that is missing, so each is tried in turn. Closing one ends with status 1.
    const ANY_DIALOG: &str = r#"
        shown() { "$@"; [ $? -le 1 ]; }
        [ -n "$DISPLAY$WAYLAND_DISPLAY" ] || exit
        shown zenity --error --no-markup --text "$0" || shown kdialog --error "$0" || notify-send "$0" || xmessage "$0"
    "#;
    const ALERT: &str = r#"osascript -e 'on run argv' -e 'display alert (item 1 of argv)' -e 'end run' "$0""#;
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        if cfg!(target_os = "macos") { ALERT } else { ANY_DIALOG },
        message,
    ]);
    _ = shell
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn();
}

/// A message box waits to be closed, so there is none when a script is reading standard error.
#[cfg(windows)]
pub(super) fn show_message_box(message: &str) {
    use std::os::windows::io::AsHandle;
    use winsafe::prelude::Handle;
    use winsafe::{HWND, co};
    if io::stderr()
        .as_handle()
        .try_clone_to_owned()
        .and_then(|handle| std::fs::File::from(handle).metadata())
        .is_err()
    {
        _ = HWND::NULL.MessageBox(message, "Dead Reckoning", co::MB::ICONERROR);
    }
}
