//! The output of a program that has been run to its end.

use std::io::Write;
use std::process::Child;
use std::thread;

/// All that a program printed, and how it ended.
pub struct RunOutput {
    /// `None` if a signal ended the program.
    pub exit_code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl RunOutput {
    /// Writes `input` to a running program, closes its standard input, and waits for it to end.
    pub fn feed_and_wait(mut child: Child, input: impl AsRef<[u8]>) -> Self {
        let mut stdin = child.stdin.take().unwrap();
        let input = input.as_ref().to_vec();
        // Another thread writes while this one reads, so that neither pipe can fill up and block the program.
        let writer = thread::spawn(move || {
            // This fails if the program ends before it has read everything, which it may.
            _ = stdin.write_all(&input);
        });
        let output = child.wait_with_output().unwrap();
        writer.join().unwrap();

        Self {
            exit_code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The lines of standard output that `is_wanted` accepts.
    pub fn lines_where(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<&str> {
        self.stdout.lines().filter(|line| is_wanted(line)).collect()
    }

    /// The lines that report a Battle's shots and its ending.
    pub fn shot_lines(&self) -> Vec<&str> {
        self.lines_where(|line| line.contains(" HIT") || line.contains(" MISS") || line.contains(" win"))
    }

    #[track_caller]
    pub fn assert_stdout_contains(&self, text: &str) {
        assert!(self.stdout.contains(text), "no {text:?} in:\n{}", self.stdout);
    }

    #[track_caller]
    pub fn assert_stdout_ends_with(&self, text: &str) {
        assert!(
            self.stdout.ends_with(text),
            "no {text:?} at the end of:\n{}",
            self.stdout
        );
    }

    #[track_caller]
    pub fn assert_stderr_contains(&self, text: &str) {
        assert!(self.stderr.contains(text), "no {text:?} in:\n{}", self.stderr);
    }

    /// Asserts that the program ended with this exit code, and that its standard error contains `cause`.
    #[track_caller]
    pub fn assert_failed(&self, exit_code: i32, cause: &str) {
        assert_eq!(
            self.exit_code,
            Some(exit_code),
            "expected {cause:?}, and got:\n{}",
            self.stderr
        );
        self.assert_stderr_contains(cause);
    }
}
