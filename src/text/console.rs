//! Prompts and replies, the same from a keyboard, a pipe or a file.

use super::line_editor::LineEditor;
use super::line_reader::{InputLine, LineReader, read_line};
use crate::rules::strings::sanitize;
use crate::state::{GameHeader, Participant};
use crate::store::Store;
use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use console::Term;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

/// Why the program is leaving before its game has ended.
#[derive(Debug)]
pub enum ExitReason {
    /// `quit`, or the end of input.
    Quit,
    /// Ctrl+C at a prompt.
    Interrupted,
    Failed(String),
}

impl From<io::Error> for ExitReason {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::Interrupted => Self::Interrupted,
            _ => Self::Failed(format!("the terminal cannot be read or written: {error}")),
        }
    }
}

/// Words that mean the same at every prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptCommand {
    Help,
    Hint,
    Odds,
    Undo,
    Restart,
}

pub struct PromptInput {
    pub text: String,
    pub command: Option<PromptCommand>,
}

impl PromptInput {
    pub fn parse(text: &str) -> Result<Self, ExitReason> {
        let word = match text.trim().to_lowercase().as_str() {
            "quit" => return Err(ExitReason::Quit),
            "help" => Some(PromptCommand::Help),
            "hint" => Some(PromptCommand::Hint),
            "odds" => Some(PromptCommand::Odds),
            "undo" => Some(PromptCommand::Undo),
            "restart" => Some(PromptCommand::Restart),
            _ => None,
        };
        Ok(Self {
            text: text.trim().into(),
            command: word,
        })
    }
}

/// Writes to standard error, where a failure has nobody left to be reported to.
pub fn print_to_stderr(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}

pub struct Console {
    output: AutoStream<io::Stdout>,
    /// Only when a person both types and reads. It is made at the first prompt, since it takes over the terminal.
    keyboard: Option<LineReader>,
    /// While there is one, it has the terminal, and all output goes through it.
    line_editor: Option<LineEditor>,
    /// Reports that wait for the next prompt.
    queued_reports: Vec<String>,
    store: Store,
}

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The columns of the terminal, or `None` if the output goes to a pipe or a file.
pub fn terminal_width() -> Option<usize> {
    io::stdout().is_terminal().then(|| Term::stdout().size().1.into())
}

/// Puts as many parts on each line as fit.
pub fn wrap_to_width(parts: impl Iterator<Item = impl Display>, between: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in parts.map(|part| part.to_string()) {
        match lines.last_mut() {
            Some(line) if line.len() + between.len() + part.len() < width => *line += &format!("{between}{part}"),
            _ => lines.push(part),
        }
    }
    lines
}

impl Console {
    pub fn new(store: &Store) -> Self {
        let coloured = io::stdout().is_terminal();
        let output = if coloured {
            AutoStream::auto(io::stdout())
        } else {
            AutoStream::never(io::stdout())
        };
        Self {
            output,
            keyboard: None,
            line_editor: None,
            queued_reports: Vec::new(),
            store: store.clone(),
        }
    }

    /// Says what the last move came to. On a terminal that waits until just above the next prompt, where no board can
    /// scroll it away.
    pub fn queue_report(&mut self, line: impl Display) -> Result<(), ExitReason> {
        if !io::stdout().is_terminal() {
            return self.print_line(line);
        }
        self.queued_reports.push(line.to_string());
        Ok(())
    }

    pub fn flush_reports(&mut self) -> Result<(), ExitReason> {
        let held = std::mem::take(&mut self.queued_reports);
        self.print_lines(held)
    }

    /// A report for a person only. What is printed to a pipe never changes.
    pub fn queue_terminal_note(&mut self, line: impl Display) -> Result<(), ExitReason> {
        if io::stdout().is_terminal() {
            self.queue_report(line)
        } else {
            Ok(())
        }
    }

    pub fn print_line(&mut self, line: impl Display) -> Result<(), ExitReason> {
        self.print_store_notices();
        if let Some(editor) = &mut self.line_editor {
            let line = line.to_string();
            let has_colour = self.output.current_choice() != ColorChoice::Never;
            editor.queue_line(&if has_colour { line } else { strip_str(&line).to_string() });
            return Ok(());
        }
        writeln!(self.output, "{line}")?;
        Ok(self.output.flush()?)
    }

    /// From now on, what is said waits for the next [`Self::prompt`], and is printed above the line being typed.
    pub(super) fn attach_line_editor(&mut self, editor: LineEditor) {
        self.line_editor = Some(editor);
    }

    pub fn close_line_editor(&mut self) -> Result<(), ExitReason> {
        if let Some(editor) = self.line_editor.take() {
            write!(self.output, "{}", editor.close())?;
        }
        Ok(self.output.flush()?)
    }

    pub fn print_lines(&mut self, lines: impl IntoIterator<Item = impl Display>) -> Result<(), ExitReason> {
        lines.into_iter().try_for_each(|line| self.print_line(line))
    }

    /// On a terminal, lines are broken between words.
    pub fn print_wrapped(&mut self, text: &str) -> Result<(), ExitReason> {
        let Some(width) = terminal_width() else {
            return self.print_line(text);
        };
        text.lines()
            .try_for_each(|line| self.print_lines(wrap_to_width(line.split(' '), " ", width)))
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn print_store_notices(&mut self) {
        for notice in self.store.take_notices() {
            let warning = format!("warning: {}", sanitize(&notice.to_string()));
            match &mut self.line_editor {
                Some(editor) if io::stderr().is_terminal() => editor.queue_line(&warning),
                _ => print_to_stderr(warning),
            }
        }
    }

    fn read_input_line(&mut self, prompt: &str) -> Result<Option<InputLine>, ExitReason> {
        if self.keyboard.is_none() && is_interactive() {
            self.keyboard = LineReader::new();
        }
        let (line, was_seen) = match &mut self.keyboard {
            Some(keyboard) => match keyboard.next_pasted_line() {
                None => return Ok(keyboard.read_line(prompt)?),
                pasted => {
                    write!(self.output, "{prompt}")?;
                    (pasted, false)
                }
            },
            None => {
                write!(self.output, "{prompt}")?;
                self.output.flush()?;
                (read_line(&mut io::stdin().lock())?, io::stdin().is_terminal())
            }
        };
        match &line {
            None => self.print_line("")?,
            Some(line) if !was_seen => self.print_line(sanitize(line.text()))?,
            Some(_) => {}
        }
        Ok(line)
    }

    pub fn ask(&mut self, prompt: &str) -> Result<PromptInput, ExitReason> {
        self.flush_reports()?;
        PromptInput::parse(self.read_input_line(prompt)?.ok_or(ExitReason::Quit)?.text())
    }

    /// For a game that reads its own input, since it has more than the player to wait for.
    pub fn show_prompt(&mut self, prompt: &str) -> Result<(), ExitReason> {
        self.flush_reports()?;
        if let Some(editor) = &mut self.line_editor {
            if !prompt.is_empty() {
                editor.queue_line(prompt.trim_end());
            }
            editor.flush();
            return Ok(());
        }
        write!(self.output, "{prompt}")?;
        Ok(self.output.flush()?)
    }

    /// Ends the line of a [`Self::prompt`] that has had no answer.
    pub fn end_prompt_line(&mut self) -> Result<(), ExitReason> {
        if self.line_editor.is_some() {
            Ok(())
        } else {
            self.print_line("")
        }
    }

    /// As [`Self::ask`], and `exit` quits too. Hunt and Sail have answers of their own to that word.
    pub fn ask_or_exit(&mut self, prompt: &str) -> Result<PromptInput, ExitReason> {
        let reply = self.ask(prompt)?;
        if reply.text.eq_ignore_ascii_case("exit") {
            Err(ExitReason::Quit)
        } else {
            Ok(reply)
        }
    }

    /// Asks a person, before the first help in a game, whether it is worth the record.
    pub fn confirm_help(&mut self, header: &GameHeader) -> Result<bool, ExitReason> {
        if !is_interactive() || !header.may_set_record() {
            return Ok(true);
        }
        loop {
            match self
                .ask("A win with help sets no record. Take it anyway? (y/n) ")?
                .text
                .to_lowercase()
                .as_str()
            {
                "y" | "yes" => return Ok(true),
                "n" | "no" | "" => return Ok(false),
                _ => {}
            }
        }
    }

    /// Hides the last player's ships before the next sits down.
    pub fn show_curtain(&mut self, next: Participant) -> Result<(), ExitReason> {
        if !is_interactive() {
            return Ok(());
        }
        self.ask_or_exit(&format!("Press Enter, then pass to {next}. "))?;
        self.keyboard.iter_mut().for_each(LineReader::clear_history);
        // Clears the screen and its scroll-back. That is not colour, so it must get through whatever `NO_COLOR` says,
        // and this stream also tells a Windows console to obey it. One too old for that is cleared by its own means.
        let mut screen = AutoStream::always_ansi(io::stdout());
        write!(screen, "\u{1b}[H\u{1b}[2J\u{1b}[3J")?;
        screen.flush()?;
        if cfg!(windows) {
            Term::stdout().clear_screen()?;
        }
        self.ask_or_exit(&format!("{next}, press Enter when only you can see. "))
            .map(drop)
    }
}
