//! Prints the licence notices of every crate that is linked into the game. `scripts/archive` and `scripts/web` use it.
//!
//! Usage: `notices [TARGET]`. With no target triple, it takes the game as built for this platform.

use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The SPDX identifiers of common licences, each with a phrase that its text contains.
///
/// Some crates name their licence but ship no copy of it. These are used to check that another crate's copy is printed.
const LICENCE_MARKERS: [(&str, &str); 6] = [
    (
        "Apache-2.0",
        "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
    ),
    ("MIT", "Permission is hereby granted, free of charge"),
    ("CC0-1.0", "CC0 1.0 Universal"),
    ("BSD-3-Clause", "Neither the name of"),
    ("BSL-1.0", "Boost Software License - Version 1.0"),
    ("Zlib", "The origin of this software must not be misrepresented"),
];

/// A file or folder holds licence text if its name, in lower case, starts with one of these.
const LICENCE_NAME_PREFIXES: [&str; 5] = ["licen", "unlicen", "copying", "copyright", "notice"];

/// Each distinct licence text, with the name and version of every crate that ships it.
type CratesByLicenceText = BTreeMap<String, Vec<String>>;

/// What `cargo metadata` says about one crate.
struct Package {
    name: String,
    /// Such as `serde v1.0.0`, which is how `cargo tree` prints it.
    name_and_version: String,
    /// An SPDX expression, such as `MIT OR Apache-2.0`.
    licence: String,
    authors: Vec<String>,
    /// The path of its `Cargo.toml`.
    manifest_path: PathBuf,
}

impl Package {
    /// Reads one entry of the metadata's `packages`. A field that is missing is taken to be empty.
    fn from_metadata(metadata: &Value) -> Self {
        let field = |name: &str| metadata[name].as_str().unwrap_or_default();
        let authors = json_array(&metadata["authors"]).iter().filter_map(Value::as_str);
        Self {
            name: field("name").into(),
            name_and_version: format!("{} v{}", field("name"), field("version")),
            licence: field("license").into(),
            authors: authors.map(String::from).collect(),
            manifest_path: field("manifest_path").into(),
        }
    }

    /// Who to name as holding the copyright, for a crate that ships no notice of its own.
    fn copyright_holders(&self) -> String {
        if self.authors.is_empty() {
            "its authors".into()
        } else {
            self.authors.join(", ")
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let target = std::env::args().nth(1);
    let packages = linked_packages(target.as_deref())?;

    println!("Dead Reckoning contains the Rust standard library (MIT OR Apache-2.0) and these crates.\n");
    let mut crates_by_text = CratesByLicenceText::new();
    let mut packages_without_text = Vec::new();
    for package in &packages {
        println!(
            "{}: {}. Source: https://crates.io/crates/{}",
            package.name_and_version, package.licence, package.name
        );

        let folder = package.manifest_path.parent().ok_or("no folder")?;
        let texts = licence_texts(folder, false)?;
        if texts.is_empty() {
            let holders = package.copyright_holders();
            println!("    Copyright {holders}. It ships no licence file; the terms are among those below.");
            packages_without_text.push(package);
        }
        for text in texts {
            let crates = crates_by_text.entry(text).or_default();
            crates.push(package.name_and_version.clone());
        }
    }

    for package in packages_without_text {
        if !has_text_of_licence(&crates_by_text, &package.licence) {
            let name = &package.name_and_version;
            return Err(format!("there is no text of the licence of {name}: {}", package.licence).into());
        }
    }

    for (text, crates) in crates_by_text {
        println!("\n{}\nFor {}:\n\n{text}", "=".repeat(80), crates.join(", "));
    }
    Ok(())
}

/// The crates whose code is in the game, as built for `target` or else for this platform.
fn linked_packages(target: Option<&str>) -> Result<Vec<Package>, Box<dyn Error>> {
    let mut tree_args = String::from("tree --locked --edges normal,no-proc-macro --prefix none");
    if let Some(target) = target {
        tree_args += &format!(" --target {target}");
    }
    let tree = run_cargo(&tree_args)?;
    // `cargo tree` puts `(*)` after a crate whose dependencies it has listed already.
    let linked_names: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();

    let metadata: Value = serde_json::from_str(&run_cargo("metadata --locked --format-version 1")?)?;
    let packages = json_array(&metadata["packages"])
        .iter()
        .map(Package::from_metadata)
        .filter(|package| linked_names.contains(package.name_and_version.as_str()))
        .collect();
    Ok(packages)
}

/// Runs Cargo in the project's root with these arguments, which are separated by spaces, and returns what it printed.
fn run_cargo(args: &str) -> Result<String, Box<dyn Error>> {
    let output = Command::new(env!("CARGO"))
        .args(args.split(' '))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// The elements of a JSON array. Any other value has none.
fn json_array(value: &Value) -> &[Value] {
    match value {
        Value::Array(elements) => elements,
        _ => &[],
    }
}

/// The text of every licence file under a folder. Subfolders are searched too, since a crate may bundle others' code.
///
/// `is_licence_folder` is true inside a folder such as `licenses/`, where a file counts whatever its name.
fn licence_texts(folder: &Path, is_licence_folder: bool) -> Result<BTreeSet<String>, Box<dyn Error>> {
    let mut texts = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let has_licence_name = LICENCE_NAME_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
        let is_licence = is_licence_folder || has_licence_name;

        if path.is_dir() {
            texts.extend(licence_texts(&path, is_licence)?);
        } else if is_licence && !name.ends_with(".rs") {
            let bytes = fs::read(path)?;
            let text = String::from_utf8_lossy(&bytes).replace('\r', "");
            texts.insert(text.trim().into());
        }
    }
    Ok(texts)
}

/// Whether the text of some licence that an SPDX expression names is among those that will be printed.
fn has_text_of_licence(crates_by_text: &CratesByLicenceText, spdx_expression: &str) -> bool {
    for (identifier, phrase) in LICENCE_MARKERS {
        if spdx_expression.contains(identifier) && crates_by_text.keys().any(|text| text.contains(phrase)) {
            return true;
        }
    }
    false
}
