//! The system's own dialogs for files. Each is waited for on a job's thread.

use crate::window::app::file_dialogs::{ChosenFile, FileDialogBackend, FileDialogError, FileDialogJob};
use crate::window::app::jobs::JobRunner;
use bevy::tasks::block_on;
use dead_reckoning::store::archive::ImportSource;
use dead_reckoning::store::{replace_file, text_file};
use rfd::{AsyncFileDialog, FileHandle};
use std::io;
use std::time::{Duration, Instant};

/// Nobody can see a dialog and cancel it in less.
const MIN_CANCEL_TIME: Duration = Duration::from_millis(500);

pub struct NativeFileDialogs;

impl FileDialogBackend for NativeFileDialogs {
    fn pick_text_file(&self, most_mebibytes: u64, jobs: &JobRunner) -> FileDialogJob<ChosenFile> {
        jobs.spawn(move || {
            let file = wait_for_dialog(AsyncFileDialog::new().pick_file())?;
            Ok(ChosenFile {
                name: file.file_name().into(),
                text: text_file::read_text(file.path(), most_mebibytes),
            })
        })
    }

    fn pick_import_file(&self, jobs: &JobRunner) -> FileDialogJob<io::Result<ImportSource>> {
        jobs.spawn(|| {
            let file = wait_for_dialog(AsyncFileDialog::new().pick_file())?;
            Ok(ImportSource::open(file.path()))
        })
    }

    fn save_text_file(&self, name: &'static str, text: String, jobs: &JobRunner) -> FileDialogJob<io::Result<()>> {
        jobs.spawn(move || {
            let file = wait_for_dialog(AsyncFileDialog::new().set_file_name(name).save_file())?;
            Ok(replace_file(file.path(), text.as_bytes()))
        })
    }
}

/// On Linux the dialog is another program's, and rfd answers `None` both when it is cancelled and when there is no such
/// program. Only the time that it took tells them apart.
fn wait_for_dialog(dialog: impl Future<Output = Option<FileHandle>>) -> Result<FileHandle, FileDialogError> {
    let start = Instant::now();
    match block_on(dialog) {
        Some(file) => Ok(file),
        None if cfg!(target_os = "linux") && start.elapsed() < MIN_CANCEL_TIME => Err(FileDialogError::Unavailable),
        None => Err(FileDialogError::Cancelled),
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_dialog_that_ends_at_once_was_never_shown() {
        assert_eq!(
            wait_for_dialog(async { None }).err(),
            Some(FileDialogError::Unavailable)
        );
        let cancelled = async {
            std::thread::sleep(MIN_CANCEL_TIME);
            None
        };
        assert_eq!(wait_for_dialog(cancelled).err(), Some(FileDialogError::Cancelled));
    }
}
