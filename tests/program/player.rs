//! A running program that is talked to a line at a time.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Child;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

/// Only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

/// Dropping it is `kill -9`.
pub struct Player {
    pub process: Child,
    lines: Receiver<String>,
    pub heard: Vec<String>,
}

impl Player {
    pub fn new(mut process: Child) -> Self {
        let ((sender, lines), output) = (channel(), BufReader::new(process.stdout.take().unwrap()));
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { process, lines, heard: Vec::new() }
    }

    pub fn types(&mut self, lines: &str) -> &mut Self {
        writeln!(self.process.stdin.as_ref().unwrap(), "{lines}").unwrap();
        self
    }

    /// Waits for a line that has this in it, and returns the rest of that line.
    pub fn hears(&mut self, part: &str) -> String {
        loop {
            let line =
                self.lines.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("never {part:?} in {:#?}", self.heard));
            self.heard.push(line.clone());
            if let Some((_, rest)) = line.split_once(part) {
                return rest.into();
            }
        }
    }

    /// Waits for it to end by itself. Returns its status and its errors.
    pub fn ends(&mut self) -> (Option<i32>, String) {
        loop {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => self.heard.push(line),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("it never ended: {:#?}", self.heard),
            }
        }
        let mut errors = String::new();
        self.process.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        (self.process.wait().unwrap().code(), errors)
    }

    /// The lines that have any of these in them.
    pub fn lines_with(&self, parts: &[&str]) -> Vec<&str> {
        self.heard.iter().map(String::as_str).filter(|line| parts.iter().any(|part| line.contains(part))).collect()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
