//! The player's own charts, each a plain chart file. Files are named by the time, so a title never decides a path.

use super::storage::{ChartFileName, MAX_CHART_MEBIBYTES, StorageItem, WriteError};
use super::text_file::{self, ReadError};
use super::{Store, StoreNotice, now_millis};
use crate::rules::chart_draft::ChartDraft;
use crate::rules::chart_text::{self, ChartParseError};
use crate::rules::strings::sanitize;
use std::cmp::Reverse;
use std::path::Path;

#[derive(Debug, thiserror::Error)]
pub enum ChartLoadError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Parse(#[from] ChartParseError),
}

/// A file on the shelf, as it was last seen.
#[derive(Clone, Debug)]
pub struct ChartFile {
    pub name: ChartFileName,
    bytes: Vec<u8>,
}

pub struct OwnChart {
    pub file: ChartFile,
    pub draft: Result<ChartDraft, ChartLoadError>,
}

/// One with no title of its own goes by its file's name.
pub fn parse_draft_with_default_title(name: &Path, text: &str) -> Result<ChartDraft, ChartParseError> {
    let mut draft = chart_text::parse_draft(text)?;
    if draft.title.is_empty() {
        draft.title = chart_text::normalize_title(&sanitize(&name.file_stem().unwrap_or_default().to_string_lossy()));
    }
    Ok(draft)
}

/// Whether the game could have written it. Any other file may hold notes that writing it again would lose.
fn is_in_canonical_format(bytes: &[u8]) -> bool {
    str::from_utf8(bytes)
        .is_ok_and(|text| chart_text::parse_draft(text).is_ok_and(|draft| chart_text::format_draft(&draft) == text))
}

const CHART_FILE_PREFIX: &str = "chart-";

impl Store {
    /// Most recently changed first. Each is read only when it is asked for.
    pub fn own_charts(&self) -> impl Iterator<Item = OwnChart> + use<> {
        let mut ids = self.storage.list_charts().unwrap_or_else(|error| {
            self.notify_once(format!("listing {}", error.location), StoreNotice::ListFailed(error));
            Vec::new()
        });
        let store = self.clone();
        ids.sort_by_cached_key(|id| Reverse((self.storage.modified_time(&StorageItem::Chart(id.clone())), id.clone())));
        ids.into_iter().map(move |id| {
            let mut file = ChartFile {
                name: id,
                bytes: Vec::new(),
            };
            let draft = store.read_chart(&mut file);
            OwnChart { file, draft }
        })
    }

    fn read_chart(&self, file: &mut ChartFile) -> Result<ChartDraft, ChartLoadError> {
        file.bytes = self
            .storage
            .read(&StorageItem::Chart(file.name.clone()))?
            .unwrap_or_default();
        let is_named_by_the_game = file.name.0.to_string_lossy().starts_with(CHART_FILE_PREFIX);
        Ok(parse_draft_with_default_title(
            Path::new(if is_named_by_the_game {
                "".as_ref()
            } else {
                &*file.name.0
            }),
            &text_file::decode(&file.bytes)?,
        )?)
    }

    /// A chart's text for an export. If it goes by its file's name, that is written into it as a title.
    pub(super) fn chart_text_for_export(&self, id: &ChartFileName) -> Result<String, ReadError> {
        let mut file = ChartFile {
            name: id.clone(),
            bytes: Vec::new(),
        };
        let draft = match self.read_chart(&mut file) {
            Ok(draft) => draft,
            Err(ChartLoadError::Read(error)) => return Err(error),
            // A mistyped chart is carried as it is.
            Err(ChartLoadError::Parse(_)) => return text_file::decode(&file.bytes),
        };
        let text = text_file::decode(&file.bytes)?;
        let titled = format!("// {}\n{text}", draft.title);
        let gives_the_draft = |text: &String| chart_text::parse_draft(text).is_ok_and(|read| read == draft);
        Ok([text, titled]
            .into_iter()
            .find(gives_the_draft)
            .unwrap_or_else(|| chart_text::format_draft(&draft)))
    }

    /// Returns false if it has been imported before. Its file is named by its text, so that it is found again.
    pub(super) fn add_imported_chart(&self, text: &str) -> Result<bool, WriteError> {
        if text.len() as u64 > MAX_CHART_MEBIBYTES << 20 {
            return Err(ReadError::TooLarge(MAX_CHART_MEBIBYTES).into());
        }
        let name = format!(
            "{CHART_FILE_PREFIX}0-{}.txt",
            &blake3::hash(text.as_bytes()).to_hex()[..16]
        );
        let item = StorageItem::Chart(ChartFileName(name.into()));
        let _lock = self.storage.lock(&item)?;
        if self.storage.read(&item)?.is_some() {
            return Ok(false);
        }
        self.storage.write(&item, text.as_bytes())?;
        Ok(true)
    }

    /// Adds a copy, unless there is one already.
    pub fn save_chart_if_new(&self, draft: &ChartDraft) {
        if !self
            .own_charts()
            .any(|shelved| shelved.draft.is_ok_and(|other| other == *draft))
        {
            self.save_chart(&mut None, draft);
        }
    }

    /// Writes to its file, or to a new one if that would lose anything that somebody else has written.
    pub fn save_chart(&self, file: &mut Option<ChartFile>, draft: &ChartDraft) {
        if let Err(cause) = self.try_save_chart(file, draft) {
            self.notify_once("saving a chart".into(), StoreNotice::ChartSaveFailed(cause));
        }
    }

    pub(super) fn try_save_chart(&self, file: &mut Option<ChartFile>, draft: &ChartDraft) -> Result<(), WriteError> {
        let is_ours = |file: &&ChartFile| {
            let now = self.storage.read(&StorageItem::Chart(file.name.clone()));
            is_in_canonical_format(&file.bytes) && now.is_ok_and(|now| now.is_none_or(|now| now == file.bytes))
        };
        let new_id =
            || ChartFileName(format!("{CHART_FILE_PREFIX}{}-{:08x}.txt", now_millis(), rand::random::<u32>()).into());
        let bytes = chart_text::format_draft(draft).into_bytes();
        // A new name is kept even if the write fails, so that the next try is for the same file.
        let ours = file.as_ref().filter(is_ours).cloned();
        let file = file.insert(ours.unwrap_or_else(|| ChartFile {
            name: new_id(),
            bytes: bytes.clone(),
        }));
        let written = self.storage.write(&StorageItem::Chart(file.name.clone()), &bytes);
        if written.is_ok() {
            file.bytes = bytes;
            self.lock_shared().unsaved.charts.remove(&file.name);
        } else {
            self.lock_shared()
                .unsaved
                .charts
                .insert(file.name.clone(), (file.clone(), draft.clone()));
        }
        written
    }

    pub fn delete_chart(&self, file: &ChartFile) {
        let item = StorageItem::Chart(file.name.clone());
        self.lock_shared().unsaved.charts.remove(&file.name);
        if !matches!(self.storage.read(&item), Ok(None)) {
            self.remove_item(item);
        }
    }
}
