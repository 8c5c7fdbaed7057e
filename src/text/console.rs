//! Prompts and replies, the same from a keyboard, a pipe or a file.

use crate::{rules::wording::plain, store::Store};
use anstream::AutoStream;
use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Read, Write},
};

/// Far more than any real line. Beyond it the rest is skipped unread, so that no input can fill the memory.
pub const LONGEST_LINE: usize = 4096;

/// Why the program is leaving before its game has ended.
#[derive(Debug)]
pub enum Stop {
    /// `quit`, or the end of input.
    Quit,
    Failed(String),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(format!("the terminal cannot be read or written: {error}"))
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

pub enum Line {
    Text(String),
    TooLong,
}

pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong));
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok(Some(Line::Text(text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).into())))
}

/// Writes to standard error, where a failure has nobody left to be reported to.
pub fn complain(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}

pub struct Console {
    output: AutoStream<io::Stdout>,
    store: Store,
}

impl Console {
    pub fn new(store: &Store) -> Self {
        let coloured = io::stdout().is_terminal();
        let output = if coloured { AutoStream::auto(io::stdout()) } else { AutoStream::never(io::stdout()) };
        Self { output, store: store.clone() }
    }

    pub fn say(&mut self, line: impl Display) -> Result<(), Stop> {
        self.pass_on_notices();
        writeln!(self.output, "{line}")?;
        Ok(self.output.flush()?)
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> Result<(), Stop> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    pub fn pass_on_notices(&self) {
        self.store.take_notices().into_iter().for_each(|notice| complain(format_args!("warning: {notice}")));
    }

    pub fn ask(&mut self, prompt: &str) -> Result<Reply, Stop> {
        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        let text = match read_line(&mut io::stdin().lock())? {
            Some(Line::Text(text)) => text,
            Some(Line::TooLong) => "(a line too long)".into(),
            None => return self.say("").and(Err(Stop::Quit)),
        };
        if !io::stdin().is_terminal() {
            self.say(plain(&text))?;
        }
        let word = match text.trim().to_lowercase().as_str() {
            "quit" => return Err(Stop::Quit),
            "help" => Some(Word::Help),
            "hint" => Some(Word::Hint),
            "odds" => Some(Word::Odds),
            "undo" => Some(Word::Undo),
            "restart" => Some(Word::Restart),
            _ => None,
        };
        Ok(Reply { text: text.trim().into(), word })
    }

    /// Hides the last player's ships before the next sits down.
    pub fn curtain(&mut self, next: &str) -> Result<(), Stop> {
        if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
            return Ok(());
        }
        self.ask(&format!("Press Enter, then pass to {next}. "))?;
        // Clears the screen and its scroll-back. This is not colour, so it goes around the colour filter.
        write!(io::stdout(), "\u{1b}[H\u{1b}[2J\u{1b}[3J")?;
        self.ask(&format!("{next}, press Enter when only you can see. ")).map(drop)
    }
}
