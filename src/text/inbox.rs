//! Lines of input, read on a thread, for a game that must also listen to the network.

use super::console::{Console, is_attended};
use super::keyboard::read_line;
use super::line_editor::LineEditor;
use std::io;
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::thread::{self, Thread};

/// Lines are read no further ahead than this.
const READ_AHEAD: usize = 1024;

/// The lines that have been read and not yet taken.
pub struct Inbox {
    lines: Receiver<io::Result<String>>,
    next: Option<String>,
}

/// What is at the front of an [`Inbox`].
pub enum Next<'a> {
    Line(&'a str),
    NothingYet,
    End,
    /// Ctrl+C, or a terminal that cannot be read.
    Failed(io::Error),
}

/// The reading thread's end of an [`Inbox`]. It wakes the game for each line, and for the end of input.
#[derive(Clone)]
struct Sender {
    lines: Option<SyncSender<io::Result<String>>>,
    game: Thread,
}

impl Sender {
    /// Returns whether the game is still listening.
    fn send(&self, line: io::Result<String>) -> bool {
        let is_sent = self.lines.as_ref().is_some_and(|lines| lines.send(line).is_ok());
        self.game.unpark();
        is_sent
    }
}

impl Drop for Sender {
    fn drop(&mut self) {
        // The channel must be closed before the game wakes to look at it.
        self.lines = None;
        self.game.unpark();
    }
}

impl Inbox {
    /// The thread that calls this is unparked whenever there is something new. A person at a terminal gets a line
    /// editor, which stops reading after a line for which `is_last` holds.
    pub fn open(console: &mut Console, is_last: fn(&str) -> bool) -> Self {
        let (sender, lines) = sync_channel(READ_AHEAD);
        let sender = Sender { lines: Some(sender), game: thread::current() };
        let editors_sender = sender.clone();
        let on_line = move |line: io::Result<String>| {
            let reads_on = line.as_deref().is_ok_and(|line| !is_last(line));
            editors_sender.send(line) && reads_on
        };
        if is_attended()
            && let Some(editor) = LineEditor::start(on_line)
        {
            console.print_through(editor);
        } else {
            thread::spawn(move || {
                while let Ok(Some(line)) = read_line(&mut io::stdin().lock()) {
                    if !sender.send(Ok(line.text().into())) {
                        break;
                    }
                }
            });
        }
        Self { lines, next: None }
    }

    pub fn peek(&mut self) -> Next<'_> {
        if self.next.is_none() {
            match self.lines.try_recv() {
                Ok(Ok(line)) => self.next = Some(line),
                Ok(Err(error)) => return Next::Failed(error),
                Err(TryRecvError::Empty) => return Next::NothingYet,
                Err(TryRecvError::Disconnected) => return Next::End,
            }
        }
        self.next.as_deref().map_or(Next::NothingYet, Next::Line)
    }

    /// The line that was peeked at.
    pub fn take(&mut self) -> String {
        self.next.take().unwrap_or_default()
    }
}
