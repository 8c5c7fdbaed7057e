//! One line of a chart file, with what editors and spreadsheets add taken away.

use super::{Cause, ChartError};
use crate::rules::{chart::Terrain, wording::plain};

const LONGEST_TITLE: usize = 48;

pub struct Line<'a> {
    number: usize,
    text: &'a str,
    symbols: Vec<Symbol>,
}

#[derive(Clone, Copy)]
struct Symbol {
    value: char,
    /// Where an editor shows it, counting from 1.
    column: usize,
}

pub fn split(text: &str) -> impl Iterator<Item = Line<'_>> {
    let other_ends = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    let lines = text.split('\n').flat_map(move |line| line.trim_end_matches('\r').split(other_ends));
    lines.zip(1..).map(|(text, number)| Line::new(number, text))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '，' | '；')
}

/// Quotes around cells, and characters that cannot be seen.
fn is_wrapping(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘'..='‟' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}')
}

/// What was typed, and how many times, before a word processor improved it.
fn as_typed(c: char) -> (char, usize) {
    match c {
        '…' => ('.', 3),
        '‥' => ('.', 2),
        '«' => ('<', 2),
        '»' => ('>', 2),
        '‹' => ('<', 1),
        '›' => ('>', 1),
        '˜' | '∼' | '〜' => ('~', 1),
        'ˆ' => ('^', 1),
        '！'..='～' => (char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c), 1),
        _ => (c, 1),
    }
}

/// A symbol that words are not made of.
fn is_sea_mark(c: char) -> bool {
    !c.is_alphabetic() && Terrain::from_symbol(c).is_some()
}

impl<'a> Line<'a> {
    fn new(number: usize, text: &'a str) -> Self {
        let mut symbols = Vec::new();
        for ((at, c), column) in text.char_indices().zip(1..) {
            let opens_formula = text[at..].starts_with("=\"");
            if !is_separator(c) && !is_wrapping(c) && !opens_formula {
                let (value, times) = as_typed(c);
                symbols.extend(std::iter::repeat_n(Symbol { value, column }, times));
            }
        }
        Self { number, text, symbols }
    }

    pub fn is_blank(&self) -> bool {
        self.symbols.is_empty()
    }

    fn values(&self) -> impl Iterator<Item = char> + Clone {
        self.symbols.iter().map(|symbol| symbol.value)
    }

    fn unlabelled(&self) -> impl Iterator<Item = char> + Clone {
        self.values().skip_while(char::is_ascii_digit)
    }

    pub fn label(&self) -> Option<usize> {
        self.values().take_while(char::is_ascii_digit).collect::<String>().parse().ok()
    }

    pub fn remove_label(&mut self) {
        self.symbols.drain(..self.values().take_while(char::is_ascii_digit).count());
    }

    /// The number of squares, if this is a row with nothing wrong in it.
    pub fn clean_width(&self) -> Option<usize> {
        let clean = self.unlabelled().all(|c| Terrain::from_symbol(c).is_some());
        Some(self.unlabelled().count()).filter(|&width| clean && width > 0)
    }

    /// `0 1 2 …`, `1 2 3 …` or `A B C …`.
    pub fn is_column_labels(&self) -> bool {
        let text: String = self.values().collect();
        let numbers_from = |first: usize| (first..=64).map(|number| number.to_string()).collect::<String>();
        let runs = [numbers_from(0), numbers_from(1), ('A'..='Z').collect()];
        text.len() > 1 && runs.iter().any(|run| run.starts_with(&text))
    }

    /// Whether this belongs above a chart of the given width. In doubt it is a row, so that a slip is reported.
    pub fn is_heading(&self, width: usize) -> bool {
        if self.is_column_labels() {
            return true;
        }
        let body = self.unlabelled();
        let length = body.clone().count();
        let marks = body.clone().filter(|&c| is_sea_mark(c)).count();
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
        let title = self.text.trim_matches(|c| is_separator(c) || is_wrapping(c) || c == '#');
        let is_title = !self.is_column_labels() && !title.to_lowercase().starts_with("sep=") && !title.is_empty();
        is_title.then(|| plain(&title.chars().take(LONGEST_TITLE).collect::<String>()))
    }

    pub fn terrain(&self) -> Result<Vec<Terrain>, ChartError> {
        let read = |(place, c)| Terrain::from_symbol(c).ok_or_else(|| self.error(place, Cause::UnknownSymbol(c)));
        self.values().enumerate().map(read).collect()
    }

    /// An error at the line's `place`th symbol, or just past its last.
    pub fn error(&self, place: usize, cause: Cause) -> ChartError {
        let past_the_end = self.symbols.last().map_or(1, |symbol| symbol.column + 1);
        let column = self.symbols.get(place).map_or(past_the_end, |symbol| symbol.column);
        ChartError { line: self.number, column, cause }
    }
}
