//! File dialogs on a desktop, through the rfd library. Each is waited for on a job's thread.

use crate::window::app::file_dialogs::{ChosenFile, FileDialogBackend, FileDialogError, FileDialogJob};
use crate::window::app::jobs::JobRunner;
use bevy::tasks::block_on;
use dead_reckoning::store::archive::ImportSource;
use dead_reckoning::store::{replace_file, text_file};
use rfd::{AsyncFileDialog, FileHandle};
use std::io;
use std::time::{Duration, Instant};

/// Nobody can see a dialog and cancel it in less time than this.
const MIN_CANCEL_TIME: Duration = Duration::from_millis(500);

/// The [`FileDialogBackend`] for desktops.
pub struct NativeFileDialogs;

impl FileDialogBackend for NativeFileDialogs {
    fn pick_text_file(&self, max_mebibytes: u64, jobs: &JobRunner) -> FileDialogJob<ChosenFile> {
        jobs.spawn(move || {
            let file = wait_for_dialog(AsyncFileDialog::new().pick_file())?;
            Ok(ChosenFile {
                name: file.file_name().into(),
                text: text_file::read_text(file.path(), max_mebibytes),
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

/// Blocks until a dialog closes, and returns the chosen file.
///
/// On Linux the dialog is another program's, and rfd answers `None` both when it is cancelled and when there is no such
/// program. Only the time that it took tells them apart.
fn wait_for_dialog(dialog: impl Future<Output = Option<FileHandle>>) -> Result<FileHandle, FileDialogError> {
    let opened_at = Instant::now();
    if let Some(file) = block_on(dialog) {
        return Ok(file);
    }

    if cfg!(target_os = "linux") && opened_at.elapsed() < MIN_CANCEL_TIME {
        Err(FileDialogError::Unavailable)
    } else {
        Err(FileDialogError::Cancelled)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_dialog_that_ends_at_once_is_unavailable_and_a_slower_one_is_cancelled() {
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
