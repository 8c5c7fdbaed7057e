//! A browser's chooser and its downloads, through `web/site/files.js`.

use crate::window::shell::dialogs::{Chosen, DialogJob, Dialogs, NoFile};
use crate::window::shell::jobs::Jobs;
use dead_reckoning::store::archive::Source;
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
const MOST_IMPORTED_BYTES: u32 = 64 << 20;

pub struct OfTheBrowser;

impl Dialogs for OfTheBrowser {
    fn read(&self, most_mebibytes: u64, jobs: &Jobs) -> DialogJob<Chosen> {
        let ((job, deliver), most) = (jobs.open(), most_mebibytes << 20);
        let decode = move |bytes: Vec<u8>| match bytes.len() as u64 > most {
            true => Err(ReadError::TooLarge(most_mebibytes)),
            false => text_file::decode(&bytes),
        };
        let on_chosen = move |bytes: Option<Vec<u8>>, name: Option<String>| {
            let chosen = bytes.zip(name).map(|(bytes, name)| Chosen { name: name.into(), text: decode(bytes) });
            deliver(Some(chosen.ok_or(NoFile::Cancelled)));
        };
        choose(most as u32, Closure::<dyn Fn(Option<Vec<u8>>, Option<String>)>::new(on_chosen).into_js_value());
        job
    }

    fn open(&self, jobs: &Jobs) -> DialogJob<io::Result<Source>> {
        let (job, deliver) = jobs.open();
        let on_chosen = move |bytes: Option<Vec<u8>>, _name: Option<String>| {
            let source = bytes.map(|bytes| Ok(Source::from_bytes(bytes)));
            deliver(Some(source.ok_or(NoFile::Cancelled)));
        };
        let on_chosen = Closure::<dyn Fn(Option<Vec<u8>>, Option<String>)>::new(on_chosen);
        choose(MOST_IMPORTED_BYTES, on_chosen.into_js_value());
        job
    }

    fn write(&self, name: &'static str, text: String, jobs: &Jobs) -> DialogJob<io::Result<()>> {
        download(name, &text);
        jobs.run(|| Ok(Ok(())))
    }
}
