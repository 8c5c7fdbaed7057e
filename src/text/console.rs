//! Prompts and replies, the same from a keyboard, a pipe or a file.

use super::keyboard::{Keyboard, Line, read_line};
use super::line_editor::LineEditor;
use crate::position::{Header, Side};
use crate::rules::wording::plain;
use crate::store::Store;
use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use console::Term;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

/// Why the program is leaving before its game has ended.
#[derive(Debug)]
pub enum Stop {
    /// `quit`, or the end of input.
    Quit,
    /// Ctrl+C at a prompt.
    Interrupted,
    Failed(String),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::Interrupted => Self::Interrupted,
            _ => Self::Failed(format!("the terminal cannot be read or written: {error}")),
        }
    }
}

/// Words that mean the same at every prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Help,
    Hint,
    Odds,
    Undo,
    Restart,
}

pub struct Reply {
    pub text: String,
    pub word: Option<Word>,
}

impl Reply {
    pub fn to(text: &str) -> Result<Self, Stop> {
        let word = match text.trim().to_lowercase().as_str() {
            "quit" => return Err(Stop::Quit),
            "help" => Some(Word::Help),
            "hint" => Some(Word::Hint),
            "odds" => Some(Word::Odds),
            "undo" => Some(Word::Undo),
            "restart" => Some(Word::Restart),
            _ => None,
        };
        Ok(Self { text: text.trim().into(), word })
    }
}

/// Writes to standard error, where a failure has nobody left to be reported to.
pub fn complain(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}

pub struct Console {
    output: AutoStream<io::Stdout>,
    /// Only when a person both types and reads. It is made at the first prompt, since it takes over the terminal.
    keyboard: Option<Keyboard>,
    /// While there is one, it has the terminal, and all output goes through it.
    editor: Option<LineEditor>,
    /// Reports that wait for the next prompt.
    held: Vec<String>,
    store: Store,
}

pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The columns of the terminal, or `None` if the output goes to a pipe or a file.
pub fn terminal_width() -> Option<usize> {
    io::stdout().is_terminal().then(|| Term::stdout().size().1.into())
}

/// Puts as many parts on each line as fit.
pub fn packed(parts: impl Iterator<Item = impl Display>, between: &str, width: usize) -> Vec<String> {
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
        let output = if coloured { AutoStream::auto(io::stdout()) } else { AutoStream::never(io::stdout()) };
        Self { output, keyboard: None, editor: None, held: Vec::new(), store: store.clone() }
    }

    /// Says what the last move came to. On a terminal that waits until just above the next prompt, where no board can
    /// scroll it away.
    pub fn report(&mut self, line: impl Display) -> Result<(), Stop> {
        if !io::stdout().is_terminal() {
            return self.say(line);
        }
        self.held.push(line.to_string());
        Ok(())
    }

    pub fn release_reports(&mut self) -> Result<(), Stop> {
        let held = std::mem::take(&mut self.held);
        self.say_all(held)
    }

    /// A report for a person only. What is printed to a pipe never changes.
    pub fn remark(&mut self, line: impl Display) -> Result<(), Stop> {
        if io::stdout().is_terminal() { self.report(line) } else { Ok(()) }
    }

    pub fn say(&mut self, line: impl Display) -> Result<(), Stop> {
        self.pass_on_notices();
        if let Some(editor) = &mut self.editor {
            let line = line.to_string();
            let has_colour = self.output.current_choice() != ColorChoice::Never;
            editor.add_line(&if has_colour { line } else { strip_str(&line).to_string() });
            return Ok(());
        }
        writeln!(self.output, "{line}")?;
        Ok(self.output.flush()?)
    }

    /// From now on, what is said waits for the next [`Self::prompt`], and is printed above the line being typed.
    pub(super) fn print_through(&mut self, editor: LineEditor) {
        self.editor = Some(editor);
    }

    pub fn close_editor(&mut self) -> Result<(), Stop> {
        if let Some(editor) = self.editor.take() {
            write!(self.output, "{}", editor.close())?;
        }
        Ok(self.output.flush()?)
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> Result<(), Stop> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// On a terminal, lines are broken between words.
    pub fn say_prose(&mut self, text: &str) -> Result<(), Stop> {
        let Some(width) = terminal_width() else { return self.say(text) };
        text.lines().try_for_each(|line| self.say_all(packed(line.split(' '), " ", width)))
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn pass_on_notices(&mut self) {
        for notice in self.store.take_notices() {
            let warning = format!("warning: {}", plain(&notice.to_string()));
            match &mut self.editor {
                Some(editor) if io::stderr().is_terminal() => editor.add_line(&warning),
                _ => complain(warning),
            }
        }
    }

    fn read(&mut self, prompt: &str) -> Result<Option<Line>, Stop> {
        if self.keyboard.is_none() && is_attended() {
            self.keyboard = Keyboard::new();
        }
        let (line, was_seen) = match &mut self.keyboard {
            Some(keyboard) => match keyboard.next_pasted() {
                None => return Ok(keyboard.ask(prompt)?),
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
            None => self.say("")?,
            Some(line) if !was_seen => self.say(plain(line.text()))?,
            Some(_) => {}
        }
        Ok(line)
    }

    pub fn ask(&mut self, prompt: &str) -> Result<Reply, Stop> {
        self.release_reports()?;
        Reply::to(self.read(prompt)?.ok_or(Stop::Quit)?.text())
    }

    /// For a game that reads its own input, since it has more than the player to wait for.
    pub fn prompt(&mut self, prompt: &str) -> Result<(), Stop> {
        self.release_reports()?;
        if let Some(editor) = &mut self.editor {
            if !prompt.is_empty() {
                editor.add_line(prompt.trim_end());
            }
            editor.flush();
            return Ok(());
        }
        write!(self.output, "{prompt}")?;
        Ok(self.output.flush()?)
    }

    /// Ends the line of a [`Self::prompt`] that has had no answer.
    pub fn leave_prompt(&mut self) -> Result<(), Stop> {
        if self.editor.is_some() { Ok(()) } else { self.say("") }
    }

    /// As [`Self::ask`], and `exit` quits too. Hunt and Sail have answers of their own to that word.
    pub fn ask_or_exit(&mut self, prompt: &str) -> Result<Reply, Stop> {
        let reply = self.ask(prompt)?;
        if reply.text.eq_ignore_ascii_case("exit") { Err(Stop::Quit) } else { Ok(reply) }
    }

    /// Asks a person, before the first help in a game, whether it is worth the record.
    pub fn agrees_to_help(&mut self, header: &Header) -> Result<bool, Stop> {
        if !is_attended() || !header.may_set_record() {
            return Ok(true);
        }
        loop {
            match self.ask("A win with help sets no record. Take it anyway? (y/n) ")?.text.to_lowercase().as_str() {
                "y" | "yes" => return Ok(true),
                "n" | "no" | "" => return Ok(false),
                _ => {}
            }
        }
    }

    /// Hides the last player's ships before the next sits down.
    pub fn curtain(&mut self, next: Side) -> Result<(), Stop> {
        if !is_attended() {
            return Ok(());
        }
        self.ask_or_exit(&format!("Press Enter, then pass to {next}. "))?;
        self.keyboard.iter_mut().for_each(Keyboard::forget);
        // Clears the screen and its scroll-back. That is not colour, so it must get through whatever `NO_COLOR` says,
        // and this stream also tells a Windows console to obey it. One too old for that is cleared by its own means.
        let mut screen = AutoStream::always_ansi(io::stdout());
        write!(screen, "\u{1b}[H\u{1b}[2J\u{1b}[3J")?;
        screen.flush()?;
        if cfg!(windows) {
            Term::stdout().clear_screen()?;
        }
        self.ask_or_exit(&format!("{next}, press Enter when only you can see. ")).map(drop)
    }
}
