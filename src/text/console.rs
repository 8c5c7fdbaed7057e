//! Printing and prompting, which the games do in the same way for a terminal, a pipe or a file.

use super::ExitReason;
use super::line_editor::LineEditor;
use super::line_reader::{InputLine, LineReader, read_line};
use super::prompt_input::PromptInput;
use crate::rules::strings::sanitize;
use crate::state::{GameHeader, Participant};
use crate::store::Store;
use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use console::{Term, measure_text_width};
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

/// The escape codes that move the cursor to the top left, clear the screen, and clear its scroll-back.
const CLEAR_SCREEN_AND_SCROLL_BACK: &str = "\u{1b}[H\u{1b}[2J\u{1b}[3J";

/// The program's standard input and output, with the differences between a terminal and a pipe dealt with.
pub struct Console {
    /// Standard output. It strips colour where none is wanted.
    output: AutoStream<io::Stdout>,
    /// Reads the answers to [`Self::ask`] in an interactive terminal. It is made at the first prompt, because it takes
    /// over the terminal.
    line_reader: Option<LineReader>,
    /// The editor of a game with a friend. While there is one it has the terminal, so all output must go through it.
    line_editor: Option<LineEditor>,
    /// The lines to print just above the next prompt. See [`Self::queue_report`].
    queued_reports: Vec<String>,
    /// The player's saved data. Its notices, such as a failure to save, are printed before each line of output.
    store: Store,
}

impl Console {
    pub fn new(store: &Store) -> Self {
        let output = if io::stdout().is_terminal() {
            AutoStream::auto(io::stdout())
        } else {
            AutoStream::never(io::stdout())
        };
        Self {
            output,
            line_reader: None,
            line_editor: None,
            queued_reports: Vec::new(),
            store: store.clone(),
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Prints a line and flushes it. While a line editor is attached, the line waits for [`Self::show_prompt`].
    pub fn print_line(&mut self, line: impl Display) -> Result<(), ExitReason> {
        self.print_store_notices();

        if let Some(editor) = &mut self.line_editor {
            let mut line = line.to_string();
            if self.output.current_choice() == ColorChoice::Never {
                line = strip_str(&line).to_string();
            }
            editor.queue_line(&line);
            return Ok(());
        }

        writeln!(self.output, "{line}")?;
        self.output.flush()?;
        Ok(())
    }

    pub fn print_lines(&mut self, lines: impl IntoIterator<Item = impl Display>) -> Result<(), ExitReason> {
        for line in lines {
            self.print_line(line)?;
        }
        Ok(())
    }

    /// Prints text. On a terminal, a line that is too long is broken between words.
    pub fn print_wrapped(&mut self, text: &str) -> Result<(), ExitReason> {
        let Some(width) = terminal_width() else {
            return self.print_line(text);
        };
        for line in text.lines() {
            self.print_lines(wrap_to_width(line.split(' '), " ", width))?;
        }
        Ok(())
    }

    /// Prints the store's new notices as warnings on standard error, or through the line editor if they would otherwise
    /// disturb it.
    pub fn print_store_notices(&mut self) {
        for notice in self.store.take_notices() {
            let warning = format!("warning: {}", sanitize(&notice.to_string()));
            match &mut self.line_editor {
                Some(editor) if io::stderr().is_terminal() => editor.queue_line(&warning),
                _ => print_to_stderr(warning),
            }
        }
    }

    /// Prints a report, which is a line about the result of the last move.
    ///
    /// A pipe gets it at once. On a terminal it waits until just above the next prompt, where no board can scroll it
    /// away.
    pub fn queue_report(&mut self, line: impl Display) -> Result<(), ExitReason> {
        if !io::stdout().is_terminal() {
            return self.print_line(line);
        }
        self.queued_reports.push(line.to_string());
        Ok(())
    }

    /// Queues a report only if the output is a terminal, so that what is printed to a pipe does not change.
    pub fn queue_terminal_note(&mut self, line: impl Display) -> Result<(), ExitReason> {
        if io::stdout().is_terminal() {
            self.queue_report(line)?;
        }
        Ok(())
    }

    /// As [`Self::queue_terminal_note`], but a line that is too long is broken between words.
    pub fn queue_wrapped_note(&mut self, text: &str) -> Result<(), ExitReason> {
        if let Some(width) = terminal_width() {
            for line in wrap_to_width(text.split(' '), " ", width) {
                self.queue_report(line)?;
            }
        }
        Ok(())
    }

    /// Prints the queued reports.
    pub fn flush_reports(&mut self) -> Result<(), ExitReason> {
        let reports = std::mem::take(&mut self.queued_reports);
        self.print_lines(reports)
    }

    /// Prints the queued reports and a prompt, and waits for a line. `quit` or the end of input gives
    /// [`ExitReason::Quit`].
    pub(super) fn ask(&mut self, prompt: &str) -> Result<PromptInput, ExitReason> {
        self.flush_reports()?;
        let Some(line) = self.read_input_line(prompt)? else {
            return Err(ExitReason::Quit);
        };
        PromptInput::parse(line.text())
    }

    /// As [`Self::ask`], but `exit` quits too. Hunt and Sail do not use this, because there `exit` is an invalid move.
    pub(super) fn ask_or_exit(&mut self, prompt: &str) -> Result<PromptInput, ExitReason> {
        let input = self.ask(prompt)?;
        if input.is_word("exit") {
            return Err(ExitReason::Quit);
        }
        Ok(input)
    }

    /// Prints a prompt and reads a line, which it echoes unless the terminal has. `None` at the end of input.
    fn read_input_line(&mut self, prompt: &str) -> Result<Option<InputLine>, ExitReason> {
        if self.line_reader.is_none() && is_interactive() {
            self.line_reader = LineReader::new();
        }

        if let Some(reader) = &mut self.line_reader {
            let Some(pasted_line) = reader.next_pasted_line() else {
                return Ok(reader.read_line(prompt)?);
            };
            write!(self.output, "{prompt}")?;
            self.print_line(sanitize(pasted_line.text()))?;
            return Ok(Some(pasted_line));
        }

        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        let Some(line) = read_line(&mut io::stdin().lock())? else {
            self.print_line("")?;
            return Ok(None);
        };
        if !io::stdin().is_terminal() {
            self.print_line(sanitize(line.text()))?;
        }
        Ok(Some(line))
    }

    /// Returns whether to give help. If the help would cost a record, a player in an interactive terminal is asked.
    pub(super) fn confirm_help(&mut self, header: &GameHeader) -> Result<bool, ExitReason> {
        if !is_interactive() || !header.may_set_record() {
            return Ok(true);
        }
        loop {
            let input = self.ask("A win with help sets no record. Take it anyway? (y/n) ")?;
            match input.text.to_lowercase().as_str() {
                "y" | "yes" => return Ok(true),
                "n" | "no" | "" => return Ok(false),
                _ => {}
            }
        }
    }

    /// Clears an interactive terminal between two players, so that the next one cannot see the last one's ships.
    pub(super) fn show_curtain(&mut self, next_player: Participant) -> Result<(), ExitReason> {
        if !is_interactive() {
            return Ok(());
        }

        self.ask_or_exit(&format!("Press Enter, then pass to {next_player}. "))?;
        if let Some(reader) = &mut self.line_reader {
            reader.clear_history();
        }
        clear_screen()?;
        self.ask_or_exit(&format!("{next_player}, press Enter when only you can see. "))?;
        Ok(())
    }

    /// Sends all further output through this editor, which prints it above the line that is being typed.
    pub(super) fn attach_line_editor(&mut self, editor: LineEditor) {
        self.line_editor = Some(editor);
    }

    /// Closes the line editor, if there is one, and prints whatever it had yet to print.
    pub(super) fn close_line_editor(&mut self) -> Result<(), ExitReason> {
        if let Some(editor) = self.line_editor.take() {
            let unprinted = editor.close();
            write!(self.output, "{unprinted}")?;
        }
        self.output.flush()?;
        Ok(())
    }

    /// Prints the queued reports and a prompt, but does not wait for a line.
    ///
    /// This is for a game with a friend, which reads its own input because it must wait for the network too.
    pub(super) fn show_prompt(&mut self, prompt: &str) -> Result<(), ExitReason> {
        self.flush_reports()?;

        if let Some(editor) = &mut self.line_editor {
            if !prompt.is_empty() {
                editor.queue_line(prompt.trim_end());
            }
            editor.flush();
            return Ok(());
        }

        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        Ok(())
    }

    /// Ends the line of an unanswered [`Self::show_prompt`]. With a line editor, that line has already been ended.
    pub(super) fn end_prompt_line(&mut self) -> Result<(), ExitReason> {
        if self.line_editor.is_none() {
            self.print_line("")?;
        }
        Ok(())
    }
}

/// Clears the terminal's screen and its scroll-back.
fn clear_screen() -> io::Result<()> {
    // These codes are not colour, so they must get through whatever `NO_COLOR` says. This kind of stream also tells a
    // Windows console to obey them.
    let mut screen = AutoStream::always_ansi(io::stdout());
    write!(screen, "{CLEAR_SCREEN_AND_SCROLL_BACK}")?;
    screen.flush()?;

    // An old Windows console obeys no escape codes, and is cleared by a system call.
    if cfg!(windows) {
        Term::stdout().clear_screen()?;
    }
    Ok(())
}

/// Prints a line to standard error. A failure is ignored, because there is nowhere left to report it.
pub fn print_to_stderr(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}

/// Whether standard input and standard output are both a terminal, so that a person both types and reads.
pub(super) fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The number of columns in the terminal. `None` if the output goes to a pipe or a file.
pub(super) fn terminal_width() -> Option<usize> {
    if !io::stdout().is_terminal() {
        return None;
    }
    let (_rows, columns) = Term::stdout().size();
    Some(columns.into())
}

/// Joins parts by `separator` into lines that are shorter than `width` columns. A part that is too long for that has a
/// line to itself.
pub(super) fn wrap_to_width(parts: impl Iterator<Item = impl Display>, separator: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        let part = part.to_string();
        if let Some(line) = lines.last_mut()
            && measure_text_width(line) + separator.len() + measure_text_width(&part) < width
        {
            line.push_str(separator);
            line.push_str(&part);
        } else {
            lines.push(part);
        }
    }
    lines
}
