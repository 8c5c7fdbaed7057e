//! Reading one line of input: with editing at a terminal, or as it comes from a pipe or a file.

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor, ExternalPrinter};
use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

/// The length of the longest line that is accepted. The rest of a longer one is skipped, so that no input can fill the
/// memory.
pub const MAX_LINE_BYTES: usize = 4096;

/// Some Windows programs begin their output with this character.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A line of input, without its line ending.
pub enum InputLine {
    Text(String),
    /// The line was longer than [`MAX_LINE_BYTES`].
    TooLong,
}

impl InputLine {
    /// The line's text. For a line that is too long, it is a placeholder that is no move or command.
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::TooLong => "(a line too long)",
        }
    }
}

/// Reads a line with no editing, and replaces any bytes that are not UTF-8. `None` at the end of input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<InputLine>> {
    let mut bytes = Vec::new();
    // The extra byte is for the newline.
    let mut limited_input = input.by_ref().take(MAX_LINE_BYTES as u64 + 1);
    limited_input.read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        return Ok(None);
    }

    if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(InputLine::TooLong));
    }

    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches(BYTE_ORDER_MARK).trim_end_matches(['\r', '\n']);
    Ok(Some(InputLine::Text(text.into())))
}

/// A reader of lines with editing and history, for a person at a terminal.
pub struct LineReader {
    editor: DefaultEditor,
    /// The lines that have been entered and not yet returned. A paste can enter several, and each answers one prompt.
    pasted_lines: VecDeque<String>,
}

impl LineReader {
    /// `None` on a terminal that cannot edit lines.
    pub fn new() -> Option<Self> {
        Self::with_config(Config::builder().auto_add_history(true).build())
    }

    /// As [`Self::new`], but also returns a printer by which another thread can write above the line being typed.
    pub fn with_printer() -> Option<(Self, Box<dyn ExternalPrinter>)> {
        // Without bracketed paste, the lines of a paste come one by one, as if they were typed.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let mut reader = Self::with_config(config)?;
        let printer = reader.editor.create_external_printer().ok()?;
        Some((reader, Box::new(printer)))
    }

    fn with_config(config: Config) -> Option<Self> {
        Some(Self {
            editor: DefaultEditor::with_config(config).ok()?,
            pasted_lines: VecDeque::new(),
        })
    }

    /// Takes the next line that is left from a paste, if there is one.
    pub fn next_pasted_line(&mut self) -> Option<InputLine> {
        let text = self.pasted_lines.pop_front()?;
        if text.len() > MAX_LINE_BYTES {
            Some(InputLine::TooLong)
        } else {
            Some(InputLine::Text(text))
        }
    }

    /// Shows a prompt and waits for a line. `None` at the end of input. Ctrl+C is an error of the kind `Interrupted`.
    pub fn read_line(&mut self, prompt: &str) -> io::Result<Option<InputLine>> {
        match self.editor.readline(prompt) {
            Ok(text) => self.pasted_lines.extend(text.lines().map(String::from)),
            Err(ReadlineError::Eof) => return Ok(None),
            Err(ReadlineError::Interrupted) => return Err(io::ErrorKind::Interrupted.into()),
            // A key that is not UTF-8 is just an invalid answer, and no reason to end the game.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                self.pasted_lines.push_back(char::REPLACEMENT_CHARACTER.into());
            }
            Err(error) => return Err(io::Error::other(error)),
        }

        // Enter by itself has added no line to the queue.
        let line = self.next_pasted_line().unwrap_or(InputLine::Text(String::new()));
        Ok(Some(line))
    }

    /// Forgets all earlier lines. The Up key would otherwise show one player where the other has put their ships.
    pub fn clear_history(&mut self) {
        _ = self.editor.clear_history();
        self.pasted_lines.clear();
    }
}
