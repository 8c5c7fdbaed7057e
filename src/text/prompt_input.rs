//! What a player types at a prompt, and the commands that every prompt recognises.

use super::ExitReason;

/// A command that is recognised at every prompt, though not every game can obey it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptCommand {
    Help,
    Hint,
    Odds,
    Undo,
    Restart,
}

/// A line that was typed at a prompt.
pub struct PromptInput {
    /// The line, without the white space around it.
    pub text: String,
    /// `None` if the line is anything else, such as a move or a command of just one game.
    pub command: Option<PromptCommand>,
}

impl PromptInput {
    /// Reads a line. The command `quit` gives [`ExitReason::Quit`].
    pub fn parse(line: &str) -> Result<Self, ExitReason> {
        let text = line.trim();
        let command = match text.to_lowercase().as_str() {
            "quit" => return Err(ExitReason::Quit),
            "help" => Some(PromptCommand::Help),
            "hint" => Some(PromptCommand::Hint),
            "odds" => Some(PromptCommand::Odds),
            "undo" => Some(PromptCommand::Undo),
            "restart" => Some(PromptCommand::Restart),
            _ => None,
        };
        Ok(Self {
            text: text.into(),
            command,
        })
    }

    /// Whether the line is just this word, in upper or lower case.
    pub fn is_word(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }
}
