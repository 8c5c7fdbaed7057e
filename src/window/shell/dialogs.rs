//! Asking the player for a file to read, or for where to put one.

use super::jobs::{Job, Jobs};
use bevy::prelude::*;
use dead_reckoning::store::{archive::Source, text_file::ReadError};
use std::{io, path::PathBuf};

#[derive(Resource, Deref)]
pub struct FileDialogs(pub Box<dyn Dialogs>);

pub struct Chosen {
    pub name: PathBuf,
    pub text: Result<String, ReadError>,
}

/// Each job finds `None` if the player thought better of it.
pub trait Dialogs: Send + Sync {
    fn read(&self, most_mebibytes: u64, jobs: &Jobs) -> Job<Option<Chosen>>;

    /// For an export, which may be too large to hold in memory.
    fn open(&self, jobs: &Jobs) -> Job<Option<io::Result<Source>>>;

    fn write(&self, name: &'static str, text: String, jobs: &Jobs) -> Job<Option<io::Result<()>>>;
}
