//! Lines of input: edited at a terminal, or read as they come from a pipe or a file.

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor, ExternalPrinter};
use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

/// Far more than any real line. Beyond it the rest is skipped unread, so that no input can fill the memory.
pub const MAX_LINE_BYTES: usize = 4096;

pub enum InputLine {
    Text(String),
    TooLong,
}

impl InputLine {
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::TooLong => "(a line too long)",
        }
    }
}

pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<InputLine>> {
    let mut bytes = Vec::new();
    if input
        .by_ref()
        .take(MAX_LINE_BYTES as u64 + 1)
        .read_until(b'\n', &mut bytes)?
        == 0
    {
        return Ok(None);
    }
    if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(InputLine::TooLong));
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok(Some(InputLine::Text(
        text.trim_start_matches('\u{feff}')
            .trim_end_matches(['\r', '\n'])
            .into(),
    )))
}

/// Line editing and history, for a person at a terminal.
pub struct LineReader {
    editor: DefaultEditor,
    /// The later lines of a paste, each of which answers a prompt of its own.
    pasted_lines: VecDeque<String>,
}

impl LineReader {
    pub fn new() -> Option<Self> {
        let editor = DefaultEditor::with_config(Config::builder().auto_add_history(true).build()).ok()?;
        Some(Self {
            editor,
            pasted_lines: VecDeque::new(),
        })
    }

    /// With a printer by which another thread can write above the line that is being typed.
    pub fn with_printer() -> Option<(Self, Box<dyn ExternalPrinter>)> {
        // Without bracketed paste, the lines of a paste come one by one, as if they were typed.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let mut editor = DefaultEditor::with_config(config).ok()?;
        let printer = editor.create_external_printer().ok()?;
        Some((
            Self {
                editor,
                pasted_lines: VecDeque::new(),
            },
            Box::new(printer),
        ))
    }

    pub fn next_pasted_line(&mut self) -> Option<InputLine> {
        self.pasted_lines.pop_front().map(|text| {
            if text.len() > MAX_LINE_BYTES {
                InputLine::TooLong
            } else {
                InputLine::Text(text)
            }
        })
    }

    /// `None` at the end of input. Ctrl+C is an error of the kind `Interrupted`.
    pub fn read_line(&mut self, prompt: &str) -> io::Result<Option<InputLine>> {
        match self.editor.readline(prompt) {
            Ok(text) => self.pasted_lines.extend(text.lines().map(String::from)),
            Err(ReadlineError::Eof) => return Ok(None),
            Err(ReadlineError::Interrupted) => return Err(io::ErrorKind::Interrupted.into()),
            // A key that is not UTF-8 is one more wrong answer, and no reason to end the game.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                self.pasted_lines.push_back(char::REPLACEMENT_CHARACTER.into())
            }
            Err(error) => return Err(io::Error::other(error)),
        }
        Ok(self.next_pasted_line().or(Some(InputLine::Text(String::new()))))
    }

    /// The Up key would otherwise show one player where the other has put their ships.
    pub fn clear_history(&mut self) {
        _ = self.editor.clear_history();
        self.pasted_lines.clear();
    }
}
