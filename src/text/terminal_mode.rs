//! Saving, restoring and watching the terminal's settings, for the line editor.
//!
//! rustyline restores the settings only when a line ends, and a game can end in the middle of one. Outside Unix nothing
//! is done, because a Windows shell sets the console's mode itself before each of its prompts.

#[cfg(unix)]
use nix::sys::termios::{LocalFlags, SetArg, Termios, tcgetattr, tcsetattr};
#[cfg(unix)]
use std::io::stdin;
use std::thread::JoinHandle;

/// The terminal's settings from before the first line was read.
pub struct SavedTerminalMode {
    #[cfg(unix)]
    settings: Termios,
}

impl SavedTerminalMode {
    /// `None` if the settings cannot be read.
    pub fn save() -> Option<Self> {
        Some(Self {
            #[cfg(unix)]
            settings: tcgetattr(stdin()).ok()?,
        })
    }

    pub fn restore(&self) {
        #[cfg(unix)]
        let _ = tcsetattr(stdin(), SetArg::TCSANOW, &self.settings);
    }
}

/// Waits until the reader has begun its next line or has ended, for about a second at most.
#[cfg(unix)]
pub fn wait_until_editing(reader_thread: &JoinHandle<()>) {
    const MAX_POLLS: usize = 200;
    const POLL_INTERVAL: std::time::Duration = std::time::Duration::from_millis(5);

    for _ in 0..MAX_POLLS {
        // rustyline turns off `ICANON`, the terminal's own line editing, while it reads a line.
        let is_editing = tcgetattr(stdin()).is_ok_and(|mode| !mode.local_flags.contains(LocalFlags::ICANON));
        if is_editing || reader_thread.is_finished() {
            return;
        }
        std::thread::sleep(POLL_INTERVAL);
    }
}

#[cfg(not(unix))]
pub fn wait_until_editing(_reader_thread: &JoinHandle<()>) {}
