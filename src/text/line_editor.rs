//! Line editing for a game that prints while its player is typing. What is printed goes above the unfinished line.
//!
//! rustyline cannot change its prompt in the middle of a line, so the prompt is always `> `, and the game's question is
//! printed as the line above it.

use super::line_reader::LineReader;
use rustyline::ExternalPrinter;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

const PROMPT: &str = "> ";

/// A thread that reads lines at the terminal, and the way to print without disturbing it.
pub struct LineEditor {
    printer: Box<dyn ExternalPrinter>,
    /// Printed in one piece by [`Self::flush`], so that the unfinished line is drawn again only once.
    pending_output: String,
    is_closing: Arc<AtomicBool>,
    reader_thread: JoinHandle<()>,
    terminal_mode: mode::SavedTerminalMode,
}

impl LineEditor {
    /// `on_line` gets each line, or the error that ends the input, and returns whether to read on. It is dropped at the
    /// end of input. `None` on a terminal that cannot edit lines.
    pub fn start(mut on_line: impl FnMut(io::Result<String>) -> bool + Send + 'static) -> Option<Self> {
        let terminal_mode = mode::SavedTerminalMode::save()?;
        let (mut keyboard, printer) = LineReader::with_printer()?;
        let is_closing = Arc::new(AtomicBool::new(false));
        let should_stop = is_closing.clone();
        let reader = thread::spawn(move || {
            while !should_stop.load(Ordering::SeqCst) {
                let Some(line) = keyboard.read_line(PROMPT).transpose() else {
                    break;
                };
                if !on_line(line.map(|line| line.text().to_string())) {
                    break;
                }
            }
        });
        Some(Self {
            printer,
            pending_output: String::new(),
            is_closing,
            reader_thread: reader,
            terminal_mode,
        })
    }

    pub fn queue_line(&mut self, line: &str) {
        self.pending_output.push_str(line);
        self.pending_output.push('\n');
    }

    pub fn flush(&mut self) {
        if self.pending_output.is_empty() {
            return;
        }
        // Between two lines rustyline would print at once, and the text could land after the next prompt.
        mode::wait_until_editing(&self.reader_thread);
        // It fails only once the reader has ended, and `close` then hands back what is left.
        if self.printer.print(self.pending_output.clone()).is_ok() {
            self.pending_output.clear();
        }
    }

    /// Gives the terminal back as it was found, and returns what has yet to be printed.
    pub fn close(self) -> String {
        self.is_closing.store(true, Ordering::SeqCst);
        // A reader that is just beginning a line would otherwise change the mode after it was put back.
        mode::wait_until_editing(&self.reader_thread);
        self.terminal_mode.restore();
        if self.reader_thread.is_finished() {
            return self.pending_output;
        }
        // The reader waits for a key until the program ends. Its prompt is of no more use.
        _ = console::Term::stdout().clear_line();
        self.pending_output
    }
}

/// rustyline puts the terminal back only when a line ends, and a game can end in the middle of one.
#[cfg(unix)]
mod mode {
    use nix::sys::termios::{LocalFlags, SetArg, Termios, tcgetattr, tcsetattr};
    use std::io::stdin;
    use std::thread::{self, JoinHandle};
    use std::time::Duration;

    const MAX_POLLS: usize = 200;
    const POLL_INTERVAL: Duration = Duration::from_millis(5);

    /// The terminal's settings from before the first line was read.
    pub struct SavedTerminalMode(Termios);

    impl SavedTerminalMode {
        pub fn save() -> Option<Self> {
            tcgetattr(stdin()).ok().map(Self)
        }

        pub fn restore(&self) {
            _ = tcsetattr(stdin(), SetArg::TCSANOW, &self.0);
        }
    }

    /// Returns once the reader has begun its next line, or has ended.
    pub fn wait_until_editing(reader: &JoinHandle<()>) {
        for _ in 0..MAX_POLLS {
            let is_editing = tcgetattr(stdin()).is_ok_and(|mode| !mode.local_flags.contains(LocalFlags::ICANON));
            if is_editing || reader.is_finished() {
                return;
            }
            thread::sleep(POLL_INTERVAL);
        }
    }
}

/// A Windows shell sets the console's mode itself before each of its prompts.
#[cfg(not(unix))]
mod mode {
    pub struct SavedTerminalMode;

    impl SavedTerminalMode {
        pub fn save() -> Option<Self> {
            Some(Self)
        }

        pub fn restore(&self) {}
    }

    pub fn wait_until_editing(_reader: &std::thread::JoinHandle<()>) {}
}
