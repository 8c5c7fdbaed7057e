//! Export and import: all the games and charts in one file, to carry them to another machine or browser.
//!
//! Each line of the file is one *record*: the JSON of a game or a chart. Export and import both handle one record at a
//! time, so that a file may be of any size and a front end can show the progress.

mod export;
mod import;
mod json_splitter;
#[cfg(test)]
pub(super) mod tests;

pub use export::{ExportReport, Exporter};
pub use import::{ImportError, ImportReport, ImportSource, Importer, UnreadableRecord};
use serde::{Deserialize, Serialize};

/// The file name that is suggested for an export.
pub const EXPORT_FILE_NAME: &str = "dead-reckoning-games.jsonl";

/// The record of a chart in an export.
#[derive(Serialize, Deserialize)]
struct ExportedChart {
    /// The version of the format, as in a game's file.
    version: u64,
    /// The text of the chart's file, with any comments.
    chart: String,
}
