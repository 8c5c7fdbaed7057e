//! Line editing for a game that prints while its player is typing. What is printed goes above the unfinished line.
//!
//! rustyline cannot change its prompt in the middle of a line, so the prompt is always `> `, and the game's question is
//! printed as the line above it.

use super::line_reader::LineReader;
use super::terminal_mode::{SavedTerminalMode, wait_until_editing};
use rustyline::ExternalPrinter;
use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

const PROMPT: &str = "> ";

/// A thread that reads lines at the terminal, with the means to print without disturbing it.
pub struct LineEditor {
    /// Prints above the line that is being typed.
    printer: Box<dyn ExternalPrinter>,
    /// The text that [`Self::flush`] will print. It goes in one piece, so that the unfinished line is redrawn only
    /// once.
    pending_output: String,
    /// Tells the reader thread not to begin another line.
    should_stop: Arc<AtomicBool>,
    reader_thread: JoinHandle<()>,
    original_mode: SavedTerminalMode,
}

impl LineEditor {
    /// Starts the reader thread. `None` on a terminal that cannot edit lines.
    ///
    /// `on_line` is given each line or error, and returns whether to read another. It is dropped when the reading
    /// stops.
    pub fn start(mut on_line: impl FnMut(io::Result<String>) -> ControlFlow<()> + Send + 'static) -> Option<Self> {
        let original_mode = SavedTerminalMode::save()?;
        let (mut reader, printer) = LineReader::with_printer()?;

        let should_stop = Arc::new(AtomicBool::new(false));
        let reader_should_stop = should_stop.clone();
        let reader_thread = thread::spawn(move || {
            while !reader_should_stop.load(Ordering::SeqCst) {
                let next_step = match reader.read_line(PROMPT) {
                    Ok(Some(line)) => on_line(Ok(line.text().to_string())),
                    Ok(None) => break,
                    Err(error) => on_line(Err(error)),
                };
                if next_step.is_break() {
                    break;
                }
            }
        });

        Some(Self {
            printer,
            pending_output: String::new(),
            should_stop,
            reader_thread,
            original_mode,
        })
    }

    /// Adds a line to what the next [`Self::flush`] prints.
    pub fn queue_line(&mut self, line: &str) {
        self.pending_output.push_str(line);
        self.pending_output.push('\n');
    }

    /// Prints the queued lines above the line that is being typed.
    pub fn flush(&mut self) {
        if self.pending_output.is_empty() {
            return;
        }

        // Between two lines rustyline would print at once, and the text could land after the next prompt.
        wait_until_editing(&self.reader_thread);

        // Printing fails only once the reader has ended, and `close` then returns what is left.
        let printed = self.printer.print(self.pending_output.clone());
        if printed.is_ok() {
            self.pending_output.clear();
        }
    }

    /// Restores the terminal's settings, and returns the text that has yet to be printed.
    pub fn close(self) -> String {
        self.should_stop.store(true, Ordering::SeqCst);

        // A reader that is just beginning a line would otherwise change the mode after it was restored.
        wait_until_editing(&self.reader_thread);
        self.original_mode.restore();

        if !self.reader_thread.is_finished() {
            // The reader will wait for a key until the program ends, but its prompt is of no more use.
            _ = console::Term::stdout().clear_line();
        }
        self.pending_output
    }
}
