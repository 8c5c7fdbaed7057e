//! Reads a chart from text as people really save it, and writes one.

mod line;
#[cfg(test)]
mod tests;

use super::chart::{Chart, Flaw, SIDES, Terrain};
use super::draft::Draft;
use super::grid::{Grid, Size, Square};
use super::wording::{counted, plain_or_empty, quoted, spaced};
pub use line::LONGEST_TITLE;
use line::Line;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct ChartError {
    pub line: usize,
    pub column: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    #[error("{} is not a chart symbol; use ~ . S C H ^ v < or >", quoted(&.0.to_string()))]
    UnknownSymbol(char),
    #[error("this row has {}, and the others have {width}", counted(*.found, "square"))]
    Ragged { found: usize, width: usize },
    #[error("this row is numbered out of order; is a row missing?")]
    LabelOutOfOrder,
    #[error("a chart has at most 64 columns and 64 rows")]
    TooLarge,
    #[error("a chart has at least 2 columns and 2 rows")]
    TooSmall,
    #[error("there is no chart here: no line is a row of chart symbols")]
    Empty,
    #[error(transparent)]
    Flaw(Flaw),
}

#[derive(Clone, Debug, PartialEq)]
pub struct TitledChart {
    pub title: Option<String>,
    pub chart: Chart,
}

pub fn read(text: &str) -> Result<TitledChart, ChartError> {
    let (title, rows, terrain) = squares(text)?;
    let chart =
        Chart::new(terrain).map_err(|(flaw, at)| rows[usize::from(at.row)].error(at.col.into(), Cause::Flaw(flaw)))?;
    Ok(TitledChart { title, chart })
}

/// One that has the shape of a chart, whatever its flaws.
pub fn read_draft(text: &str) -> Result<Draft, ChartError> {
    squares(text).map(|(title, _, terrain)| Draft { title: title.unwrap_or_default(), terrain })
}

/// The title goes in a comment, where no title can be taken for a row.
pub fn write(Draft { title, terrain }: &Draft) -> String {
    let row =
        |row| spaced(&(0..terrain.size().cols).map(|col| terrain[Square::new(col, row)].symbol()).collect::<Vec<_>>());
    let title = Some(kept_title(title)).filter(|title| !title.is_empty()).map(|title| format!("// {title}"));
    title.into_iter().chain((0..terrain.size().rows).map(row)).map(|line| line + "\n").collect()
}

/// As much of a title as a file keeps.
pub fn kept_title(title: &str) -> String {
    let kept = line::split(&format!("// {}", plain_or_empty(title))).find_map(|line| line.title()).unwrap_or_default();
    if kept == title { kept } else { kept_title(&kept) }
}

/// The title, the lines that are rows, and their squares.
type Squares<'a> = (Option<String>, Vec<Line<'a>>, Grid<Terrain>);

fn squares(text: &str) -> Result<Squares<'_>, ChartError> {
    let mut lines: Vec<Line> = line::split(text).filter(|line| !line.is_blank() && !line.is_frame()).collect();
    let width = usual_width(&lines);
    let semicolons =
        lines.iter().filter(|line| line.clean_width() == Some(width)).find_map(Line::semicolons_between_cells);
    let is_comment = |line: &Line| line.is_comment(width, semicolons);
    let is_aside = |line: &Line| is_comment(line) || line.is_underlining();

    let heading = lines.iter().take_while(|line| is_aside(line) || line.is_heading(width)).count();
    let mut rows = lines.split_off(heading);
    while rows.pop_if(|line| is_aside(line) || line.is_note(width)).is_some() {}
    rows.retain(|line| !is_comment(line));
    remove_row_labels(&mut rows)?;
    let terrain = assemble(&rows, width)?;
    Ok((lines.iter().find_map(Line::title), rows, terrain))
}

/// The width that most well-formed rows have, so that the odd row out gets the blame.
fn usual_width(lines: &[Line]) -> usize {
    let widths: Vec<usize> = lines.iter().filter_map(Line::clean_width).take(*SIDES.end() * 2).collect();
    widths.iter().copied().rev().max_by_key(|width| widths.iter().filter(|&other| other == width).count()).unwrap_or(0)
}

/// A number in front is a label only if most rows have one. Otherwise it is a typing error, and is reported as such.
fn remove_row_labels(rows: &mut [Line]) -> Result<(), ChartError> {
    if rows.iter().filter(|row| row.label().is_some()).count() * 2 <= rows.len() {
        return Ok(());
    }
    let first = rows.first().and_then(Line::label).unwrap_or(0);
    for (place, row) in rows.iter_mut().enumerate() {
        if row.label().is_some_and(|label| Some(label) != first.checked_add(place)) {
            return Err(row.error(0, Cause::LabelOutOfOrder));
        }
        row.remove_label();
    }
    Ok(())
}

fn assemble(rows: &[Line], width: usize) -> Result<Grid<Terrain>, ChartError> {
    let first = rows.first().ok_or(ChartError { line: 1, column: 1, cause: Cause::Empty })?;
    let mut terrain: Vec<Vec<Terrain>> = Vec::new();
    for row in rows {
        let squares = row.terrain()?;
        if terrain.len() == *SIDES.end() {
            return Err(row.error(0, Cause::TooLarge));
        } else if squares.len() > *SIDES.end() {
            return Err(row.error(*SIDES.end(), Cause::TooLarge));
        } else if squares.len() != width {
            return Err(row.error(width.min(squares.len()), Cause::Ragged { found: squares.len(), width }));
        }
        terrain.push(squares);
    }
    if width.min(rows.len()) < *SIDES.start() {
        return Err(first.error(0, Cause::TooSmall));
    }
    let size = Size::new(width as u8, rows.len() as u8);
    Ok(Grid::from_fn(size, |square| terrain[usize::from(square.row)][usize::from(square.col)]))
}
