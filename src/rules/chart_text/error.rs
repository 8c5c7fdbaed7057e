//! The errors for text that is not a chart.

use crate::rules::chart::InvalidChartError;
use crate::rules::strings::{pluralize, quote_user_text};

/// What is wrong with a chart's text, and where.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}, column {column}: {kind}")]
pub struct ChartParseError {
    /// The line of the text, counted from 1.
    pub line: usize,
    /// The character within that line, counted from 1 as a text editor does. It is not a column of the chart.
    pub column: usize,
    pub kind: ChartParseErrorKind,
}

/// What is wrong with a chart's text.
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
    /// The text is a grid of terrain, but the grid breaks a rule of charts.
    #[error(transparent)]
    InvalidChart(InvalidChartError),
}
