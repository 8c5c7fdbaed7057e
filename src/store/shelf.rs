//! The player's own charts, each a plain chart file. Files are named by the time, so a title never decides a path.

use super::storage::{CHART_MEBIBYTES, ChartId, Item, WriteError};
use super::text_file::{self, ReadError};
use super::{Notice, Store, now};
use crate::rules::chart_text::{self, ChartError};
use crate::rules::draft::Draft;
use crate::rules::wording::plain;
use std::cmp::Reverse;
use std::path::Path;

#[derive(Debug, thiserror::Error)]
pub enum DraftError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Text(#[from] ChartError),
}

/// A file on the shelf, as it was last seen.
#[derive(Clone, Debug)]
pub struct ChartFile {
    pub id: ChartId,
    bytes: Vec<u8>,
}

pub struct Shelved {
    pub file: ChartFile,
    pub draft: Result<Draft, DraftError>,
}

/// One with no title of its own goes by its file's name.
pub fn read_named(name: &Path, text: &str) -> Result<Draft, ChartError> {
    let mut draft = chart_text::read_draft(text)?;
    if draft.title.is_empty() {
        draft.title = chart_text::kept_title(&plain(&name.file_stem().unwrap_or_default().to_string_lossy()));
    }
    Ok(draft)
}

/// Whether the game could have written it. Any other file may hold notes that writing it again would lose.
fn is_plain(bytes: &[u8]) -> bool {
    str::from_utf8(bytes)
        .is_ok_and(|text| chart_text::read_draft(text).is_ok_and(|draft| chart_text::write(&draft) == text))
}

const OWN_PREFIX: &str = "chart-";

impl Store {
    /// Most recently changed first. Each is read only when it is asked for.
    pub fn shelf(&self) -> impl Iterator<Item = Shelved> + use<> {
        let mut ids = self.storage.charts().unwrap_or_else(|error| {
            self.notify(format!("listing {}", error.place), Notice::Unlisted(error));
            Vec::new()
        });
        let store = self.clone();
        ids.sort_by_cached_key(|id| Reverse((self.storage.changed(&Item::Chart(id.clone())), id.clone())));
        ids.into_iter().map(move |id| {
            let mut file = ChartFile { id, bytes: Vec::new() };
            let draft = store.read_chart(&mut file);
            Shelved { file, draft }
        })
    }

    fn read_chart(&self, file: &mut ChartFile) -> Result<Draft, DraftError> {
        file.bytes = self.storage.read(&Item::Chart(file.id.clone()))?.unwrap_or_default();
        let is_named_by_the_game = file.id.0.to_string_lossy().starts_with(OWN_PREFIX);
        Ok(read_named(
            Path::new(if is_named_by_the_game { "".as_ref() } else { &*file.id.0 }),
            &text_file::decode(&file.bytes)?,
        )?)
    }

    /// A chart's text for an export. If it goes by its file's name, that is written into it as a title.
    pub(super) fn portable_chart(&self, id: &ChartId) -> Result<String, ReadError> {
        let mut file = ChartFile { id: id.clone(), bytes: Vec::new() };
        let draft = match self.read_chart(&mut file) {
            Ok(draft) => draft,
            Err(DraftError::Read(error)) => return Err(error),
            // A mistyped chart is carried as it is.
            Err(DraftError::Text(_)) => return text_file::decode(&file.bytes),
        };
        let text = text_file::decode(&file.bytes)?;
        let titled = format!("// {}\n{text}", draft.title);
        let gives_the_draft = |text: &String| chart_text::read_draft(text).is_ok_and(|read| read == draft);
        Ok([text, titled].into_iter().find(gives_the_draft).unwrap_or_else(|| chart_text::write(&draft)))
    }

    /// Returns false if it has been imported before. Its file is named by its text, so that it is found again.
    pub(super) fn add_imported_chart(&self, text: &str) -> Result<bool, WriteError> {
        if text.len() as u64 > CHART_MEBIBYTES << 20 {
            return Err(ReadError::TooLarge(CHART_MEBIBYTES).into());
        }
        let name = format!("{OWN_PREFIX}0-{}.txt", &blake3::hash(text.as_bytes()).to_hex()[..16]);
        let item = Item::Chart(ChartId(name.into()));
        let _lock = self.storage.lock(&item)?;
        if self.storage.read(&item)?.is_some() {
            return Ok(false);
        }
        self.storage.write(&item, text.as_bytes())?;
        Ok(true)
    }

    /// Adds a copy, unless there is one already.
    pub fn shelve(&self, draft: &Draft) {
        if !self.shelf().any(|shelved| shelved.draft.is_ok_and(|other| other == *draft)) {
            self.save_chart(&mut None, draft);
        }
    }

    /// Writes to its file, or to a new one if that would lose anything that somebody else has written.
    pub fn save_chart(&self, file: &mut Option<ChartFile>, draft: &Draft) {
        if let Err(cause) = self.try_save_chart(file, draft) {
            self.notify("saving a chart".into(), Notice::ChartUnsaved(cause));
        }
    }

    pub(super) fn try_save_chart(&self, file: &mut Option<ChartFile>, draft: &Draft) -> Result<(), WriteError> {
        let is_ours = |file: &&ChartFile| {
            let now = self.storage.read(&Item::Chart(file.id.clone()));
            is_plain(&file.bytes) && now.is_ok_and(|now| now.is_none_or(|now| now == file.bytes))
        };
        let new_id = || ChartId(format!("{OWN_PREFIX}{}-{:08x}.txt", now(), rand::random::<u32>()).into());
        let bytes = chart_text::write(draft).into_bytes();
        // A new name is kept even if the write fails, so that the next try is for the same file.
        let ours = file.as_ref().filter(is_ours).cloned();
        let file = file.insert(ours.unwrap_or_else(|| ChartFile { id: new_id(), bytes: bytes.clone() }));
        let written = self.storage.write(&Item::Chart(file.id.clone()), &bytes);
        if written.is_ok() {
            file.bytes = bytes;
            self.shared().unsaved.charts.remove(&file.id);
        } else {
            self.shared().unsaved.charts.insert(file.id.clone(), (file.clone(), draft.clone()));
        }
        written
    }

    pub fn delete_chart(&self, file: &ChartFile) {
        let item = Item::Chart(file.id.clone());
        self.shared().unsaved.charts.remove(&file.id);
        if !matches!(self.storage.read(&item), Ok(None)) {
            self.remove(item);
        }
    }
}
