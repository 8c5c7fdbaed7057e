//! One line of a chart file, with what editors and spreadsheets add taken away.

use super::{ChartParseError, ChartParseErrorKind};
use crate::rules::chart::Terrain;
use crate::rules::strings::{sanitize_or_empty, to_half_width};

pub const MAX_TITLE_LENGTH: usize = 48;

pub struct ChartLine<'a> {
    number: usize,
    text: &'a str,
    symbols: Vec<ChartSymbol>,
}

#[derive(Clone, Copy)]
struct ChartSymbol {
    value: char,
    /// Where an editor shows it, counting from 1.
    column: usize,
}

pub fn split_lines(text: &str) -> impl Iterator<Item = ChartLine<'_>> {
    let other_ends = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    let lines = text
        .split('\n')
        .flat_map(move |line| line.trim_end_matches('\r').split(other_ends));
    lines
        .zip(1..)
        .map(|(text, number)| ChartLine::parse(number, strip_trailing_comment(text)))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '，' | '；' | '|' | '│' | '┃' | '║')
}

/// What borders and underlinings are drawn with.
fn is_border_char(c: char) -> bool {
    matches!(
        c,
        '-' | '+' | '=' | '_' | '*' | ':' | '–' | '—' | '\u{2500}'..='\u{257f}'
    )
}

/// The line without a remark at its end, such as `# the harbour`. Only a row can have one, so titles stay whole.
fn strip_trailing_comment(text: &str) -> &str {
    let Some(start) = [" #", "\t#", " //", "\t//"]
        .into_iter()
        .filter_map(|sign| text.find(sign))
        .min()
    else {
        return text;
    };
    let (row, remark) = (ChartLine::parse(0, &text[..start]), ChartLine::parse(0, &text[start..]));
    let is_row = row.valid_row_width().is_some() && row.chars().any(is_non_letter_terrain);
    if is_row && remark.has_word(3) { row.text } else { text }
}

/// Quotes around cells, and characters that cannot be seen.
fn is_quote_or_invisible(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘'..='‟' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}')
}

/// What was typed, and how many times, before a word processor improved it.
fn undo_autocorrect(c: char) -> (char, usize) {
    match c {
        '…' => ('.', 3),
        '‥' => ('.', 2),
        '«' => ('<', 2),
        '»' => ('>', 2),
        '‹' => ('<', 1),
        '›' => ('>', 1),
        '˜' | '∼' | '〜' => ('~', 1),
        'ˆ' => ('^', 1),
        _ => (to_half_width(c), 1),
    }
}

/// A symbol that words are not made of.
fn is_non_letter_terrain(c: char) -> bool {
    !c.is_alphabetic() && Terrain::from_symbol(c).is_some()
}

impl<'a> ChartLine<'a> {
    fn parse(number: usize, text: &'a str) -> Self {
        let mut symbols = Vec::new();
        for ((at, c), column) in text.char_indices().zip(1..) {
            let opens_formula = text[at..].starts_with("=\"");
            if !is_separator(c) && !is_quote_or_invisible(c) && !opens_formula {
                let (value, times) = undo_autocorrect(c);
                symbols.extend(std::iter::repeat_n(ChartSymbol { value, column }, times));
            }
        }
        Self { number, text, symbols }
    }

    pub fn is_blank(&self) -> bool {
        self.symbols.is_empty()
    }

    fn chars(&self) -> impl Iterator<Item = char> + Clone {
        self.symbols.iter().map(|symbol| symbol.value)
    }

    fn chars_after_label(&self) -> impl Iterator<Item = char> + Clone {
        self.chars().skip_while(char::is_ascii_digit)
    }

    pub fn row_label(&self) -> Option<usize> {
        self.chars()
            .take_while(char::is_ascii_digit)
            .collect::<String>()
            .parse()
            .ok()
    }

    pub fn remove_row_label(&mut self) {
        self.symbols
            .drain(..self.chars().take_while(char::is_ascii_digit).count());
    }

    /// The number of squares, if this is a row with nothing wrong in it.
    pub fn valid_row_width(&self) -> Option<usize> {
        let clean = self.chars_after_label().all(|c| Terrain::from_symbol(c).is_some());
        Some(self.chars_after_label().count()).filter(|&width| clean && width > 0)
    }

    /// `0 1 2 …`, `1 2 3 …` or `A B C …`.
    pub fn is_column_labels(&self) -> bool {
        let text: String = self.chars().collect();
        let numbers_from = |first: usize| (first..=64).map(|number| number.to_string()).collect::<String>();
        let runs = [numbers_from(0), numbers_from(1), ('A'..='Z').collect()];
        text.len() > 1 && runs.iter().any(|run| run.starts_with(&text))
    }

    /// The semicolons in a line that does not begin with one.
    pub fn semicolons_between_cells(&self) -> Option<usize> {
        (!self.text.trim_start().starts_with(';')).then(|| self.text.matches(';').count())
    }

    /// Whether this is a remark, or a row that its author has put out of use.
    ///
    /// A spreadsheet with an empty first column begins its rows with `;` too. So that sign counts only if some row
    /// lacks it, and that row, which has `semicolons`, has another number of cells.
    pub fn is_comment(&self, width: usize, semicolons: Option<usize>) -> bool {
        let text = self
            .text
            .trim_start_matches(|c: char| c.is_whitespace() || is_quote_or_invisible(c));
        if text.starts_with(';') {
            return semicolons.is_some_and(|others| others != text.matches(';').count());
        }
        // In other games # is a wall, so it may be a slip in a row of the right length.
        let squares = self
            .chars()
            .filter(|&c| c == '#' || Terrain::from_symbol(c).is_some())
            .count();
        let is_slip = self.symbols.len() == width && squares * 2 > width && !self.has_word(2);
        text.starts_with("//") || text.starts_with('#') && !is_slip
    }

    /// A Markdown fence, or part of a table's frame.
    pub fn is_table_border(&self) -> bool {
        let has_joint = self.text.contains(['+', '|']) || !self.text.is_ascii();
        self.text.trim_start().starts_with("```") || self.is_underline() && has_joint
    }

    /// An unbroken run of dashes or the like. Spaced out, they might be meant as squares.
    pub fn is_underline(&self) -> bool {
        let has_run = self.text.split(is_separator).any(|word| word.chars().count() >= 3);
        has_run && self.chars().all(is_border_char)
    }

    /// Whether this belongs below a chart of the given width. In doubt it is a row, so that a slip is reported.
    pub fn is_footer(&self, width: usize) -> bool {
        let is_date = self.row_label().is_some_and(|year| year > 999);
        let is_unlike_a_row =
            self.chars_after_label().count().abs_diff(width) > 1 && !self.chars().any(is_non_letter_terrain);
        let is_prose = self.has_word(2) || is_date || is_unlike_a_row;
        self.is_column_labels() || self.is_header(width) && is_prose
    }

    /// Whether a whole row stands at the start of the line, whatever follows it.
    fn starts_with_row(&self, width: usize) -> bool {
        let squares: Vec<char> = self
            .chars_after_label()
            .take_while(|&c| Terrain::from_symbol(c).is_some())
            .collect();
        // A title may be set between waves, as in `~~~ Cove ~~~`.
        let is_ornament = squares.iter().all(|&c| c == '~' || c.is_alphabetic()) && self.chars().last() == Some('~');
        squares.len() >= width && squares.contains(&'~') && !is_ornament
    }

    /// Whether this belongs above a chart of the given width. In doubt it is a row, so that a slip is reported.
    pub fn is_header(&self, width: usize) -> bool {
        if self.is_column_labels() {
            return true;
        }
        if self.starts_with_row(width) {
            return false;
        }
        let body = self.chars_after_label();
        let length = body.clone().count();
        let marks = body.clone().filter(|&c| is_non_letter_terrain(c)).count();
        let strange: Vec<char> = body.filter(|&c| Terrain::from_symbol(c).is_none()).collect();
        let fits = length.abs_diff(width) <= 1;
        let one_slip = strange.iter().all(|&c| c == strange[0]);
        if self.symbols.len() == width && length == 0 || length > 0 && strange.is_empty() {
            return false;
        }
        if fits && (marks * 2 >= length || one_slip && (marks > 0 || length == width || strange.len() == 1)) {
            return false;
        }
        marks == 0 && (length != width || self.has_word(2)) || self.has_word(3)
    }

    /// Whether some run of letters stands by itself, as a word does and a slip in a row does not.
    fn has_word(&self, letters: usize) -> bool {
        self.text.split(is_separator).any(|word| {
            let foreign = |c: char| c.is_alphabetic() && Terrain::from_symbol(c).is_none();
            word.chars().filter(|c| c.is_alphabetic()).count() >= letters
                && word.chars().any(foreign)
                && !word.contains(['~', '^', '<', '>'])
                && word.chars().filter(|&c| c == '.').count() < word.chars().filter(|c| c.is_alphabetic()).count()
        })
    }

    pub fn title(&self) -> Option<String> {
        let title = self
            .text
            .trim_matches(|c| is_separator(c) || is_quote_or_invisible(c) || c == '#');
        let title = title.trim_start_matches("//").trim_start();
        let is_old_row =
            ChartLine::parse(0, title).valid_row_width().is_some() && title.contains(is_non_letter_terrain);
        let is_other = self.is_column_labels() || self.is_underline() || title.to_lowercase().starts_with("sep=");
        let title = sanitize_or_empty(&title.chars().take(MAX_TITLE_LENGTH).collect::<String>());
        (!title.is_empty() && !is_old_row && !is_other).then_some(title)
    }

    pub fn parse_terrain(&self) -> Result<Vec<Terrain>, ChartParseError> {
        let read = |(place, c)| {
            Terrain::from_symbol(c).ok_or_else(|| self.error_at(place, ChartParseErrorKind::UnknownSymbol(c)))
        };
        self.chars().enumerate().map(read).collect()
    }

    /// An error at the line's `place`th symbol, or just past its last.
    pub fn error_at(&self, place: usize, cause: ChartParseErrorKind) -> ChartParseError {
        let past_the_end = self.symbols.last().map_or(1, |symbol| symbol.column + 1);
        let column = self.symbols.get(place).map_or(past_the_end, |symbol| symbol.column);
        ChartParseError {
            line: self.number,
            column,
            kind: cause,
        }
    }
}
