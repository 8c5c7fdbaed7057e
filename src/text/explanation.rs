//! A diagram with its text, which is what a hint or a lesson shows at one time.

use super::ExitReason;
use super::console::Console;

/// A board with a diagram over it, and the words that go with it.
pub struct Explanation {
    /// The lines of the board and of its legend.
    pub board: Vec<String>,
    pub text: String,
}

impl Explanation {
    /// Prints an empty line, the board, and the text. The text comes last, so that a tall board cannot scroll it away.
    pub fn print(&self, console: &mut Console) -> Result<(), ExitReason> {
        console.print_line("")?;
        console.print_lines(&self.board)?;
        console.print_wrapped(&self.text)
    }
}
