//! Reads and writes chart files.
//!
//! A chart may be pasted from a spreadsheet, a document or the terminal, so reading is lenient. `docs/files.md` lists
//! what is accepted. `line.rs` splits the text into lines and symbols, `classify.rs` tells the chart's rows from the
//! lines around them, and this file builds a grid from the rows.

mod characters;
mod classify;
mod error;
mod line;
#[cfg(test)]
mod tests;

use super::chart::{CHART_SIDE_RANGE, Chart, ChartErrorAt, Terrain};
use super::chart_draft::ChartDraft;
use super::grid::{Grid, GridSize, Square};
use super::strings::{join_with_spaces, sanitize_or_empty};
pub use classify::MAX_TITLE_LENGTH;
use classify::RowFormat;
pub use error::{ChartParseError, ChartParseErrorKind};
use line::ChartLine;

/// A chart, with the title that its file gives it.
#[derive(Clone, Debug, PartialEq)]
pub struct TitledChart {
    /// `None` means that the file has no title.
    pub title: Option<String>,
    pub chart: Chart,
}

/// Reads a chart that can be sailed.
pub fn parse_chart(text: &str) -> Result<TitledChart, ChartParseError> {
    let ParsedGrid { title, rows, terrain } = parse_grid(text)?;
    match Chart::new(terrain) {
        Ok(chart) => Ok(TitledChart { title, chart }),
        Err(ChartErrorAt { error, square }) => {
            let row = &rows[usize::from(square.row)];
            Err(row.error_at(square.col.into(), ChartParseErrorKind::InvalidChart(error)))
        }
    }
}

/// Reads any rectangle of terrain for the editor, even one that cannot be sailed.
pub fn parse_draft(text: &str) -> Result<ChartDraft, ChartParseError> {
    let ParsedGrid { title, terrain, .. } = parse_grid(text)?;
    Ok(ChartDraft {
        title: title.unwrap_or_default(),
        terrain,
    })
}

/// Writes a draft as the text of a chart file. The title goes in a comment, where it cannot be taken for a row.
pub fn format_draft(draft: &ChartDraft) -> String {
    let mut text = String::new();
    let title = normalize_title(&draft.title);
    if !title.is_empty() {
        text.push_str(&title_comment(&title));
        text.push('\n');
    }

    let size = draft.terrain.size();
    for row in 0..size.rows {
        let symbols: Vec<char> = (0..size.cols)
            .map(|col| draft.terrain[Square::new(col, row)].symbol())
            .collect();
        text.push_str(&join_with_spaces(&symbols));
        text.push('\n');
    }
    text
}

/// The line that holds a title in a file that the game writes.
fn title_comment(title: &str) -> String {
    format!("// {title}")
}

/// As much of a title as survives being written to a file and read back. It is empty if nothing does.
pub fn normalize_title(title: &str) -> String {
    let comment = title_comment(&sanitize_or_empty(title));
    let lines = line::split_lines(&comment);
    let read_back = lines.iter().find_map(classify::parse_title).unwrap_or_default();

    // Trimming a title may uncover more to trim, so repeat until it stays the same.
    if read_back == title {
        read_back
    } else {
        normalize_title(&read_back)
    }
}

/// A rectangle of terrain that has been read, and not yet checked against the rules of charts.
struct ParsedGrid<'a> {
    title: Option<String>,
    /// The line that each row of `terrain` came from, so that an error can point into the file.
    rows: Vec<ChartLine<'a>>,
    terrain: Grid<Terrain>,
}

/// Finds the rows and the title among the lines of a file, and reads them.
fn parse_grid(text: &str) -> Result<ParsedGrid<'_>, ChartParseError> {
    let mut lines = line::split_lines(text);
    lines.retain(|line| !line.is_blank() && !classify::is_table_border(line));

    let format = RowFormat::detect(&lines);
    let is_comment_or_underline = |line: &ChartLine| classify::is_comment(line, format) || classify::is_underline(line);
    let belongs_above = |line: &ChartLine| is_comment_or_underline(line) || classify::is_header(line, format.width);
    let belongs_below = |line: &ChartLine| is_comment_or_underline(line) || classify::is_footer(line, format.width);

    let header_line_count = lines.iter().take_while(|line| belongs_above(line)).count();
    let title = lines[..header_line_count].iter().find_map(classify::parse_title);

    // Between the header and the footer, every line but a comment must be a row.
    let mut rows = lines.split_off(header_line_count);
    while rows.last().is_some_and(belongs_below) {
        rows.pop();
    }
    rows.retain(|line| !classify::is_comment(line, format));

    remove_row_labels(&mut rows)?;
    let terrain = build_terrain_grid(&rows, format.width)?;
    Ok(ParsedGrid { title, rows, terrain })
}

/// Removes the numbers in front of the rows, and fails if they do not count up by one.
///
/// A number in front is a label only if most rows have one. Otherwise it is a typo, and is left to be reported as one.
fn remove_row_labels(rows: &mut [ChartLine]) -> Result<(), ChartParseError> {
    let labelled_count = rows.iter().filter(|row| row.row_label().is_some()).count();
    let are_most_labelled = labelled_count * 2 > rows.len();
    if !are_most_labelled {
        return Ok(());
    }

    let first_label = rows.first().and_then(ChartLine::row_label).unwrap_or(0);
    for (index, row) in rows.iter_mut().enumerate() {
        if let Some(label) = row.row_label()
            && first_label.checked_add(index) != Some(label)
        {
            return Err(row.error_at(0, ChartParseErrorKind::LabelOutOfOrder));
        }
        row.remove_row_label();
    }
    Ok(())
}

/// Reads rows that have no labels into a grid. Fails unless each has `width` squares and the size is allowed.
fn build_terrain_grid(rows: &[ChartLine], width: usize) -> Result<Grid<Terrain>, ChartParseError> {
    const MIN_SIDE: usize = *CHART_SIDE_RANGE.start();
    const MAX_SIDE: usize = *CHART_SIDE_RANGE.end();
    let Some(first_row) = rows.first() else {
        return Err(ChartParseError {
            line: 1,
            column: 1,
            kind: ChartParseErrorKind::Empty,
        });
    };

    let mut terrain_rows: Vec<Vec<Terrain>> = Vec::new();
    for row in rows {
        let squares = row.parse_terrain()?;
        let found = squares.len();
        if terrain_rows.len() == MAX_SIDE {
            return Err(row.error_at(0, ChartParseErrorKind::TooLarge));
        }
        if found > MAX_SIDE {
            return Err(row.error_at(MAX_SIDE, ChartParseErrorKind::TooLarge));
        }
        if found != width {
            let first_wrong_index = found.min(width);
            return Err(row.error_at(first_wrong_index, ChartParseErrorKind::WrongRowWidth { found, width }));
        }
        terrain_rows.push(squares);
    }
    if width < MIN_SIDE || rows.len() < MIN_SIDE {
        return Err(first_row.error_at(0, ChartParseErrorKind::TooSmall));
    }

    let size = GridSize::new(width as u8, rows.len() as u8);
    Ok(Grid::from_fn(size, |square| {
        terrain_rows[usize::from(square.row)][usize::from(square.col)]
    }))
}
