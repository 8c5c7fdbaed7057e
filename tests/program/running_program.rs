//! A running program that is talked to a line at a time.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Child;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

/// Only turns a hang into a failure.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Dropping it is `kill -9`.
pub struct RunningProgram {
    pub process: Child,
    stdout_receiver: Receiver<String>,
    pub lines_read: Vec<String>,
}

impl RunningProgram {
    pub fn new(mut process: Child) -> Self {
        let ((sender, lines), output) = (channel(), BufReader::new(process.stdout.take().unwrap()));
        std::thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self {
            process,
            stdout_receiver: lines,
            lines_read: Vec::new(),
        }
    }

    pub fn send_lines(&mut self, lines: &str) -> &mut Self {
        writeln!(self.process.stdin.as_ref().unwrap(), "{lines}").unwrap();
        self
    }

    /// Waits for a line that has this in it, and returns the rest of that line.
    pub fn wait_for_line(&mut self, part: &str) -> String {
        loop {
            let line = self
                .stdout_receiver
                .recv_timeout(TIMEOUT)
                .unwrap_or_else(|_| panic!("never {part:?} in {:#?}", self.lines_read));
            self.lines_read.push(line.clone());
            if let Some((_, rest)) = line.split_once(part) {
                return rest.into();
            }
        }
    }

    /// Waits for it to end by itself. Returns its status and its errors.
    pub fn wait_for_exit(&mut self) -> (Option<i32>, String) {
        loop {
            match self.stdout_receiver.recv_timeout(TIMEOUT) {
                Ok(line) => self.lines_read.push(line),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("it never ended: {:#?}", self.lines_read),
            }
        }
        let mut errors = String::new();
        self.process.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        (self.process.wait().unwrap().code(), errors)
    }

    /// The lines that have any of these in them.
    pub fn lines_containing(&self, parts: &[&str]) -> Vec<&str> {
        self.lines_read
            .iter()
            .map(String::as_str)
            .filter(|line| parts.iter().any(|part| line.contains(part)))
            .collect()
    }
}

impl Drop for RunningProgram {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
