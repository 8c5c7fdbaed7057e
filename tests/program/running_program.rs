//! A running program that a test talks to a line at a time.

use std::io::{self, BufRead, BufReader, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// The longest wait for anything. It is there only to turn a hang into a failure.
pub const TIMEOUT: Duration = Duration::from_secs(60);

/// A child process, with the lines that it has printed.
/// Dropping it kills the process without warning, as `kill -9` does.
pub struct RunningProgram {
    pub process: Child,
    /// The lines of standard output that the test has not read yet.
    unread_lines: Receiver<String>,
    /// Every line of standard output that has been read, including those that were skipped while waiting for another.
    pub lines_read: Vec<String>,
}

/// How a [`RunningProgram`] ended.
pub struct ProgramExit {
    /// `None` if a signal ended the program.
    pub exit_code: Option<i32>,
    pub stderr: String,
}

impl RunningProgram {
    /// Takes over a process whose input and outputs are pipes.
    pub fn new(mut process: Child) -> Self {
        // A thread reads the pipe, because a channel can be read with a timeout and a pipe cannot.
        let stdout = BufReader::new(process.stdout.take().unwrap());
        let (sender, unread_lines) = mpsc::channel();
        thread::spawn(move || {
            for line in stdout.lines().map_while(Result::ok) {
                let sent = sender.send(line);
                if sent.is_err() {
                    break;
                }
            }
        });

        Self {
            process,
            unread_lines,
            lines_read: Vec::new(),
        }
    }

    /// Writes one or more lines to the program's standard input. It adds the last newline.
    pub fn send_lines(&mut self, lines: &str) {
        let stdin = self.process.stdin.as_mut().unwrap();
        writeln!(stdin, "{lines}").unwrap();
    }

    /// Reads up to the next line that contains `text`, and returns what follows `text` on that line.
    #[track_caller]
    pub fn wait_for_line(&mut self, text: &str) -> String {
        loop {
            let Ok(line) = self.unread_lines.recv_timeout(TIMEOUT) else {
                panic!("never {text:?} in {:#?}", self.lines_read);
            };
            self.lines_read.push(line.clone());
            if let Some((_, rest)) = line.split_once(text) {
                return rest.to_string();
            }
        }
    }

    /// Reads all the remaining lines, and waits for the program to end by itself.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ProgramExit {
        loop {
            match self.unread_lines.recv_timeout(TIMEOUT) {
                Ok(line) => self.lines_read.push(line),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("it never ended: {:#?}", self.lines_read),
            }
        }

        let stderr = io::read_to_string(self.process.stderr.take().unwrap()).unwrap();
        let exit_code = self.process.wait().unwrap().code();
        ProgramExit { exit_code, stderr }
    }

    /// Waits for the program to end, and asserts that it succeeded and wrote nothing to standard error.
    #[track_caller]
    pub fn assert_exits_cleanly(&mut self) {
        let exit = self.wait_for_exit();
        assert_eq!(exit.stderr, "");
        assert_eq!(exit.exit_code, Some(0));
    }

    /// Those of the lines read so far that contain any of these texts.
    pub fn lines_containing(&self, texts: &[&str]) -> Vec<&str> {
        self.lines_read
            .iter()
            .map(String::as_str)
            .filter(|line| texts.iter().any(|text| line.contains(text)))
            .collect()
    }
}

impl Drop for RunningProgram {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
