//! Drawing the grids of all three games as lines of text.

use crate::rules::grid::{GridSize, Square, column_letter};
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::placement::Placement;
use anstyle::{AnsiColor, Style};
use console::{Alignment, measure_text_width, pad_str};

/// The key to the symbols of a Battle's grids.
pub const BATTLE_LEGEND: &str = "S ship, O miss, X hit, # sunk, - known to be empty";

/// The number of spaces between two grids that stand side by side.
const GRID_GAP: usize = 4;

/// How a grid's columns and rows are labelled. The labels of the rows are always on the left.
#[derive(Clone, Copy)]
pub enum GridLabels {
    /// Columns have letters above them, and rows are numbered from 1, as in Battle.
    Letters,
    /// Both are numbered from 0, with the columns' numbers above the grid, as in Hunt.
    NumbersAbove,
    /// Both are numbered from 0, with the columns' numbers below the grid, as in Sail.
    NumbersBelow,
}

impl GridLabels {
    pub fn column_label(self, column: u8) -> String {
        match self {
            Self::Letters => column_letter(column).to_string(),
            Self::NumbersAbove | Self::NumbersBelow => column.to_string(),
        }
    }

    pub fn row_label(self, row: u8) -> String {
        match self {
            Self::Letters => (row + 1).to_string(),
            Self::NumbersAbove | Self::NumbersBelow => row.to_string(),
        }
    }

    /// Puts the line of the columns' labels above or below the lines of the rows.
    pub fn add_column_labels(self, column_labels: String, rows: &mut Vec<String>) {
        match self {
            Self::Letters | Self::NumbersAbove => rows.insert(0, column_labels),
            Self::NumbersBelow => rows.push(column_labels),
        }
    }
}

/// The lines of a labelled grid, with colour codes.
///
/// `cell_text` gives each square's text. It is right-aligned in `min_cell_width` characters, or in more if the columns'
/// labels need them.
pub fn draw_grid(
    size: GridSize,
    labels: GridLabels,
    min_cell_width: usize,
    cell_text: impl Fn(Square) -> String,
) -> Vec<String> {
    let row_label_width = labels.row_label(size.rows - 1).len();
    let cell_width = min_cell_width.max(labels.column_label(size.cols - 1).len());

    let mut lines = Vec::new();
    for row in 0..size.rows {
        let mut line = format!("{:>row_label_width$}", labels.row_label(row));
        for column in 0..size.cols {
            let text = cell_text(Square::new(column, row));
            let style = symbol_style(&text);
            // `{style}` turns the style on, and `{style:#}` turns it off.
            line += &format!(" {style}{text:>cell_width$}{style:#}");
        }
        lines.push(line);
    }

    let mut column_labels = " ".repeat(row_label_width);
    for column in 0..size.cols {
        column_labels += &format!(" {:>cell_width$}", labels.column_label(column));
    }
    labels.add_column_labels(column_labels, &mut lines);
    lines
}

/// The colour and weight of a square's symbol, in any of the games.
pub fn symbol_style(symbol: &str) -> Style {
    match symbol {
        "X" | "#" => AnsiColor::Red.on_default().bold(),
        "S" => Style::new().bold(),
        "C" | "H" => AnsiColor::Yellow.on_default().bold(),
        "~" => AnsiColor::Blue.on_default(),
        "O" | "^" | "v" | "<" | ">" => AnsiColor::Cyan.on_default(),
        _ => Style::new(),
    }
}

/// The symbol of a mark in a Battle's grid.
pub fn mark_symbol(mark: SquareMark) -> &'static str {
    match mark {
        SquareMark::Unknown => ".",
        SquareMark::Miss => "O",
        SquareMark::Empty => "-",
        SquareMark::Hit => "X",
        SquareMark::Sunk => "#",
    }
}

/// An empty line, a title, and a Battle's grid. The marks of `intel` are drawn over `visible_ships`.
pub fn draw_battle_grid(title: &str, intel: &Intel, visible_ships: &[Placement]) -> Vec<String> {
    let cell_text = |square| match intel.marks()[square] {
        SquareMark::Unknown if visible_ships.iter().any(|ship| ship.covers(square)) => "S".into(),
        mark => mark_symbol(mark).into(),
    };

    let mut lines = vec![String::new(), title.into()];
    lines.extend(draw_grid(intel.size(), GridLabels::Letters, 1, cell_text));
    lines
}

/// Joins grids of equal height, with as many side by side as fit in `terminal_width` columns.
///
/// If that is `None`, as it is for a pipe, each grid goes under the last.
pub fn arrange_side_by_side(grids: &[Vec<String>], terminal_width: Option<usize>) -> Vec<String> {
    let line_widths = grids.iter().flatten().map(|line| measure_text_width(line));
    let width_with_gap = line_widths.max().unwrap_or(0) + GRID_GAP;
    let grids_per_row = match terminal_width {
        // The last grid in a row needs no gap after it.
        Some(width) => ((width + GRID_GAP) / width_with_gap).max(1),
        None => 1,
    };

    let mut lines = Vec::new();
    for row_of_grids in grids.chunks(grids_per_row) {
        let height = row_of_grids[0].len();
        for line_index in 0..height {
            let mut line = String::new();
            for grid in row_of_grids {
                line += &pad_str(&grid[line_index], width_with_gap, Alignment::Left, None);
            }
            lines.push(line.trim_end().to_string());
        }
    }
    lines
}
