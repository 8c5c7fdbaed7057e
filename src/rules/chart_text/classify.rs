//! Tells the rows of a chart from the other lines of its file: titles, comments, borders, column labels and notes.
//!
//! Nothing marks a line as a row, so these functions judge by how it looks. When in doubt, a line counts as a row. A
//! mistyped row is then reported as an error, where taking it for a title or a note would silently change the chart.

use super::characters::{
    has_long_word, has_word, is_border_char, is_non_letter_terrain, is_quote_or_invisible, is_separator, is_terrain,
};
use super::line::ChartLine;
use crate::rules::chart::CHART_SIDE_RANGE;
use crate::rules::strings::sanitize_or_empty;

/// The most characters that a chart's title may have. A longer one is cut short.
pub const MAX_TITLE_LENGTH: usize = 48;

/// What the well-formed rows of one file look like. Every other line of the file is judged against this.
#[derive(Clone, Copy)]
pub struct RowFormat {
    /// The number of squares in a row. It is 0 if the file has no well-formed row.
    pub width: usize,
    /// The number of semicolons in the first row that does not begin with one, or `None` if there is no such row.
    semicolon_count: Option<usize>,
}

impl RowFormat {
    /// Works out the format from all the lines of a file.
    pub fn detect(lines: &[ChartLine]) -> Self {
        let width = most_common_width(lines);
        let mut rows = lines.iter().filter(|line| line.valid_row_width() == Some(width));
        let sample_row = rows.find(|row| !row.text.trim_start().starts_with(';'));
        Self {
            width,
            semicolon_count: sample_row.map(|row| row.text.matches(';').count()),
        }
    }
}

/// The width that most well-formed rows have, so that an error blames the odd row out. In a tie, the first width wins.
fn most_common_width(lines: &[ChartLine]) -> usize {
    // The counting takes quadratic time, so a huge file is judged by its beginning.
    let max_rows_counted = 2 * CHART_SIDE_RANGE.end();
    let widths: Vec<usize> = lines
        .iter()
        .filter_map(ChartLine::valid_row_width)
        .take(max_rows_counted)
        .collect();

    // `max_by_key` gives the last of equal items, so the widths are reversed.
    let count_of = |width: &usize| widths.iter().filter(|&other| other == width).count();
    widths.iter().copied().rev().max_by_key(count_of).unwrap_or(0)
}

/// Whether the line numbers or letters the columns: `0 1 2 …`, `1 2 3 …` or `A B C …`.
fn is_column_labels(line: &ChartLine) -> bool {
    let numbers_from = |first: usize| -> String {
        let numbers = first..=*CHART_SIDE_RANGE.end();
        numbers.map(|number| number.to_string()).collect()
    };
    let full_sequences = [numbers_from(0), numbers_from(1), ('A'..='Z').collect()];

    let symbols: String = line.chars().collect();
    symbols.len() > 1 && full_sequences.iter().any(|sequence| sequence.starts_with(&symbols))
}

/// Whether the line is a Markdown code fence, or a horizontal rule in a table's frame such as `+---+`.
pub fn is_table_border(line: &ChartLine) -> bool {
    if line.text.trim_start().starts_with("```") {
        return true;
    }
    // Plain dashes could be a mistyped row. A corner, a bar or a box-drawing character shows that they are a frame.
    let has_frame_character = line.text.contains(['+', '|']) || !line.text.is_ascii();
    has_frame_character && is_underline(line)
}

/// Whether the line is all dashes or the like, with an unbroken run. If spaced out, they might be meant as squares.
pub fn is_underline(line: &ChartLine) -> bool {
    const MIN_RUN_LENGTH: usize = 3;
    let has_run = line
        .text
        .split(is_separator)
        .any(|run| run.chars().count() >= MIN_RUN_LENGTH);
    has_run && line.chars().all(is_border_char)
}

/// Whether the line is a comment, which begins with `//`, `#` or `;`. It may be a row that its author has commented
/// out.
pub fn is_comment(line: &ChartLine, format: RowFormat) -> bool {
    let text = line
        .text
        .trim_start_matches(|character: char| character.is_whitespace() || is_quote_or_invisible(character));

    if text.starts_with(';') {
        // A spreadsheet with an empty first column begins its rows with `;` too. So this is a comment only if some row
        // does not begin with `;`, and that row has a different number of cells.
        let own_count = text.matches(';').count();
        return format.semicolon_count.is_some_and(|row_count| row_count != own_count);
    }
    if text.starts_with('#') {
        return !is_row_with_walls(line, format.width);
    }
    text.starts_with("//")
}

/// Whether the line looks like a row in which `#` was typed for land, as it is for a wall in other games.
fn is_row_with_walls(line: &ChartLine, width: usize) -> bool {
    let square_count = line
        .chars()
        .filter(|&symbol| symbol == '#' || is_terrain(symbol))
        .count();
    let is_mostly_squares = square_count * 2 > width;
    line.chars().count() == width && is_mostly_squares && !has_word(line.text)
}

/// Whether the line may be skipped when it stands above a chart of the given width, as a title or column labels may.
pub fn is_header(line: &ChartLine, width: usize) -> bool {
    if is_column_labels(line) {
        return true;
    }
    if starts_with_row(line, width) || is_probably_row(line, width) {
        return false;
    }

    // A real word makes the line prose, even if it also has dots or tildes.
    if has_long_word(line.text) {
        return true;
    }
    // With no such word, dots, tildes or arrows make it a row that is badly mistyped.
    if line.chars_after_label().any(is_non_letter_terrain) {
        return false;
    }
    // What is left has little to do with a chart. It is still taken for a row if it has a row's width and no word at
    // all.
    line.width() != width || has_word(line.text)
}

/// Whether the line may be skipped when it stands below a chart of the given width, as a note or column labels may.
///
/// A footer must pass the test for a header, and must also show some sign of being a note.
pub fn is_footer(line: &ChartLine, width: usize) -> bool {
    const MIN_YEAR: usize = 1000;
    if is_column_labels(line) {
        return true;
    }
    if !is_header(line, width) {
        return false;
    }

    let is_date = line.row_label().is_some_and(|number| number >= MIN_YEAR);
    let is_unlike_row = !is_about_as_wide(line, width) && !line.chars().any(is_non_letter_terrain);
    has_word(line.text) || is_date || is_unlike_row
}

/// Whether the line is as wide as a row, give or take one symbol.
fn is_about_as_wide(line: &ChartLine, width: usize) -> bool {
    line.width().abs_diff(width) <= 1
}

/// Whether the line begins with a whole row that has some ocean in it, whatever follows, as in `~ ~ ~ ~ open sea`.
fn starts_with_row(line: &ChartLine, width: usize) -> bool {
    let squares: Vec<char> = line
        .chars_after_label()
        .take_while(|&symbol| is_terrain(symbol))
        .collect();
    if squares.len() < width || !squares.contains(&'~') {
        return false;
    }

    // A title may be set between waves, as in `~~~ Cove ~~~`. Its first letters may happen to be terrain too.
    let has_only_waves_and_letters = squares.iter().all(|&symbol| symbol == '~' || symbol.is_alphabetic());
    let is_decorated_title = has_only_waves_and_letters && line.chars().last() == Some('~');
    !is_decorated_title
}

/// Whether the whole line is a row, or is so like one that it is probably a row with a mistake in it.
fn is_probably_row(line: &ChartLine, width: usize) -> bool {
    // Nothing but digits, with one for each column, is a row in the wrong symbols, such as `0 0 1 0`.
    if line.width() == 0 && line.chars().count() == width {
        return true;
    }
    // Nothing but terrain is a row, even if its width is wrong.
    if line.valid_row_width().is_some() {
        return true;
    }
    if !is_about_as_wide(line, width) {
        return false;
    }

    // Prose is unlikely to be half dots, tildes and arrows.
    let non_letter_count = line
        .chars_after_label()
        .filter(|&symbol| is_non_letter_terrain(symbol))
        .count();
    if non_letter_count * 2 >= line.width() {
        return true;
    }

    // Otherwise all that is wrong must be one character, though it may be repeated, as in `o o o o`.
    let typos: Vec<char> = line.chars_after_label().filter(|&symbol| !is_terrain(symbol)).collect();
    if typos.iter().any(|&typo| typo != typos[0]) {
        return false;
    }
    // A single typo is enough. Several need some other sign of a row: a dot, tilde or arrow, or exactly the right
    // width.
    typos.len() == 1 || non_letter_count > 0 || line.width() == width
}

/// The title that a line above the chart gives, without any comment marker. `None` means that the line is no title.
pub fn parse_title(line: &ChartLine) -> Option<String> {
    if is_column_labels(line) || is_underline(line) {
        return None;
    }

    let is_padding = |character| is_separator(character) || is_quote_or_invisible(character) || character == '#';
    let text = line.text.trim_matches(is_padding).trim_start_matches("//").trim_start();

    let is_commented_out_row =
        ChartLine::unnumbered(text).valid_row_width().is_some() && text.contains(is_non_letter_terrain);
    // A spreadsheet may name its separator in a first line, such as `sep=;`.
    let is_separator_declaration = text.to_lowercase().starts_with("sep=");
    if is_commented_out_row || is_separator_declaration {
        return None;
    }

    let shortened: String = text.chars().take(MAX_TITLE_LENGTH).collect();
    let title = sanitize_or_empty(&shortened);
    if title.is_empty() { None } else { Some(title) }
}
