//! The player's own charts, which are plain chart files in the `charts` folder.
//!
//! The game names a file by the time or by a hash, never by the chart's title, so that a title cannot decide a path.

use super::storage::{ChartFileName, MAX_CHART_MEBIBYTES, StorageItem, WriteError};
use super::text_file::{self, BYTES_PER_MEBIBYTE, ReadError};
use super::{NoticeTopic, Store, StoreNotice, now_millis};
use crate::rules::chart_draft::ChartDraft;
use crate::rules::chart_text::{self, ChartParseError};
use crate::rules::strings::sanitize;
use std::cmp::Reverse;
use std::path::Path;

/// How the name of every chart file that the game creates begins.
const CHART_FILE_PREFIX: &str = "chart-";

/// The number of hexadecimal digits of the hash in an imported chart's file name.
const IMPORTED_NAME_HASH_LENGTH: usize = 16;

/// Why a chart's file could not be loaded.
#[derive(Debug, thiserror::Error)]
pub enum ChartLoadError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Parse(#[from] ChartParseError),
}

/// A chart's file, as this instance of the program last read or wrote it.
#[derive(Clone, Debug)]
pub struct ChartFile {
    pub name: ChartFileName,
    /// The contents, by which a save tells whether the file has been changed. They are empty if it could not be read.
    bytes: Vec<u8>,
}

/// One of the player's own charts: its file, and the result of loading it.
pub struct OwnChart {
    pub file: ChartFile,
    pub draft: Result<ChartDraft, ChartLoadError>,
}

/// A chart whose last save failed.
#[derive(Debug)]
pub(super) struct UnsavedChart {
    /// The file that the save was meant for.
    pub file: ChartFile,
    pub draft: ChartDraft,
}

/// Parses a chart's text. If the text has no title, the name of the file at `path` is used, without its extension.
pub fn parse_draft_with_default_title(path: &Path, text: &str) -> Result<ChartDraft, ChartParseError> {
    let mut draft = chart_text::parse_draft(text)?;
    if draft.title.is_empty() {
        let file_stem = path.file_stem().unwrap_or_default().to_string_lossy();
        draft.title = chart_text::normalize_title(&sanitize(&file_stem));
    }
    Ok(draft)
}

/// Parses the text of a stored chart. The file's name is its default title, unless the game made that name up.
fn parse_stored_chart(name: &ChartFileName, text: &str) -> Result<ChartDraft, ChartParseError> {
    let is_named_by_the_game = name.0.to_string_lossy().starts_with(CHART_FILE_PREFIX);
    let path_for_title = if is_named_by_the_game {
        Path::new("")
    } else {
        Path::new(&name.0)
    };
    parse_draft_with_default_title(path_for_title, text)
}

/// Decodes and parses a file that has been read.
fn parse_chart_file(file: &ChartFile) -> Result<ChartDraft, ChartLoadError> {
    let text = text_file::decode(&file.bytes)?;
    Ok(parse_stored_chart(&file.name, &text)?)
}

/// Whether the bytes are exactly what the game would write for their chart. Any other file may hold comments or spacing
/// that writing it again would lose.
fn is_in_canonical_format(bytes: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(bytes) else {
        return false;
    };
    chart_text::parse_draft(text).is_ok_and(|draft| chart_text::format_draft(&draft) == text)
}

/// Makes up the name for a new chart's file, from the time and a random number.
fn new_chart_file_name() -> ChartFileName {
    let name = format!("{CHART_FILE_PREFIX}{}-{:08x}.txt", now_millis(), rand::random::<u32>());
    ChartFileName(name.into())
}

/// The name for an imported chart's file. It depends only on the text, so that a second import finds the same file.
fn imported_chart_file_name(text: &str) -> ChartFileName {
    let hash = blake3::hash(text.as_bytes()).to_hex();
    let name = format!("{CHART_FILE_PREFIX}0-{}.txt", &hash[..IMPORTED_NAME_HASH_LENGTH]);
    ChartFileName(name.into())
}

impl Store {
    /// The player's own charts, the most recently changed first. Each file is read only when the iterator reaches it.
    pub fn own_charts(&self) -> impl Iterator<Item = OwnChart> + use<> {
        let mut names = self.storage.list_charts().unwrap_or_else(|error| {
            self.notify_once(
                NoticeTopic::Listing(error.location.clone()),
                StoreNotice::ListFailed(error),
            );
            Vec::new()
        });
        names.sort_by_cached_key(|name| {
            let modified_time = self.storage.modified_time(&StorageItem::Chart(name.clone()));
            Reverse((modified_time, name.clone()))
        });

        let store = self.clone();
        names.into_iter().map(move |name| store.load_chart(name))
    }

    fn load_chart(&self, name: ChartFileName) -> OwnChart {
        match self.read_chart_bytes(&name) {
            Ok(bytes) => {
                let file = ChartFile { name, bytes };
                let draft = parse_chart_file(&file);
                OwnChart { file, draft }
            }
            Err(error) => OwnChart {
                file: ChartFile {
                    name,
                    bytes: Vec::new(),
                },
                draft: Err(error.into()),
            },
        }
    }

    /// Reads a chart's file. If there is none, that is the same as an empty one.
    fn read_chart_bytes(&self, name: &ChartFileName) -> Result<Vec<u8>, ReadError> {
        let bytes = self.storage.read(&StorageItem::Chart(name.clone()))?;
        Ok(bytes.unwrap_or_default())
    }

    /// A chart's text for an export. An export has no file names, so a title that comes from the file's name is written
    /// into the text.
    pub(super) fn chart_text_for_export(&self, name: &ChartFileName) -> Result<String, ReadError> {
        let text = text_file::decode(&self.read_chart_bytes(name)?)?;
        let Ok(draft) = parse_stored_chart(name, &text) else {
            // A chart with a mistake in it is exported as it is.
            return Ok(text);
        };

        // The text is changed as little as possible, to keep the player's comments and spacing.
        let parses_to_draft = |text: &str| chart_text::parse_draft(text).is_ok_and(|parsed| parsed == draft);
        if parses_to_draft(&text) {
            return Ok(text);
        }
        let text_with_title = format!("// {}\n{text}", draft.title);
        if parses_to_draft(&text_with_title) {
            return Ok(text_with_title);
        }
        Ok(chart_text::format_draft(&draft))
    }

    /// Stores the text of an imported chart. Returns false, and writes nothing, if it has been imported before.
    pub(super) fn add_imported_chart(&self, text: &str) -> Result<bool, WriteError> {
        if text.len() as u64 > MAX_CHART_MEBIBYTES * BYTES_PER_MEBIBYTE {
            return Err(ReadError::TooLarge(MAX_CHART_MEBIBYTES).into());
        }

        let item = StorageItem::Chart(imported_chart_file_name(text));
        let _lock = self.storage.lock(&item)?;
        if self.storage.read(&item)?.is_some() {
            return Ok(false);
        }
        self.storage.write(&item, text.as_bytes())?;
        Ok(true)
    }

    /// Saves a chart to a new file, unless an identical chart is stored already.
    pub fn save_chart_if_new(&self, draft: &ChartDraft) {
        let is_stored = self
            .own_charts()
            .any(|chart| chart.draft.is_ok_and(|stored| stored == *draft));
        if !is_stored {
            self.save_chart(&mut None, draft);
        }
    }

    /// Saves a chart to `file`. If there is no file yet, or overwriting it would lose something that this instance did
    /// not write, the chart goes to a new file, and `file` is set to that.
    ///
    /// If the write fails, a notice is queued, and the store tries again later.
    pub fn save_chart(&self, file: &mut Option<ChartFile>, draft: &ChartDraft) {
        if let Err(cause) = self.try_save_chart(file, draft) {
            self.notify_once(NoticeTopic::SavingCharts, StoreNotice::ChartSaveFailed(cause));
        }
    }

    /// Saves a chart like [`Store::save_chart`], but returns an error instead of queuing a notice.
    pub(super) fn try_save_chart(&self, file: &mut Option<ChartFile>, draft: &ChartDraft) -> Result<(), WriteError> {
        let bytes = chart_text::format_draft(draft).into_bytes();
        let target = match file.as_ref() {
            Some(existing) if self.is_safe_to_overwrite(existing) => existing.clone(),
            _ => ChartFile {
                name: new_chart_file_name(),
                bytes: bytes.clone(),
            },
        };
        // A new name is kept even if the write fails, so that the next attempt is for the same file.
        let file = file.insert(target);

        let result = self.storage.write(&StorageItem::Chart(file.name.clone()), &bytes);
        if result.is_ok() {
            file.bytes = bytes;
            self.lock_shared().unsaved.charts.remove(&file.name);
        } else {
            let unsaved = UnsavedChart {
                file: file.clone(),
                draft: draft.clone(),
            };
            self.lock_shared().unsaved.charts.insert(file.name.clone(), unsaved);
        }
        result
    }

    /// Whether overwriting the file would lose nothing: it was in the game's own format when it was last seen, and it
    /// is now either unchanged or missing.
    fn is_safe_to_overwrite(&self, file: &ChartFile) -> bool {
        let is_unchanged_or_missing = match self.storage.read(&StorageItem::Chart(file.name.clone())) {
            Ok(Some(stored_bytes)) => stored_bytes == file.bytes,
            Ok(None) => true,
            Err(_) => false,
        };
        is_unchanged_or_missing && is_in_canonical_format(&file.bytes)
    }

    /// Deletes a chart's file, and any unsaved changes to it.
    pub fn delete_chart(&self, file: &ChartFile) {
        self.lock_shared().unsaved.charts.remove(&file.name);

        // A chart whose first save failed has no file, and removing one would report an error.
        let item = StorageItem::Chart(file.name.clone());
        let is_missing = matches!(self.storage.read(&item), Ok(None));
        if !is_missing {
            self.remove_item(item);
        }
    }
}
