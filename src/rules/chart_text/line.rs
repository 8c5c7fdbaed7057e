//! One line of a chart file, with what editors and spreadsheets add taken away.

use super::{Cause, ChartError};
use crate::rules::chart::Terrain;
use crate::rules::wording::{narrow, plain_or_empty};

pub const LONGEST_TITLE: usize = 48;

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
    lines.zip(1..).map(|(text, number)| Line::whole(number, without_remark(text)))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '，' | '；' | '|' | '│' | '┃' | '║')
}

/// What borders and underlinings are drawn with.
fn is_stroke(c: char) -> bool {
    matches!(c, '-' | '+' | '=' | '_' | '*' | ':' | '–' | '—' | '\u{2500}'..='\u{257f}')
}

/// The line without a remark at its end, such as `# the harbour`. Only a row can have one, so titles stay whole.
fn without_remark(text: &str) -> &str {
    let Some(start) = [" #", "\t#", " //", "\t//"].into_iter().filter_map(|sign| text.find(sign)).min() else {
        return text;
    };
    let (row, remark) = (Line::whole(0, &text[..start]), Line::whole(0, &text[start..]));
    let is_row = row.clean_width().is_some() && row.values().any(is_sea_mark);
    if is_row && remark.has_word(3) { row.text } else { text }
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
        _ => (narrow(c), 1),
    }
}

/// A symbol that words are not made of.
fn is_sea_mark(c: char) -> bool {
    !c.is_alphabetic() && Terrain::from_symbol(c).is_some()
}

impl<'a> Line<'a> {
    fn whole(number: usize, text: &'a str) -> Self {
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

    /// The semicolons in a line that does not begin with one.
    pub fn semicolons_between_cells(&self) -> Option<usize> {
        (!self.text.trim_start().starts_with(';')).then(|| self.text.matches(';').count())
    }

    /// Whether this is a remark, or a row that its author has put out of use.
    ///
    /// A spreadsheet with an empty first column begins its rows with `;` too. So that sign counts only if some row
    /// lacks it, and that row, which has `semicolons`, has another number of cells.
    pub fn is_comment(&self, width: usize, semicolons: Option<usize>) -> bool {
        let text = self.text.trim_start_matches(|c: char| c.is_whitespace() || is_wrapping(c));
        if text.starts_with(';') {
            return semicolons.is_some_and(|others| others != text.matches(';').count());
        }
        // In other games # is a wall, so it may be a slip in a row of the right length.
        let squares = self.values().filter(|&c| c == '#' || Terrain::from_symbol(c).is_some()).count();
        let is_slip = self.symbols.len() == width && squares * 2 > width && !self.has_word(2);
        text.starts_with("//") || text.starts_with('#') && !is_slip
    }

    /// A Markdown fence, or part of a table's frame.
    pub fn is_frame(&self) -> bool {
        let has_joint = self.text.contains(['+', '|']) || !self.text.is_ascii();
        self.text.trim_start().starts_with("```") || self.is_underlining() && has_joint
    }

    /// An unbroken run of dashes or the like. Spaced out, they might be meant as squares.
    pub fn is_underlining(&self) -> bool {
        let has_run = self.text.split(is_separator).any(|word| word.chars().count() >= 3);
        has_run && self.values().all(is_stroke)
    }

    /// Whether this belongs below a chart of the given width. In doubt it is a row, so that a slip is reported.
    pub fn is_note(&self, width: usize) -> bool {
        let is_date = self.label().is_some_and(|year| year > 999);
        let is_unlike_a_row = self.unlabelled().count().abs_diff(width) > 1 && !self.values().any(is_sea_mark);
        let is_prose = self.has_word(2) || is_date || is_unlike_a_row;
        self.is_column_labels() || self.is_heading(width) && is_prose
    }

    /// Whether a whole row stands at the start of the line, whatever follows it.
    fn opens_with_row(&self, width: usize) -> bool {
        let squares: Vec<char> = self.unlabelled().take_while(|&c| Terrain::from_symbol(c).is_some()).collect();
        // A title may be set between waves, as in `~~~ Cove ~~~`.
        let is_ornament = squares.iter().all(|&c| c == '~' || c.is_alphabetic()) && self.values().last() == Some('~');
        squares.len() >= width && squares.contains(&'~') && !is_ornament
    }

    /// Whether this belongs above a chart of the given width. In doubt it is a row, so that a slip is reported.
    pub fn is_heading(&self, width: usize) -> bool {
        if self.is_column_labels() {
            return true;
        }
        if self.opens_with_row(width) {
            return false;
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
        let title = title.trim_start_matches("//").trim_start();
        let is_old_row = Line::whole(0, title).clean_width().is_some() && title.contains(is_sea_mark);
        let is_other = self.is_column_labels() || self.is_underlining() || title.to_lowercase().starts_with("sep=");
        let title = plain_or_empty(&title.chars().take(LONGEST_TITLE).collect::<String>());
        (!title.is_empty() && !is_old_row && !is_other).then_some(title)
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
