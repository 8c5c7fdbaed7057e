//! A browser's chooser and its downloads, through `web/site/files.js`.

use crate::window::app::file_dialogs::{ChosenFile, FileDialogBackend, FileDialogError, FileDialogJob};
use crate::window::app::jobs::JobRunner;
use dead_reckoning::store::archive::ImportSource;
use dead_reckoning::store::text_file::{self, ReadError};
use std::io;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    /// It reads one byte more than `most`, so that a file past the limit can be told.
    fn choose(most: u32, on_chosen: JsValue);
    fn download(name: &str, text: &str);
}

/// A browser stores about 5 MB, so an import has filled it, and said so, long before this many bytes of an export.
const MAX_IMPORT_BYTES: u32 = 64 << 20;

pub struct BrowserFileDialogs;

impl FileDialogBackend for BrowserFileDialogs {
    fn pick_text_file(&self, most_mebibytes: u64, jobs: &JobRunner) -> FileDialogJob<ChosenFile> {
        let ((job, deliver), most) = (jobs.channel(), most_mebibytes << 20);
        let decode = move |bytes: Vec<u8>| match bytes.len() as u64 > most {
            true => Err(ReadError::TooLarge(most_mebibytes)),
            false => text_file::decode(&bytes),
        };
        let on_chosen = move |bytes: Option<Vec<u8>>, name: Option<String>| {
            let chosen = bytes.zip(name).map(|(bytes, name)| ChosenFile {
                name: name.into(),
                text: decode(bytes),
            });
            deliver(Some(chosen.ok_or(FileDialogError::Cancelled)));
        };
        choose(
            most as u32,
            Closure::<dyn Fn(Option<Vec<u8>>, Option<String>)>::new(on_chosen).into_js_value(),
        );
        job
    }

    fn pick_import_file(&self, jobs: &JobRunner) -> FileDialogJob<io::Result<ImportSource>> {
        let (job, deliver) = jobs.channel();
        let on_chosen = move |bytes: Option<Vec<u8>>, _name: Option<String>| {
            let source = bytes.map(|bytes| Ok(ImportSource::from_bytes(bytes)));
            deliver(Some(source.ok_or(FileDialogError::Cancelled)));
        };
        let on_chosen = Closure::<dyn Fn(Option<Vec<u8>>, Option<String>)>::new(on_chosen);
        choose(MAX_IMPORT_BYTES, on_chosen.into_js_value());
        job
    }

    fn save_text_file(&self, name: &'static str, text: String, jobs: &JobRunner) -> FileDialogJob<io::Result<()>> {
        download(name, &text);
        jobs.spawn(|| Ok(Ok(())))
    }
}
