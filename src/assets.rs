//! Where the files of `assets/` come from. A player's build has them compiled in. With the feature `dev`, the words
//! and the art are read from the checkout instead, so that editing them compiles nothing.

#[cfg(feature = "dev")]
pub use from_disk::{read_text, translation_files};

/// The language tag and the Fluent text of each file in `assets/words/`. `packaging/build.rs` lists them.
#[cfg(not(feature = "dev"))]
pub fn translation_files() -> Vec<(&'static str, &'static str)> {
    include!(concat!(env!("OUT_DIR"), "/word_files.rs"))
}

/// A missing file panics here, with its name, where a player's build would have failed to compile.
#[cfg(feature = "dev")]
mod from_disk {
    use std::collections::BTreeMap;
    use std::fs;
    use std::path::Path;
    use std::sync::Mutex;

    const ASSETS_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");

    /// The text of a file in `assets/`. Each file is read once, and kept until the program ends.
    pub fn read_text(path: &str) -> &'static str {
        static FILES: Mutex<BTreeMap<String, &str>> = Mutex::new(BTreeMap::new());
        let mut files = FILES.lock().expect("an earlier file could not be read");
        files
            .entry(path.into())
            .or_insert_with(|| match fs::read_to_string(Path::new(ASSETS_FOLDER).join(path)) {
                Ok(text) => text.leak(),
                Err(error) => panic!("{ASSETS_FOLDER}/{path}: {error}"),
            })
    }

    /// The language tag and the Fluent text of each file in `assets/words/`.
    pub fn translation_files() -> Vec<(&'static str, &'static str)> {
        let folder = Path::new(ASSETS_FOLDER).join("words");
        let entries = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
        let mut files = Vec::new();
        for entry in entries.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if let Some(tag) = name.strip_suffix(".ftl")
                && !tag.starts_with('.')
            {
                files.push((&*tag.to_owned().leak(), read_text(&format!("words/{name}"))));
            }
        }
        files
    }
}
