//! Asking the player for a file to read, or for where to put one.

use super::jobs::{Job, Jobs};
use crate::window::words::Phrase;
use bevy::prelude::*;
use dead_reckoning::store::archive::Source;
use dead_reckoning::store::text_file::ReadError;
use std::io;
use std::path::PathBuf;

#[derive(Resource, Deref)]
pub struct FileDialogs(pub Box<dyn Dialogs>);

pub struct Chosen {
    pub name: PathBuf,
    pub text: Result<String, ReadError>,
}

/// Why a dialog gave no file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoFile {
    Cancelled,
    /// The desktop has no program that could show the dialog.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "every browser has one"))]
    NoDialog,
}

impl NoFile {
    /// `command` does the same from a terminal, with no dialog.
    pub fn words(self, command: &str) -> Phrase {
        match self {
            Self::Cancelled => say!("no-file-chosen"),
            Self::NoDialog => say!("no-file-dialog", command = format!("dead-reckoning {command}")),
        }
    }
}

/// A dialog that is open. It ends with what was done with the file.
pub type DialogJob<T> = Job<Result<T, NoFile>>;

pub trait Dialogs: Send + Sync {
    fn read(&self, most_mebibytes: u64, jobs: &Jobs) -> DialogJob<Chosen>;

    /// For an export, which may be too large to hold in memory.
    fn open(&self, jobs: &Jobs) -> DialogJob<io::Result<Source>>;

    fn write(&self, name: &'static str, text: String, jobs: &Jobs) -> DialogJob<io::Result<()>>;
}
