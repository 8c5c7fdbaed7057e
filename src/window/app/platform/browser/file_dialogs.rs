//! File dialogs in a browser, through `web/site/files.js`. A file is opened with its chooser, and saved as a download.

use crate::window::app::file_dialogs::{ChosenFile, FileDialogBackend, FileDialogError, FileDialogJob};
use crate::window::app::jobs::JobRunner;
use dead_reckoning::play::worker_tasks::TaskStep;
use dead_reckoning::store::archive::ImportSource;
use dead_reckoning::store::text_file::{self, ReadError};
use std::io;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    /// Shows the chooser, and calls `on_chosen` with the file's bytes and name, or with neither if it is cancelled. It
    /// reads up to one byte more than `max_bytes`, so that a file that is too large can be recognised.
    fn choose(max_bytes: u32, on_chosen: JsValue);
    fn download(name: &str, text: &str);
}

/// The function that [`choose`] calls.
type OnChosen = Closure<dyn Fn(Option<Vec<u8>>, Option<String>)>;

const BYTES_PER_MEBIBYTE: u64 = 1 << 20;

/// How much of an export is read. A browser stores about 5 MB, so an import has filled it, and said so, long
/// before it reaches this limit.
const MAX_IMPORT_BYTES: u64 = 64 * BYTES_PER_MEBIBYTE;

/// The [`FileDialogBackend`] for browsers.
pub struct BrowserFileDialogs;

impl FileDialogBackend for BrowserFileDialogs {
    fn pick_text_file(&self, max_mebibytes: u64, jobs: &JobRunner) -> FileDialogJob<ChosenFile> {
        let (job, deliver) = jobs.channel();
        let max_bytes = max_mebibytes * BYTES_PER_MEBIBYTE;

        let on_chosen = OnChosen::new(move |bytes: Option<Vec<u8>>, name: Option<String>| {
            let (Some(bytes), Some(name)) = (bytes, name) else {
                deliver(TaskStep::Output(Err(FileDialogError::Cancelled)));
                return;
            };
            let text = if bytes.len() as u64 > max_bytes {
                Err(ReadError::TooLarge(max_mebibytes))
            } else {
                text_file::decode(&bytes)
            };
            let file = ChosenFile {
                name: name.into(),
                text,
            };
            deliver(TaskStep::Output(Ok(file)));
        });
        choose(max_bytes as u32, on_chosen.into_js_value());
        job
    }

    fn pick_import_file(&self, jobs: &JobRunner) -> FileDialogJob<io::Result<ImportSource>> {
        let (job, deliver) = jobs.channel();

        let on_chosen = OnChosen::new(move |bytes: Option<Vec<u8>>, _name: Option<String>| {
            let result = match bytes {
                Some(bytes) => Ok(Ok(ImportSource::from_bytes(bytes))),
                None => Err(FileDialogError::Cancelled),
            };
            deliver(TaskStep::Output(result));
        });
        choose(MAX_IMPORT_BYTES as u32, on_chosen.into_js_value());
        job
    }

    fn save_text_file(&self, name: &'static str, text: String, jobs: &JobRunner) -> FileDialogJob<io::Result<()>> {
        download(name, &text);
        // A page is not told what becomes of a download, so it always counts as saved.
        jobs.spawn(|| Ok(Ok(())))
    }
}
