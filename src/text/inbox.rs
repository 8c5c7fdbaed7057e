//! Lines of input, read on a thread, for a game that must also listen to the network.

use super::keyboard::read_line;
use std::{
    io,
    sync::mpsc::{Receiver, TryRecvError, sync_channel},
    thread,
};

/// Lines are read no further ahead than this.
const READ_AHEAD: usize = 1024;

pub struct Inbox {
    lines: Receiver<String>,
    next: Option<String>,
}

pub enum Next<'a> {
    Line(&'a str),
    NothingYet,
    End,
}

impl Inbox {
    /// The thread that calls this is unparked whenever there is something new.
    pub fn open() -> Self {
        let ((sender, lines), reader) = (sync_channel(READ_AHEAD), thread::current());
        thread::spawn(move || {
            while let Ok(Some(line)) = read_line(&mut io::stdin().lock())
                && sender.send(line.text().into()).is_ok()
            {
                reader.unpark();
            }
            drop(sender);
            reader.unpark();
        });
        Self { lines, next: None }
    }

    pub fn peek(&mut self) -> Next<'_> {
        if self.next.is_none() {
            match self.lines.try_recv() {
                Ok(line) => self.next = Some(line),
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
