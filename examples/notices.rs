//! Prints the licence notices of every crate in the game as built on this platform, or for the target that is given.
//! `scripts/archive` and `scripts/web` use it.

use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;

/// For a crate that names its licence but ships no copy: words by which to know that licence among the other crates'.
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

/// Every licence file in a crate, those of any code that it bundles too.
fn licence_texts(folder: &Path, in_licence_folder: bool) -> Result<BTreeSet<String>, Box<dyn Error>> {
    let mut texts = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_licence = in_licence_folder
            || ["licen", "unlicen", "copying", "copyright", "notice"]
                .iter()
                .any(|start| name.starts_with(start));
        if path.is_dir() {
            texts.extend(licence_texts(&path, is_licence)?);
        } else if is_licence && !name.ends_with(".rs") {
            texts.insert(
                String::from_utf8_lossy(&fs::read(path)?)
                    .replace('\r', "")
                    .trim()
                    .into(),
            );
        }
    }
    Ok(texts)
}

fn main() -> Result<(), Box<dyn Error>> {
    let target = std::env::args()
        .nth(1)
        .map(|target| format!(" --target {target}"))
        .unwrap_or_default();
    let tree = run_cargo(&format!(
        "tree --locked --edges normal,no-proc-macro --prefix none{target}"
    ))?;
    let linked: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata: Value = serde_json::from_str(&run_cargo("metadata --locked --format-version 1")?)?;

    let (mut crates_by_text, mut without_text) = (BTreeMap::<String, Vec<String>>::new(), Vec::new());
    println!("Dead Reckoning contains the Rust standard library (MIT OR Apache-2.0) and these crates.\n");
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if !linked.contains(name.as_str()) {
            continue;
        }
        println!(
            "{name}: {}. Source: https://crates.io/crates/{}",
            field("license"),
            field("name")
        );
        let texts = licence_texts(Path::new(field("manifest_path")).parent().ok_or("no folder")?, false)?;
        if texts.is_empty() {
            let authors: Vec<&str> = package["authors"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(Value::as_str)
                .collect();
            let authors = if authors.is_empty() {
                "its authors".into()
            } else {
                authors.join(", ")
            };
            println!("    Copyright {authors}. It ships no licence file; the terms are among those below.");
            without_text.push((name.clone(), field("license")));
        }
        texts
            .into_iter()
            .for_each(|text| crates_by_text.entry(text).or_default().push(name.clone()));
    }
    for (name, licence) in without_text {
        let is_printed =
            |(id, words): &(&str, &str)| licence.contains(id) && crates_by_text.keys().any(|text| text.contains(words));
        if !LICENCE_MARKERS.iter().any(is_printed) {
            return Err(format!("there is no text of the licence of {name}: {licence}").into());
        }
    }
    for (text, crates) in crates_by_text {
        println!("\n{}\nFor {}:\n\n{text}", "=".repeat(80), crates.join(", "));
    }
    Ok(())
}
