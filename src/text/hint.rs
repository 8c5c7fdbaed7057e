//! Prints a hint in any game: a step at a time on a terminal, and all at once to a pipe.

use super::ExitReason;
use super::console::Console;
use super::explanation::Explanation;
use crate::teaching::HintStep;
use std::io::{self, IsTerminal};

/// A game's hint for one position, as the terminal words and draws it.
pub trait TextHint {
    /// What a terminal shows at this step.
    fn explain(&self, step: HintStep) -> Explanation;

    /// All the steps, for a pipe. Scripts look for the line that names the move, and would take a diagram for the board.
    fn piped_lines(&self) -> Vec<String>;
}

/// How much of the hint for the present position has been shown. Each position needs a new one.
#[derive(Default)]
pub struct HintProgress {
    last_step: Option<HintStep>,
}

impl HintProgress {
    /// Prints the next step, or the last one again. A pipe gets all of them.
    pub fn print_next(&mut self, hint: &impl TextHint, console: &mut Console) -> Result<(), ExitReason> {
        if !io::stdout().is_terminal() {
            return console.print_lines(hint.piped_lines());
        }

        let step = match self.last_step {
            Some(last_step) => last_step.next().unwrap_or(last_step),
            None => HintStep::Look,
        };
        self.last_step = Some(step);

        hint.explain(step).print(console)?;
        console.print_wrapped(match step {
            HintStep::Look => "Hint 1 of 3. Type hint again for the idea.",
            HintStep::Idea => "Hint 2 of 3. Type hint again for the move.",
            HintStep::Move => "Hint 3 of 3.",
        })
    }
}
