//! A queue of input lines that another thread reads, for a game that must also wait for the network.

use super::console::{Console, is_interactive};
use super::line_editor::LineEditor;
use super::line_reader::read_line;
use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::thread::{self, Thread};

/// How many lines the reading thread may be ahead of the game.
const MAX_QUEUED_LINES: usize = 1024;

/// The lines of input that have been read, and that the game has yet to take.
pub struct LineQueue {
    receiver: Receiver<io::Result<String>>,
    /// The line at the front of the queue, once [`Self::peek`] has taken it from the channel.
    peeked_line: Option<String>,
}

/// What is at the front of a [`LineQueue`].
pub enum PeekedInput<'a> {
    Line(&'a str),
    NothingYet,
    EndOfInput,
    /// The player pressed Ctrl+C, or the terminal cannot be read.
    Failed(io::Error),
}

impl LineQueue {
    /// Starts the reading thread, which unparks the calling thread for each line and at the end of input.
    ///
    /// An interactive terminal gets a line editor, which stops reading after a line for which `is_last_line` is true.
    pub fn start(console: &mut Console, is_last_line: fn(&str) -> bool) -> Self {
        let (channel, receiver) = sync_channel(MAX_QUEUED_LINES);
        let sender = LineSender {
            channel: Some(channel),
            game_thread: thread::current(),
        };

        let mut line_editor = None;
        if is_interactive() {
            line_editor = start_line_editor(sender.clone(), is_last_line);
        }
        if let Some(editor) = line_editor {
            console.attach_line_editor(editor);
        } else {
            thread::spawn(move || send_unedited_lines(&sender));
        }

        Self {
            receiver,
            peeked_line: None,
        }
    }

    /// Looks at the front of the queue without waiting. A line stays there until [`Self::take_peeked`].
    pub fn peek(&mut self) -> PeekedInput<'_> {
        if self.peeked_line.is_none() {
            match self.receiver.try_recv() {
                Ok(Ok(line)) => self.peeked_line = Some(line),
                Ok(Err(error)) => return PeekedInput::Failed(error),
                Err(TryRecvError::Empty) => return PeekedInput::NothingYet,
                Err(TryRecvError::Disconnected) => return PeekedInput::EndOfInput,
            }
        }
        match &self.peeked_line {
            Some(line) => PeekedInput::Line(line),
            None => PeekedInput::NothingYet,
        }
    }

    /// Removes and returns the line that [`Self::peek`] showed. It is empty if there was none.
    pub fn take_peeked(&mut self) -> String {
        self.peeked_line.take().unwrap_or_default()
    }
}

/// Starts a line editor that sends each line to the queue. `None` on a terminal that cannot edit lines.
fn start_line_editor(sender: LineSender, is_last_line: fn(&str) -> bool) -> Option<LineEditor> {
    LineEditor::start(move |line| {
        let ends_input = match &line {
            Ok(text) => is_last_line(text),
            Err(_) => true,
        };
        let is_game_listening = sender.send(line);
        if ends_input || !is_game_listening {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })
}

/// Sends the lines of standard input to the queue, until the input ends or the game stops listening.
fn send_unedited_lines(sender: &LineSender) {
    while let Ok(Some(line)) = read_line(&mut io::stdin().lock()) {
        let is_game_listening = sender.send(Ok(line.text().into()));
        if !is_game_listening {
            break;
        }
    }
}

/// The reading thread's end of a [`LineQueue`]. It wakes the game for each line, and when it is dropped.
#[derive(Clone)]
struct LineSender {
    /// `None` only while this sender is being dropped.
    channel: Option<SyncSender<io::Result<String>>>,
    game_thread: Thread,
}

impl LineSender {
    /// Queues a line, and returns whether the game is still listening. It waits if the queue is full.
    fn send(&self, line: io::Result<String>) -> bool {
        let is_sent = match &self.channel {
            Some(channel) => channel.send(line).is_ok(),
            None => false,
        };
        self.game_thread.unpark();
        is_sent
    }
}

impl Drop for LineSender {
    fn drop(&mut self) {
        // The channel must be closed before the game wakes, or the game would not see that the input has ended.
        self.channel = None;
        self.game_thread.unpark();
    }
}
