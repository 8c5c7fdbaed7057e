//! Splits a chart file into lines, and each line into symbols, without what editors and spreadsheets add.

use super::characters::{
    has_long_word, is_non_letter_terrain, is_quote_or_invisible, is_separator, is_terrain, undo_autocorrect,
};
use super::error::{ChartParseError, ChartParseErrorKind};
use crate::rules::chart::Terrain;

/// One line of a chart file. It may be a row of the chart, or a title, a comment or anything else.
pub struct ChartLine<'a> {
    /// The line's number in the file, counted from 1.
    number: usize,
    /// The line as it was written, except for a comment at the end of a row.
    pub text: &'a str,
    /// What is left of `text` without its separators, quotes and invisible characters.
    symbols: Vec<ChartSymbol>,
}

/// One significant character of a line. In a well-formed row it is a square, or a digit of the row's label.
#[derive(Clone, Copy)]
struct ChartSymbol {
    character: char,
    /// The column in which a text editor shows it, counted from 1.
    column: usize,
}

/// Splits a file into lines, whatever style of line ending it has.
pub fn split_lines(text: &str) -> Vec<ChartLine<'_>> {
    // A carriage return, a vertical tab, a form feed, and Unicode's next line, line separator and paragraph separator.
    const OTHER_LINE_ENDINGS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

    let mut lines = Vec::new();
    for part in text.split('\n') {
        // A `\r` before a `\n` is part of the same line ending.
        for line_text in part.trim_end_matches('\r').split(OTHER_LINE_ENDINGS) {
            let number = lines.len() + 1;
            lines.push(ChartLine::parse(number, strip_trailing_comment(line_text)));
        }
    }
    lines
}

/// Removes a comment from the end of a row, such as `# the harbour`. Only a row can have one, so titles stay whole.
fn strip_trailing_comment(text: &str) -> &str {
    const COMMENT_MARKERS: [&str; 4] = [" #", "\t#", " //", "\t//"];
    let marker_positions = COMMENT_MARKERS.into_iter().filter_map(|marker| text.find(marker));
    let Some(comment_start) = marker_positions.min() else {
        return text;
    };

    // Without a word after it, a `#` may be a typo in the row, which must be reported.
    let (before, comment) = text.split_at(comment_start);
    let before_line = ChartLine::unnumbered(before);
    let is_row = before_line.valid_row_width().is_some() && before_line.chars().any(is_non_letter_terrain);
    if is_row && has_long_word(comment) { before } else { text }
}

impl<'a> ChartLine<'a> {
    fn parse(number: usize, text: &'a str) -> Self {
        let mut symbols = Vec::new();
        for (index, (byte_offset, written)) in text.char_indices().enumerate() {
            // A spreadsheet may write a cell as the formula `="~"`.
            let opens_formula = text[byte_offset..].starts_with("=\"");
            if is_separator(written) || is_quote_or_invisible(written) || opens_formula {
                continue;
            }

            let column = index + 1;
            for character in undo_autocorrect(written) {
                symbols.push(ChartSymbol { character, column });
            }
        }
        Self { number, text, symbols }
    }

    /// Parses part of a line, only to examine it. It has no line number, so no error should be made from it.
    pub fn unnumbered(text: &'a str) -> Self {
        Self::parse(0, text)
    }

    /// Whether the line has no symbols. An empty row of a spreadsheet, such as `;;;`, is blank too.
    pub fn is_blank(&self) -> bool {
        self.symbols.is_empty()
    }

    /// The line's symbols, including any row label.
    pub fn chars(&self) -> impl Iterator<Item = char> + Clone {
        self.symbols.iter().map(|symbol| symbol.character)
    }

    /// The line's symbols after any row label. If the line is a row, these are its squares.
    pub fn chars_after_label(&self) -> impl Iterator<Item = char> + Clone {
        self.chars().skip_while(char::is_ascii_digit)
    }

    /// The number of symbols after any row label.
    pub fn width(&self) -> usize {
        self.chars_after_label().count()
    }

    /// The number that the line begins with, if it begins with one.
    pub fn row_label(&self) -> Option<usize> {
        let digits: String = self.chars().take_while(char::is_ascii_digit).collect();
        digits.parse().ok()
    }

    pub fn remove_row_label(&mut self) {
        let digit_count = self.chars().take_while(char::is_ascii_digit).count();
        self.symbols.drain(..digit_count);
    }

    /// The number of squares, if the line is one or more terrain symbols after an optional row label.
    pub fn valid_row_width(&self) -> Option<usize> {
        let width = self.width();
        let is_valid = width > 0 && self.chars_after_label().all(is_terrain);
        is_valid.then_some(width)
    }

    /// Reads every symbol as a terrain. Fails at the first that is not one, so any row label must be removed first.
    pub fn parse_terrain(&self) -> Result<Vec<Terrain>, ChartParseError> {
        let mut row = Vec::new();
        for (index, character) in self.chars().enumerate() {
            let Some(terrain) = Terrain::from_symbol(character) else {
                return Err(self.error_at(index, ChartParseErrorKind::UnknownSymbol(character)));
            };
            row.push(terrain);
        }
        Ok(row)
    }

    /// An error at the line's `index`th symbol, or just past its last if it has too few.
    pub fn error_at(&self, index: usize, kind: ChartParseErrorKind) -> ChartParseError {
        let column = match self.symbols.get(index) {
            Some(symbol) => symbol.column,
            None => self.symbols.last().map_or(1, |last| last.column + 1),
        };
        ChartParseError {
            line: self.number,
            column,
            kind,
        }
    }
}
