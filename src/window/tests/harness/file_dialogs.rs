//! Two stand-ins for the system's Open and Save dialogs: one that answers at once, and one that waits for the test.

use super::test_app::TestApp;
use crate::window::app::file_dialogs::{ChosenFile, FileDialogBackend, FileDialogError, FileDialogJob, FileDialogs};
use crate::window::app::jobs::JobRunner;
use dead_reckoning::play::worker_tasks::TaskStep;
use dead_reckoning::store::archive::ImportSource;
use std::io;
use std::sync::{Arc, Mutex};

/// File dialogs that answer at once, and know of only one file. Save writes that file, and Open picks it, or is
/// cancelled if there is none yet. Clones share the file.
#[derive(Clone, Default)]
pub struct InMemoryFileDialogs {
    file_text: Arc<Mutex<Option<String>>>,
}

impl InMemoryFileDialogs {
    /// Makes an app use these dialogs.
    pub fn install(&self, app: &mut TestApp) {
        app.insert_resource(FileDialogs(Box::new(self.clone())));
    }

    /// The text of the file. `None` if nothing has been written yet.
    pub fn read_file(&self) -> Option<String> {
        self.file_text.lock().unwrap().clone()
    }

    pub fn write_file(&self, text: &str) {
        *self.file_text.lock().unwrap() = Some(text.into());
    }
}

impl FileDialogBackend for InMemoryFileDialogs {
    fn pick_text_file(&self, _max_mebibytes: u64, jobs: &JobRunner) -> FileDialogJob<ChosenFile> {
        let text = self.read_file();
        jobs.spawn(|| {
            let text = text.ok_or(FileDialogError::Cancelled)?;
            Ok(ChosenFile {
                name: "desk.txt".into(),
                text: Ok(text),
            })
        })
    }

    fn pick_import_file(&self, jobs: &JobRunner) -> FileDialogJob<io::Result<ImportSource>> {
        let text = self.read_file();
        jobs.spawn(|| {
            let text = text.ok_or(FileDialogError::Cancelled)?;
            Ok(Ok(ImportSource::from_bytes(text)))
        })
    }

    fn save_text_file(&self, _name: &'static str, text: String, jobs: &JobRunner) -> FileDialogJob<io::Result<()>> {
        self.write_file(&text);
        jobs.spawn(|| Ok(Ok(())))
    }
}

/// A function that closes an open dialog, with the text of the chosen file or the reason that there is none.
type AnswerCallback = Box<dyn FnOnce(Result<String, FileDialogError>) + Send>;

/// A file dialog that stays open until the test answers it. Clones share the dialog.
#[derive(Clone, Default)]
pub struct PendingFileDialog {
    /// `None` while the dialog is closed.
    on_answer: Arc<Mutex<Option<AnswerCallback>>>,
}

impl PendingFileDialog {
    /// Makes an app use this dialog.
    pub fn install(&self, app: &mut TestApp) {
        app.insert_resource(FileDialogs(Box::new(self.clone())));
    }

    pub fn is_open(&self) -> bool {
        self.on_answer.lock().unwrap().is_some()
    }

    /// Closes the dialog, with the text of the chosen file or the reason that there is none. It must be open.
    pub fn answer(&self, answer: Result<String, FileDialogError>) {
        let on_answer = self.on_answer.lock().unwrap().take().unwrap();
        on_answer(answer);
    }

    /// Opens the dialog. `to_result` turns the text that the test answers with into the job's result.
    fn open<T: Send + 'static>(&self, jobs: &JobRunner, to_result: fn(String) -> T) -> FileDialogJob<T> {
        let (job, deliver) = jobs.channel();
        let on_answer: AnswerCallback = Box::new(move |answer| {
            deliver(TaskStep::Output(answer.map(to_result)));
        });
        *self.on_answer.lock().unwrap() = Some(on_answer);
        job
    }
}

impl FileDialogBackend for PendingFileDialog {
    fn pick_text_file(&self, _max_mebibytes: u64, jobs: &JobRunner) -> FileDialogJob<ChosenFile> {
        self.open(jobs, |text| ChosenFile {
            name: "Strait.txt".into(),
            text: Ok(text),
        })
    }

    fn pick_import_file(&self, jobs: &JobRunner) -> FileDialogJob<io::Result<ImportSource>> {
        self.open(jobs, |text| Ok(ImportSource::from_bytes(text)))
    }

    fn save_text_file(&self, _name: &'static str, _text: String, jobs: &JobRunner) -> FileDialogJob<io::Result<()>> {
        self.open(jobs, |_| Ok(()))
    }
}
