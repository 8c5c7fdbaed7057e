//! The player's own charts, each a plain chart file. Files are named by the time, so a title never decides a path.

use super::{
    Notice, Store, now,
    storage::{ChartId, Item},
    text_file::{self, ReadError},
};
use crate::rules::{
    chart_text::{self, ChartError},
    draft::Draft,
    wording::plain,
};
use std::{cmp::Reverse, path::Path};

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
        let (mut ids, store) = (self.storage.charts(), self.clone());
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

    /// Adds a copy, unless there is one already.
    pub fn shelve(&self, draft: &Draft) {
        if !self.shelf().any(|shelved| shelved.draft.is_ok_and(|other| other == *draft)) {
            self.save_chart(&mut None, draft);
        }
    }

    /// Writes to its file, or to a new one if that would lose anything that somebody else has written.
    pub fn save_chart(&self, file: &mut Option<ChartFile>, draft: &Draft) {
        let is_ours = |file: &&ChartFile| {
            let now = self.storage.read(&Item::Chart(file.id.clone()));
            is_plain(&file.bytes) && now.is_ok_and(|now| now.is_none_or(|now| now == file.bytes))
        };
        let new_id = || ChartId(format!("{OWN_PREFIX}{}-{:08x}.txt", now(), rand::random::<u32>()).into());
        let (id, bytes) = (
            file.as_ref().filter(is_ours).map_or_else(new_id, |file| file.id.clone()),
            chart_text::write(draft).into_bytes(),
        );
        match self.storage.write(&Item::Chart(id.clone()), &bytes) {
            Ok(()) => *file = Some(ChartFile { id, bytes }),
            Err(cause) => self.notify("saving a chart".into(), Notice::ChartUnsaved(cause)),
        }
    }

    pub fn delete_chart(&self, file: &ChartFile) {
        self.remove(Item::Chart(file.id.clone()));
    }
}
