//! The background jobs that export and import games in short steps, and report their progress.

use crate::window::app::jobs::{Job, JobRunner};
use crate::window::i18n::{Localize, Phrase};
use dead_reckoning::play::worker_tasks::TaskStep;
use dead_reckoning::store::Store;
use dead_reckoning::store::archive::{ExportReport, Exporter, ImportError, ImportReport, ImportSource, Importer};
use std::cell::LazyCell;
use std::{iter, mem};

/// The smallest advance that is reported. Each report wakes the window, and a smaller one would hardly move its bar.
const MIN_VISIBLE_PROGRESS: f32 = 0.01;

/// An export or an import that is running in the background. `T` is what it gives if it succeeds.
pub struct TransferJob<T> {
    job: Job<TransferProgress<T>>,
    fraction_done: f32,
}

/// The state of an export or an import after one step.
enum TransferProgress<T> {
    /// This fraction of it is done, from 0 to 1.
    InProgress(f32),
    /// It has ended, with its output or with an error message for the player.
    Finished(Result<T, Phrase>),
}

/// A finished export that has yet to be written to a file.
pub struct ExportedText {
    /// The contents of the file.
    pub text: String,
    pub report: ExportReport,
}

impl<T: Send + 'static> TransferJob<T> {
    /// Starts a job that calls `run_step` until that says that it has finished.
    fn start(jobs: &JobRunner, mut run_step: impl FnMut() -> TransferProgress<T> + Send + 'static) -> Self {
        let mut is_finished = false;
        let mut reported_fraction = 0.0;
        let steps = iter::from_fn(move || {
            if is_finished {
                return None;
            }
            let progress = run_step();
            match progress {
                TransferProgress::InProgress(fraction) if fraction < reported_fraction + MIN_VISIBLE_PROGRESS => {
                    return Some(TaskStep::Working);
                }
                TransferProgress::InProgress(fraction) => reported_fraction = fraction,
                TransferProgress::Finished(_) => is_finished = true,
            }
            Some(TaskStep::Output(progress))
        });

        Self {
            job: jobs.spawn_steps(steps),
            fraction_done: 0.0,
        }
    }

    /// Takes all that the job has reported so far. Returns its result, or `None` if it has not finished.
    pub fn poll(&mut self) -> Option<Result<T, Phrase>> {
        loop {
            match self.job.poll()? {
                TransferProgress::InProgress(fraction) => self.fraction_done = fraction,
                TransferProgress::Finished(result) => return Some(result),
            }
        }
    }

    /// The progress as of the last [`Self::poll`], from 0 to 1.
    pub fn fraction_done(&self) -> f32 {
        self.fraction_done
    }
}

/// Starts gathering all the stored games and charts into one text.
pub fn start_export(store: Store, jobs: &JobRunner) -> TransferJob<ExportedText> {
    // Making the exporter lists the stored games, which is slow. `LazyCell` puts that off until the job's first step.
    let mut exporter = LazyCell::new(move || Exporter::new(&store).map_err(|cause| say!("not-exported", cause)));
    let mut bytes = Vec::new();
    TransferJob::start(jobs, move || match &mut *exporter {
        Ok(exporter) => run_export_step(exporter, &mut bytes),
        Err(message) => TransferProgress::Finished(Err(message.clone())),
    })
}

/// Adds the next part of the export to `bytes`. When there is none left, it returns them all as the text.
fn run_export_step(exporter: &mut Exporter, bytes: &mut Vec<u8>) -> TransferProgress<ExportedText> {
    let has_more = match exporter.write_next(bytes) {
        Ok(has_more) => has_more,
        Err(cause) => return TransferProgress::Finished(Err(say!("not-exported", cause))),
    };
    if has_more {
        return TransferProgress::InProgress(exporter.progress());
    }

    // The bytes are JSON, which is always UTF-8.
    let text = String::from_utf8(mem::take(bytes)).unwrap_or_default();
    TransferProgress::Finished(Ok(ExportedText {
        text,
        report: exporter.report,
    }))
}

/// Starts adding the games and charts of an exported file to the store.
pub fn start_import(store: Store, source: ImportSource, jobs: &JobRunner) -> TransferJob<ImportReport> {
    // Like the exporter, the importer is made in the job's first step.
    let mut importer = LazyCell::new(move || Importer::new(&store, source).map_err(|error| error.to_phrase()));
    TransferJob::start(jobs, move || match &mut *importer {
        Ok(importer) => run_import_step(importer),
        Err(message) => TransferProgress::Finished(Err(message.clone())),
    })
}

/// Imports the next part of the file. When there is none left, it returns the report.
fn run_import_step(importer: &mut Importer) -> TransferProgress<ImportReport> {
    let has_more = match importer.import_next() {
        Ok(has_more) => has_more,
        Err(cause) => return TransferProgress::Finished(Err(ImportError::Io(cause).to_phrase())),
    };
    if has_more {
        TransferProgress::InProgress(importer.progress())
    } else {
        TransferProgress::Finished(Ok(mem::take(&mut importer.report)))
    }
}
