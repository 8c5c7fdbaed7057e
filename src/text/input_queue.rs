//! Lines of input, read on a thread, for a game that must also listen to the network.

use super::console::{Console, is_interactive};
use super::line_editor::LineEditor;
use super::line_reader::read_line;
use std::io;
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::thread::{self, Thread};

/// Lines are read no further ahead than this.
const MAX_QUEUED_LINES: usize = 1024;

/// The lines that have been read and not yet taken.
pub struct LineQueue {
    lines: Receiver<io::Result<String>>,
    peeked: Option<String>,
}

/// What is at the front of an [`LineQueue`].
pub enum PeekedInput<'a> {
    Line(&'a str),
    NothingYet,
    EndOfInput,
    /// Ctrl+C, or a terminal that cannot be read.
    Failed(io::Error),
}

/// The reading thread's end of an [`LineQueue`]. It wakes the game for each line, and for the end of input.
#[derive(Clone)]
struct LineSender {
    lines: Option<SyncSender<io::Result<String>>>,
    game_thread: Thread,
}

impl LineSender {
    /// Returns whether the game is still listening.
    fn send(&self, line: io::Result<String>) -> bool {
        let is_sent = self.lines.as_ref().is_some_and(|lines| lines.send(line).is_ok());
        self.game_thread.unpark();
        is_sent
    }
}

impl Drop for LineSender {
    fn drop(&mut self) {
        // The channel must be closed before the game wakes to look at it.
        self.lines = None;
        self.game_thread.unpark();
    }
}

impl LineQueue {
    /// The thread that calls this is unparked whenever there is something new. A person at a terminal gets a line
    /// editor, which stops reading after a line for which `is_last` holds.
    pub fn start(console: &mut Console, is_last: fn(&str) -> bool) -> Self {
        let (sender, lines) = sync_channel(MAX_QUEUED_LINES);
        let sender = LineSender {
            lines: Some(sender),
            game_thread: thread::current(),
        };
        let editors_sender = sender.clone();
        let on_line = move |line: io::Result<String>| {
            let reads_on = line.as_deref().is_ok_and(|line| !is_last(line));
            editors_sender.send(line) && reads_on
        };
        if is_interactive()
            && let Some(editor) = LineEditor::start(on_line)
        {
            console.attach_line_editor(editor);
        } else {
            thread::spawn(move || {
                while let Ok(Some(line)) = read_line(&mut io::stdin().lock()) {
                    if !sender.send(Ok(line.text().into())) {
                        break;
                    }
                }
            });
        }
        Self { lines, peeked: None }
    }

    pub fn peek(&mut self) -> PeekedInput<'_> {
        if self.peeked.is_none() {
            match self.lines.try_recv() {
                Ok(Ok(line)) => self.peeked = Some(line),
                Ok(Err(error)) => return PeekedInput::Failed(error),
                Err(TryRecvError::Empty) => return PeekedInput::NothingYet,
                Err(TryRecvError::Disconnected) => return PeekedInput::EndOfInput,
            }
        }
        self.peeked
            .as_deref()
            .map_or(PeekedInput::NothingYet, PeekedInput::Line)
    }

    /// The line that was peeked at.
    pub fn take_peeked(&mut self) -> String {
        self.peeked.take().unwrap_or_default()
    }
}
