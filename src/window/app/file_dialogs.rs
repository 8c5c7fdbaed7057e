//! Asking the player for a file to read, or for where to put one.

use super::jobs::{Job, JobRunner};
use crate::window::i18n::Phrase;
use bevy::prelude::*;
use dead_reckoning::store::archive::ImportSource;
use dead_reckoning::store::text_file::ReadError;
use std::io;
use std::path::PathBuf;

#[derive(Resource, Deref)]
pub struct FileDialogs(pub Box<dyn FileDialogBackend>);

pub struct ChosenFile {
    pub name: PathBuf,
    pub text: Result<String, ReadError>,
}

/// Why a dialog gave no file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileDialogError {
    Cancelled,
    /// The desktop has no program that could show the dialog.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "every browser has one"))]
    Unavailable,
}

impl FileDialogError {
    /// `command` does the same from a terminal, with no dialog.
    pub fn to_phrase(self, command: &str) -> Phrase {
        match self {
            Self::Cancelled => say!("no-file-chosen"),
            Self::Unavailable => say!("no-file-dialog", command = format!("dead-reckoning {command}")),
        }
    }
}

/// A dialog that is open. It ends with what was done with the file.
pub type FileDialogJob<T> = Job<Result<T, FileDialogError>>;

pub trait FileDialogBackend: Send + Sync {
    fn pick_text_file(&self, most_mebibytes: u64, jobs: &JobRunner) -> FileDialogJob<ChosenFile>;

    /// For an export, which may be too large to hold in memory.
    fn pick_import_file(&self, jobs: &JobRunner) -> FileDialogJob<io::Result<ImportSource>>;

    fn save_text_file(&self, name: &'static str, text: String, jobs: &JobRunner) -> FileDialogJob<io::Result<()>>;
}
