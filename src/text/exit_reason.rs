//! The reasons for which the terminal front end stops early.

use std::io;

/// Why the program is exiting before its game or command has finished.
///
/// It is passed up as an error, so that `?` leaves from any prompt. `entry/desktop.rs` turns it into the exit status.
#[derive(Debug)]
pub enum ExitReason {
    /// The player typed `quit`, or the input ended. This is not a failure.
    Quit,
    /// The player pressed Ctrl+C at a prompt.
    Interrupted,
    /// Something failed. The text is the error message for standard error.
    Failed(String),
}

impl ExitReason {
    /// A failure whose message is the text of `cause`.
    pub fn failed(cause: impl ToString) -> Self {
        Self::Failed(cause.to_string())
    }
}

impl From<io::Error> for ExitReason {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::Interrupted => Self::Interrupted,
            _ => Self::Failed(format!("the terminal cannot be read or written: {error}")),
        }
    }
}
