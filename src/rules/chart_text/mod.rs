//! Reads a chart from text as people really save it, and writes one.

mod line;
#[cfg(test)]
mod tests;

use super::chart::{CHART_SIDE_RANGE, Chart, InvalidChartError, Terrain};
use super::chart_draft::ChartDraft;
use super::grid::{Grid, GridSize, Square};
use super::strings::{join_with_spaces, pluralize, quote_user_text, sanitize_or_empty};
use line::ChartLine;
pub use line::MAX_TITLE_LENGTH;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}, column {column}: {kind}")]
pub struct ChartParseError {
    pub line: usize,
    pub column: usize,
    pub kind: ChartParseErrorKind,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ChartParseErrorKind {
    #[error("{} is not a chart symbol; use ~ . S C H ^ v < or >", quote_user_text(&.0.to_string()))]
    UnknownSymbol(char),
    #[error("this row has {}, and the others have {width}", pluralize(*.found, "square"))]
    WrongRowWidth { found: usize, width: usize },
    #[error("this row is numbered out of order; is a row missing?")]
    LabelOutOfOrder,
    #[error("a chart has at most 64 columns and 64 rows")]
    TooLarge,
    #[error("a chart has at least 2 columns and 2 rows")]
    TooSmall,
    #[error("there is no chart here: no line is a row of chart symbols")]
    Empty,
    #[error(transparent)]
    InvalidChart(InvalidChartError),
}

#[derive(Clone, Debug, PartialEq)]
pub struct TitledChart {
    pub title: Option<String>,
    pub chart: Chart,
}

pub fn parse_chart(text: &str) -> Result<TitledChart, ChartParseError> {
    let (title, rows, terrain) = parse_grid(text)?;
    let chart = Chart::new(terrain).map_err(|(flaw, at)| {
        rows[usize::from(at.row)].error_at(at.col.into(), ChartParseErrorKind::InvalidChart(flaw))
    })?;
    Ok(TitledChart { title, chart })
}

/// One that has the shape of a chart, whatever its flaws.
pub fn parse_draft(text: &str) -> Result<ChartDraft, ChartParseError> {
    parse_grid(text).map(|(title, _, terrain)| ChartDraft {
        title: title.unwrap_or_default(),
        terrain,
    })
}

/// The title goes in a comment, where no title can be taken for a row.
pub fn format_draft(ChartDraft { title, terrain }: &ChartDraft) -> String {
    let row = |row| {
        join_with_spaces(
            &(0..terrain.size().cols)
                .map(|col| terrain[Square::new(col, row)].symbol())
                .collect::<Vec<_>>(),
        )
    };
    let title = Some(normalize_title(title))
        .filter(|title| !title.is_empty())
        .map(|title| format!("// {title}"));
    title
        .into_iter()
        .chain((0..terrain.size().rows).map(row))
        .map(|line| line + "\n")
        .collect()
}

/// As much of a title as a file keeps.
pub fn normalize_title(title: &str) -> String {
    let kept = line::split_lines(&format!("// {}", sanitize_or_empty(title)))
        .find_map(|line| line.title())
        .unwrap_or_default();
    if kept == title { kept } else { normalize_title(&kept) }
}

/// The title, the lines that are rows, and their squares.
type ParsedGrid<'a> = (Option<String>, Vec<ChartLine<'a>>, Grid<Terrain>);

fn parse_grid(text: &str) -> Result<ParsedGrid<'_>, ChartParseError> {
    let mut lines: Vec<ChartLine> = line::split_lines(text)
        .filter(|line| !line.is_blank() && !line.is_table_border())
        .collect();
    let width = most_common_width(&lines);
    let semicolons = lines
        .iter()
        .filter(|line| line.valid_row_width() == Some(width))
        .find_map(ChartLine::semicolons_between_cells);
    let is_comment = |line: &ChartLine| line.is_comment(width, semicolons);
    let is_aside = |line: &ChartLine| is_comment(line) || line.is_underline();

    let heading = lines
        .iter()
        .take_while(|line| is_aside(line) || line.is_header(width))
        .count();
    let mut rows = lines.split_off(heading);
    while rows.pop_if(|line| is_aside(line) || line.is_footer(width)).is_some() {}
    rows.retain(|line| !is_comment(line));
    remove_row_labels(&mut rows)?;
    let terrain = build_terrain_grid(&rows, width)?;
    Ok((lines.iter().find_map(ChartLine::title), rows, terrain))
}

/// The width that most well-formed rows have, so that the odd row out gets the blame.
fn most_common_width(lines: &[ChartLine]) -> usize {
    let widths: Vec<usize> = lines
        .iter()
        .filter_map(ChartLine::valid_row_width)
        .take(*CHART_SIDE_RANGE.end() * 2)
        .collect();
    widths
        .iter()
        .copied()
        .rev()
        .max_by_key(|width| widths.iter().filter(|&other| other == width).count())
        .unwrap_or(0)
}

/// A number in front is a label only if most rows have one. Otherwise it is a typing error, and is reported as such.
fn remove_row_labels(rows: &mut [ChartLine]) -> Result<(), ChartParseError> {
    if rows.iter().filter(|row| row.row_label().is_some()).count() * 2 <= rows.len() {
        return Ok(());
    }
    let first = rows.first().and_then(ChartLine::row_label).unwrap_or(0);
    for (place, row) in rows.iter_mut().enumerate() {
        if row
            .row_label()
            .is_some_and(|label| Some(label) != first.checked_add(place))
        {
            return Err(row.error_at(0, ChartParseErrorKind::LabelOutOfOrder));
        }
        row.remove_row_label();
    }
    Ok(())
}

fn build_terrain_grid(rows: &[ChartLine], width: usize) -> Result<Grid<Terrain>, ChartParseError> {
    let first = rows.first().ok_or(ChartParseError {
        line: 1,
        column: 1,
        kind: ChartParseErrorKind::Empty,
    })?;
    let mut terrain: Vec<Vec<Terrain>> = Vec::new();
    for row in rows {
        let squares = row.parse_terrain()?;
        if terrain.len() == *CHART_SIDE_RANGE.end() {
            return Err(row.error_at(0, ChartParseErrorKind::TooLarge));
        } else if squares.len() > *CHART_SIDE_RANGE.end() {
            return Err(row.error_at(*CHART_SIDE_RANGE.end(), ChartParseErrorKind::TooLarge));
        } else if squares.len() != width {
            return Err(row.error_at(
                width.min(squares.len()),
                ChartParseErrorKind::WrongRowWidth {
                    found: squares.len(),
                    width,
                },
            ));
        }
        terrain.push(squares);
    }
    if width.min(rows.len()) < *CHART_SIDE_RANGE.start() {
        return Err(first.error_at(0, ChartParseErrorKind::TooSmall));
    }
    let size = GridSize::new(width as u8, rows.len() as u8);
    Ok(Grid::from_fn(size, |square| {
        terrain[usize::from(square.row)][usize::from(square.col)]
    }))
}
