//! The interface for dialogs that open and save files. `platform/` implements it, and so do the tests.

use super::jobs::{Job, JobRunner};
use crate::window::i18n::Phrase;
use bevy::prelude::*;
use dead_reckoning::store::archive::ImportSource;
use dead_reckoning::store::text_file::ReadError;
use std::io;
use std::path::PathBuf;

/// The resource through which a file dialog is shown.
#[derive(Resource, Deref)]
pub struct FileDialogs(pub Box<dyn FileDialogBackend>);

/// A text file that the player has chosen to open.
pub struct ChosenFile {
    /// The file's name, without its folder.
    pub name: PathBuf,
    /// The file's contents, or why they could not be read.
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
    /// The message for the player. `command` is the subcommand that does the same from a terminal, with no dialog.
    pub fn to_phrase(self, command: &str) -> Phrase {
        match self {
            Self::Cancelled => say!("no-file-chosen"),
            Self::Unavailable => say!("no-file-dialog", command = format!("dead-reckoning {command}")),
        }
    }
}

/// The job that waits for an open dialog. Its result is the outcome of reading or writing the chosen file.
pub type FileDialogJob<T> = Job<Result<T, FileDialogError>>;

/// One platform's file dialogs. Each method shows a dialog and returns at once.
pub trait FileDialogBackend: Send + Sync {
    /// Asks for a text file, and reads it unless it is larger than `max_mebibytes`.
    fn pick_text_file(&self, max_mebibytes: u64, jobs: &JobRunner) -> FileDialogJob<ChosenFile>;

    /// Asks for an export to import. It is only opened, since it may be too large to hold in memory.
    fn pick_import_file(&self, jobs: &JobRunner) -> FileDialogJob<io::Result<ImportSource>>;

    /// Saves `text` as a file, with `name` as the suggested name.
    fn save_text_file(&self, name: &'static str, text: String, jobs: &JobRunner) -> FileDialogJob<io::Result<()>>;
}
