//! Export and import: all the games and charts in one file, to carry them to another machine or browser.
//!
//! The file is JSON, with a game or a chart to a line. Both directions go a record at a time, so that a file may be of
//! any size and a front end can show how far it has got.

mod export;
mod import;
mod json_splitter;
#[cfg(test)]
pub(super) mod tests;

pub use export::{ExportReport, Exporter};
pub use import::{ImportError, ImportReport, ImportSource, Importer};
use serde::{Deserialize, Serialize};

pub const EXPORT_FILE_NAME: &str = "dead-reckoning-games.jsonl";

/// A chart's line in an export.
#[derive(Serialize, Deserialize)]
struct ExportedChart {
    version: u64,
    /// The text of its file, with any notes.
    chart: String,
}
