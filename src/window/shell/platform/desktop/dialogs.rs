//! The system's own dialogs for files. Each is waited for on a job's thread.

use crate::window::shell::dialogs::{Chosen, DialogJob, Dialogs, NoFile};
use crate::window::shell::jobs::Jobs;
use bevy::tasks::block_on;
use dead_reckoning::store::archive::Source;
use dead_reckoning::store::{replace_file, text_file};
use rfd::{AsyncFileDialog, FileHandle};
use std::io;
use std::time::{Duration, Instant};

/// Nobody can see a dialog and cancel it in less.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

pub struct OfTheSystem;

impl Dialogs for OfTheSystem {
    fn read(&self, most_mebibytes: u64, jobs: &Jobs) -> DialogJob<Chosen> {
        jobs.run(move || {
            let file = wait_for(AsyncFileDialog::new().pick_file())?;
            Ok(Chosen { name: file.file_name().into(), text: text_file::read(file.path(), most_mebibytes) })
        })
    }

    fn open(&self, jobs: &Jobs) -> DialogJob<io::Result<Source>> {
        jobs.run(|| {
            let file = wait_for(AsyncFileDialog::new().pick_file())?;
            Ok(Source::open(file.path()))
        })
    }

    fn write(&self, name: &'static str, text: String, jobs: &Jobs) -> DialogJob<io::Result<()>> {
        jobs.run(move || {
            let file = wait_for(AsyncFileDialog::new().set_file_name(name).save_file())?;
            Ok(replace_file(file.path(), text.as_bytes()))
        })
    }
}

/// On Linux the dialog is another program's, and rfd answers `None` both when it is cancelled and when there is no such
/// program. Only the time that it took tells them apart.
fn wait_for(dialog: impl Future<Output = Option<FileHandle>>) -> Result<FileHandle, NoFile> {
    let start = Instant::now();
    match block_on(dialog) {
        Some(file) => Ok(file),
        None if cfg!(target_os = "linux") && start.elapsed() < QUICKEST_CANCEL => Err(NoFile::NoDialog),
        None => Err(NoFile::Cancelled),
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_dialog_that_ends_at_once_was_never_shown() {
        assert_eq!(wait_for(async { None }).err(), Some(NoFile::NoDialog));
        let cancelled = async {
            std::thread::sleep(QUICKEST_CANCEL);
            None
        };
        assert_eq!(wait_for(cancelled).err(), Some(NoFile::Cancelled));
    }
}
