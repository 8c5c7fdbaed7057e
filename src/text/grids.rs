//! Grids as lines of text.

use crate::rules::grid::{GridSize, Square, column_letter};
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::placement::Placement;
use anstyle::{AnsiColor, Style};
use console::{Alignment, measure_text_width, pad_str};

#[derive(Clone, Copy)]
pub enum GridLabels {
    /// Battle's: letters along the top, and rows from 1.
    Letters,
    /// Hunt's: both from 0.
    NumbersAbove,
    /// Sail's.
    NumbersBelow,
}

/// `cell` gives each square's text, which is right-aligned in `width` characters.
pub fn draw_grid(size: GridSize, labels: GridLabels, width: usize, cell: impl Fn(Square) -> String) -> Vec<String> {
    let first_row = u8::from(matches!(labels, GridLabels::Letters));
    let margin = (size.rows - 1 + first_row).to_string().len();
    let label = |col| {
        if first_row == 1 {
            column_letter(col).to_string()
        } else {
            col.to_string()
        }
    };
    let width = width.max(label(size.cols - 1).len());
    let row = |row| {
        let cells = (0..size.cols).map(|col| cell(Square::new(col, row))).map(|text| {
            let style = symbol_style(&text);
            format!(" {style}{text:>width$}{style:#}")
        });
        format!("{:>margin$}{}", row + first_row, cells.collect::<String>())
    };
    let mut lines: Vec<String> = (0..size.rows).map(row).collect();
    let columns = " ".repeat(margin)
        + &(0..size.cols)
            .map(|col| format!(" {:>width$}", label(col)))
            .collect::<String>();
    lines.insert(
        if matches!(labels, GridLabels::NumbersBelow) {
            lines.len()
        } else {
            0
        },
        columns,
    );
    lines
}

fn symbol_style(symbol: &str) -> Style {
    match symbol {
        "X" | "#" => AnsiColor::Red.on_default().bold(),
        "S" => Style::new().bold(),
        "C" | "H" => AnsiColor::Yellow.on_default().bold(),
        "~" => AnsiColor::Blue.on_default(),
        "O" | "^" | "v" | "<" | ">" => AnsiColor::Cyan.on_default(),
        _ => Style::new(),
    }
}

pub const BATTLE_LEGEND: &str = "S ship, O miss, X hit, # sunk, - known to be empty";

pub fn mark_symbol(mark: SquareMark) -> &'static str {
    match mark {
        SquareMark::Unknown => ".",
        SquareMark::Miss => "O",
        SquareMark::Empty => "-",
        SquareMark::Hit => "X",
        SquareMark::Sunk => "#",
    }
}

/// A Battle grid under its title: the marks, over any ships that the reader may see.
pub fn draw_battle_grid(title: &str, intel: &Intel, ships: &[Placement]) -> Vec<String> {
    let cell = |square| match intel.marks()[square] {
        SquareMark::Unknown if ships.iter().any(|berth| berth.covers(square)) => "S".into(),
        mark => mark_symbol(mark).into(),
    };
    [String::new(), title.into()]
        .into_iter()
        .chain(draw_grid(intel.size(), GridLabels::Letters, 1, cell))
        .collect()
}

/// The grids one under another for a pipe. On a terminal, as many stand side by side as fit its `width`.
pub fn arrange_side_by_side(grids: &[Vec<String>], width: Option<usize>) -> Vec<String> {
    const GAP: usize = 4;
    let widest = grids
        .iter()
        .flatten()
        .map(|line| measure_text_width(line))
        .max()
        .unwrap_or(0);
    let abreast = width.map_or(1, |width| ((width + GAP) / (widest + GAP)).max(1));
    let line = |grids: &[Vec<String>], row: usize| {
        let parts = grids
            .iter()
            .map(|grid| pad_str(&grid[row], widest + GAP, Alignment::Left, None));
        parts.collect::<String>().trim_end().to_string()
    };
    grids
        .chunks(abreast)
        .flat_map(|grids| (0..grids[0].len()).map(move |row| line(grids, row)))
        .collect()
}
