//! The system's own dialogs for files. Each is waited for on a job's thread.

use crate::window::shell::{
    dialogs::{Chosen, Dialogs},
    jobs::{Job, Jobs},
};
use bevy::tasks::block_on;
use dead_reckoning::store::{archive::Source, replace_file, text_file};
use rfd::AsyncFileDialog;
use std::io;

pub struct OfTheSystem;

impl Dialogs for OfTheSystem {
    fn read(&self, most_mebibytes: u64, jobs: &Jobs) -> Job<Option<Chosen>> {
        jobs.run(move || {
            let file = block_on(AsyncFileDialog::new().pick_file())?;
            Some(Chosen { name: file.file_name().into(), text: text_file::read(file.path(), most_mebibytes) })
        })
    }

    fn open(&self, jobs: &Jobs) -> Job<Option<io::Result<Source>>> {
        jobs.run(|| Some(Source::open(block_on(AsyncFileDialog::new().pick_file())?.path())))
    }

    fn write(&self, name: &'static str, text: String, jobs: &Jobs) -> Job<Option<io::Result<()>>> {
        let choose = move || block_on(AsyncFileDialog::new().set_file_name(name).save_file());
        jobs.run(move || Some(replace_file(choose()?.path(), text.as_bytes())))
    }
}
