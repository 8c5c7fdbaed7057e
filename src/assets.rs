//! Provides the files of `assets/`.
//!
//! A player's build has them compiled in. With the feature `dev`, the translations and the art are read from the
//! checkout instead, so that editing them compiles nothing.

#[cfg(feature = "dev")]
pub use from_disk::{read_text, translation_files};

/// One Fluent file in `assets/words/`.
pub struct TranslationFile {
    /// The tag of the file's language, which is the file's name without `.ftl`.
    pub tag: &'static str,
    /// The whole text of the file.
    pub source: &'static str,
}

/// Every file in `assets/words/`, as it was when the game was built. `packaging/build.rs` lists them.
#[cfg(not(feature = "dev"))]
pub fn translation_files() -> Vec<TranslationFile> {
    let files: Vec<(&str, &str)> = include!(concat!(env!("OUT_DIR"), "/word_files.rs"));
    files
        .into_iter()
        .map(|(tag, source)| TranslationFile { tag, source })
        .collect()
}

/// Reads the files at run time. A missing file panics here, with its name, where a player's build would have failed to
/// compile.
#[cfg(feature = "dev")]
mod from_disk {
    use super::TranslationFile;
    use std::collections::BTreeMap;
    use std::fs;
    use std::path::Path;
    use std::sync::Mutex;

    const ASSETS_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");

    /// The text of the file at `path` within `assets/`. Each file is read once, and stays in memory until the program
    /// ends.
    pub fn read_text(path: &str) -> &'static str {
        static TEXTS_BY_PATH: Mutex<BTreeMap<String, &str>> = Mutex::new(BTreeMap::new());
        let mut texts_by_path = TEXTS_BY_PATH.lock().expect("an earlier file could not be read");
        if let Some(text) = texts_by_path.get(path) {
            return text;
        }

        let text: &'static str = match fs::read_to_string(Path::new(ASSETS_FOLDER).join(path)) {
            Ok(text) => text.leak(),
            Err(error) => panic!("{ASSETS_FOLDER}/{path}: {error}"),
        };
        texts_by_path.insert(path.into(), text);
        text
    }

    /// Every file that is in `assets/words/` now, except hidden ones.
    pub fn translation_files() -> Vec<TranslationFile> {
        let folder = Path::new(ASSETS_FOLDER).join("words");
        let entries = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));

        let mut files = Vec::new();
        for entry in entries.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if let Some(tag) = name.strip_suffix(".ftl")
                && !tag.starts_with('.')
            {
                files.push(TranslationFile {
                    tag: tag.to_owned().leak(),
                    source: read_text(&format!("words/{name}")),
                });
            }
        }
        files
    }
}
