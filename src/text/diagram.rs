//! Draws a [`Diagram`] over a board in characters, with a legend.
//!
//! A square has two layers, so that two marks can share it. Brackets stand on both sides of its symbol, and a fill takes
//! the place of the symbol if nothing is known of the square. Colour only repeats what those say.

use super::console::{terminal_width, wrap_to_width};
use super::grids::{GridLabels, symbol_style};
use crate::rules::grid::{GridSize, Square};
use crate::teaching::{Diagram, DiagramMark, MarkRole};
use anstyle::{AnsiColor, Style};
use console::{Alignment, pad_str};
use std::collections::BTreeMap;

/// The symbol of a square of which nothing is known, in Battle and Hunt.
const UNKNOWN_SYMBOL: &str = ".";

/// Every role, in the order of the legend.
const ROLES: [MarkRole; 5] = [
    MarkRole::Evidence,
    MarkRole::RuledOut,
    MarkRole::Possible,
    MarkRole::Played,
    MarkRole::Better,
];

/// The game whose board a diagram is drawn over. It decides the board's labels and the words of the legend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DiagramGame {
    Battle,
    Hunt,
    Sail,
}

/// What a diagram draws on one square.
#[derive(Clone, Copy, Default)]
struct SquareMarks {
    brackets: Option<MarkRole>,
    fill: Option<MarkRole>,
    /// It takes the place of the symbol and of the fill.
    number: Option<usize>,
}

/// The lines of a board with a diagram over it, and then the legend. `symbol` gives each square's text on the plain
/// board.
pub fn draw_diagram(
    game: DiagramGame,
    size: GridSize,
    symbol: impl Fn(Square) -> String,
    diagram: &Diagram,
) -> Vec<String> {
    draw_within(terminal_width().unwrap_or(usize::MAX), game, size, symbol, diagram)
}

/// As [`draw_diagram`], in lines that are shorter than `width`.
fn draw_within(
    width: usize,
    game: DiagramGame,
    size: GridSize,
    symbol: impl Fn(Square) -> String,
    diagram: &Diagram,
) -> Vec<String> {
    let mut marks = marks_by_square(game, diagram);
    for (&square, square_marks) in &mut marks {
        if square_marks.number.is_some() || symbol(square) != UNKNOWN_SYMBOL {
            square_marks.fill = None;
        }
    }
    let marks_at = |square| marks.get(&square).copied().unwrap_or_default();
    let text_at = |square| square_text(marks_at(square), symbol(square));

    let labels = game.labels();
    let mut text_width = labels.column_label(size.cols - 1).len();
    for square in size.squares() {
        text_width = text_width.max(text_at(square).len());
    }
    let cell_width = text_width + "[]".len();
    let row_label_width = labels.row_label(size.rows - 1).len();
    let max_columns = (width.saturating_sub(row_label_width + 1) / cell_width).max(1);

    let mut lines = Vec::new();
    for columns in columns_to_draw(size, &marks, max_columns).chunks(max_columns) {
        let mut column_labels = " ".repeat(row_label_width);
        for &column in columns {
            column_labels += &format!(" {:>text_width$} ", labels.column_label(column));
        }

        let mut rows = Vec::new();
        for row in 0..size.rows {
            let mut line = format!("{:>row_label_width$}", labels.row_label(row));
            for &column in columns {
                let square = Square::new(column, row);
                let cell = styled_cell(marks_at(square), &text_at(square));
                line += &pad_str(&cell, cell_width, Alignment::Right, None);
            }
            rows.push(line);
        }
        labels.add_column_labels(column_labels, &mut rows);
        lines.extend(rows.iter().map(|line| line.trim_end().to_string()));
    }
    lines.extend(wrap_to_width(legend(game, &marks).into_iter(), ", ", width));
    lines
}

fn marks_by_square(game: DiagramGame, diagram: &Diagram) -> BTreeMap<Square, SquareMarks> {
    let mut marks: BTreeMap<Square, SquareMarks> = BTreeMap::new();
    for mark in &diagram.marks {
        match *mark {
            DiagramMark::Area { ref squares, role } | DiagramMark::Route { ref squares, role } => {
                // A chart has no unknown squares to fill.
                let is_fill = game != DiagramGame::Sail && matches!(role, MarkRole::RuledOut | MarkRole::Possible);
                for &square in squares {
                    let square_marks = marks.entry(square).or_default();
                    if is_fill {
                        square_marks.fill = Some(role);
                    } else {
                        square_marks.brackets = Some(role);
                    }
                }
            }
            DiagramMark::Ship { placement, role } => {
                for square in placement.squares() {
                    marks.entry(square).or_default().fill = Some(role);
                }
            }
            DiagramMark::Number { square, value, role } => {
                let square_marks = marks.entry(square).or_default();
                square_marks.number = Some(value);
                if role == MarkRole::Evidence {
                    square_marks.brackets = Some(role);
                }
            }
        }
    }
    marks
}

/// The marked columns, and as many beside them as make up `max_columns`.
fn columns_to_draw(size: GridSize, marks: &BTreeMap<Square, SquareMarks>, max_columns: usize) -> Vec<u8> {
    let marked_columns = || marks.keys().map(|square| square.col);
    let mut first = marked_columns().min().unwrap_or(0);
    let mut last = marked_columns().max().unwrap_or(size.cols - 1);

    let wanted_count = max_columns.min(size.cols.into());
    while (first..=last).len() < wanted_count {
        first = first.saturating_sub(1);
        if (first..=last).len() < wanted_count {
            last = (last + 1).min(size.cols - 1);
        }
    }
    (first..=last).collect()
}

/// What stands between a square's brackets.
fn square_text(marks: SquareMarks, symbol: String) -> String {
    match (marks.number, marks.fill) {
        (Some(number), _) => number.to_string(),
        (None, Some(role)) => fill_symbol(role).into(),
        (None, None) => symbol,
    }
}

/// A square's text between its brackets, or between spaces if it has none, with colour codes.
fn styled_cell(marks: SquareMarks, text: &str) -> String {
    let text_style = marks.fill.map_or(symbol_style(text), role_style);
    let text = format!("{text_style}{text}{text_style:#}");
    let Some(role) = marks.brackets else {
        return format!(" {text} ");
    };
    let [left, right] = brackets(role);
    let style = role_style(role);
    format!("{style}{left}{style:#}{text}{style}{right}{style:#}")
}

/// An entry for each kind of mark that can be seen.
fn legend(game: DiagramGame, marks: &BTreeMap<Square, SquareMarks>) -> Vec<String> {
    let mut entries = Vec::new();
    // These share one entry, so that the legend fits on a line.
    let mut ship_symbols = Vec::new();
    for role in ROLES {
        let style = role_style(role);
        if marks.values().any(|marks| marks.brackets == Some(role)) {
            let [left, right] = brackets(role);
            let meaning = game.meaning_of_brackets(role);
            entries.push(format!("{style}{left} {right}{style:#} {meaning}"));
        }
        if marks.values().any(|marks| marks.fill == Some(role)) {
            let symbol = format!("{style}{}{style:#}", fill_symbol(role));
            match role {
                MarkRole::RuledOut => entries.push(format!("{symbol} no ship")),
                MarkRole::Possible => entries.push(format!("{symbol} possible")),
                MarkRole::Evidence | MarkRole::Played | MarkRole::Better => ship_symbols.push(symbol),
            }
        }
    }

    if !ship_symbols.is_empty() {
        entries.push(format!("{} ships that fit", ship_symbols.join(" ")));
    }
    if marks.values().any(|marks| marks.number.is_some()) {
        entries.push(format!("numbers: {}", game.meaning_of_numbers()));
    }
    entries
}

impl DiagramGame {
    fn labels(self) -> GridLabels {
        match self {
            Self::Battle => GridLabels::Letters,
            Self::Hunt => GridLabels::NumbersAbove,
            Self::Sail => GridLabels::NumbersBelow,
        }
    }

    fn meaning_of_brackets(self, role: MarkRole) -> &'static str {
        match (role, self) {
            (MarkRole::Evidence, _) => "look here",
            (MarkRole::RuledOut, _) => "no way back",
            (MarkRole::Possible, _) => "possible",
            (MarkRole::Played, Self::Sail) => "your way",
            (MarkRole::Played, _) => "played",
            (MarkRole::Better, Self::Sail) => "the way to go",
            (MarkRole::Better, _) => "the shot",
        }
    }

    fn meaning_of_numbers(self) -> &'static str {
        match self {
            Self::Battle => "ways",
            Self::Hunt => "distances",
            Self::Sail => "the order",
        }
    }
}

fn brackets(role: MarkRole) -> [char; 2] {
    match role {
        MarkRole::Evidence => ['(', ')'],
        MarkRole::RuledOut => ['!', '!'],
        MarkRole::Possible => ['?', '?'],
        MarkRole::Played => ['{', '}'],
        MarkRole::Better => ['[', ']'],
    }
}

fn fill_symbol(role: MarkRole) -> &'static str {
    match role {
        MarkRole::Evidence => ":",
        MarkRole::RuledOut => "-",
        MarkRole::Possible => "?",
        MarkRole::Played => "=",
        MarkRole::Better => "+",
    }
}

fn role_style(role: MarkRole) -> Style {
    match role {
        MarkRole::Evidence => AnsiColor::Yellow.on_default(),
        MarkRole::RuledOut => AnsiColor::Red.on_default(),
        MarkRole::Possible => AnsiColor::Green.on_default(),
        MarkRole::Played => AnsiColor::Magenta.on_default().bold(),
        MarkRole::Better => AnsiColor::Green.on_default().bold(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use anstream::adapter::strip_str;

    fn area(column: u8, role: MarkRole) -> DiagramMark {
        let squares = vec![Square::new(column, 0)];
        DiagramMark::Area { squares, role }
    }

    /// The lines of one row of unknown squares under these marks, without colour.
    fn draw_row(width: usize, cols: u8, marks: Vec<DiagramMark>) -> Vec<String> {
        let size = GridSize { cols, rows: 1 };
        let lines = draw_within(width, DiagramGame::Battle, size, |_| ".".into(), &Diagram { marks });
        lines.iter().map(|line| strip_str(line).to_string()).collect()
    }

    #[test]
    fn every_role_can_be_told_without_colour() {
        let marks = (0..).zip(ROLES).map(|(column, role)| area(column, role));
        let expected = [
            "  A  B  C  D  E",
            "1(.) -  ? {.}[.]",
            "( ) look here, - no ship, ? possible, { } played, [ ] the shot",
        ];
        assert_eq!(draw_row(80, 5, marks.collect()), expected);
    }

    #[test]
    fn a_board_that_is_too_wide_loses_columns_but_no_marks() {
        let one_mark = draw_row(17, 26, vec![area(25, MarkRole::Better)]);
        assert_eq!(one_mark[..2], ["  V  W  X  Y  Z", "1 .  .  .  . [.]"]);

        let far_apart = draw_row(17, 26, vec![area(0, MarkRole::Played), area(25, MarkRole::Better)]);
        assert!(far_apart.iter().all(|line| line.len() < 17), "{far_apart:?}");
        assert!(far_apart.concat().contains("{.}") && far_apart.concat().contains("[.]"));
    }
}
