//! Checks the rules of `docs/contributing.md` that clippy has no lint for.
//!
//! The checks read the source line by line, and rely on it being formatted by rustfmt.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const SOURCE_FOLDERS: [&str; 5] = ["src", "tests", "examples", "benches", "packaging"];

/// One Rust file of the project.
struct SourceFile {
    /// Relative to the project's root.
    path: PathBuf,
    text: String,
}

fn source_files() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut folders: Vec<PathBuf> = SOURCE_FOLDERS.map(PathBuf::from).into();
    let mut files = Vec::new();
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(root.join(&folder)).unwrap() {
            let path = folder.join(entry.unwrap().file_name());
            if root.join(&path).is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") && path != Path::new(file!()) {
                let text = fs::read_to_string(root.join(&path)).unwrap();
                files.push(SourceFile { path, text });
            }
        }
    }
    assert!(!files.is_empty());
    files
}

/// Fails with the place of every line that breaks a rule. The rule is given a file's lines and an index into them.
fn assert_no_line(breaks_rule: impl Fn(&[&str], usize) -> bool) {
    let mut places = Vec::new();
    for file in source_files() {
        let lines: Vec<&str> = file.text.lines().map(str::trim).collect();
        for index in 0..lines.len() {
            if breaks_rule(&lines, index) {
                places.push(format!("{}:{}: {}", file.path.display(), index + 1, lines[index]));
            }
        }
    }
    assert!(places.is_empty(), "\n{}", places.join("\n"));
}

/// The name of the public struct, enum, trait or type alias that this line declares.
fn public_type_name(line: &str) -> Option<&str> {
    let mut words = line.split_whitespace();
    let is_public = words.next()?.starts_with("pub");
    let is_type = ["struct", "enum", "trait", "type"].contains(&words.next()?);
    if !is_public || !is_type {
        return None;
    }
    words.next()?.split(|letter: char| !letter.is_alphanumeric()).next()
}

/// Whether a doc comment stands above this line, with only attributes between them.
fn has_doc_comment(lines: &[&str], index: usize) -> bool {
    let lines_above = lines[..index].iter().rev();
    let mut attributes_and_comments =
        lines_above.take_while(|line| !line.is_empty() && !line.ends_with([';', '{', '}']));
    attributes_and_comments.any(|line| line.starts_with("///"))
}

/// Whether this line is like `(a, b) = (c, d);`.
fn assigns_to_a_tuple(line: &str) -> bool {
    let Some((left, _)) = line.split_once(" =") else {
        return false;
    };
    let right = &line[left.len()..];
    let is_assignment = right == " =" || right.starts_with(" = ");
    is_assignment && left.starts_with('(') && left.ends_with(')') && left.contains(',')
}

#[test]
fn every_file_says_what_it_is() {
    assert_no_line(|lines, index| index == 0 && !lines[0].starts_with("//!"));
}

#[test]
fn every_public_type_says_what_it_is() {
    assert_no_line(|lines, index| public_type_name(lines[index]).is_some() && !has_doc_comment(lines, index));
}

#[test]
fn no_filter_stands_in_for_an_if() {
    assert_no_line(|lines, index| lines[index].contains(".filter(|_|") || lines[index].contains(".filter(move |_|"));
}

#[test]
fn no_statement_assigns_to_a_tuple() {
    assert_no_line(|lines, index| assigns_to_a_tuple(lines[index]));
}

/// A browser's type may have the name of the desktop's that it stands in for.
#[test]
fn no_two_public_types_share_a_name() {
    let files = source_files();
    let mut paths_by_name: BTreeMap<&str, Vec<&Path>> = BTreeMap::new();
    for file in &files {
        let is_for_browser = file.path.with_extension("").iter().any(|part| part == "browser");
        if !file.path.starts_with("src") || is_for_browser {
            continue;
        }
        for name in file.text.lines().filter_map(public_type_name) {
            paths_by_name.entry(name).or_default().push(&file.path);
        }
    }
    paths_by_name.retain(|_, paths| paths.len() > 1);
    assert!(paths_by_name.is_empty(), "{paths_by_name:#?}");
}

#[test]
fn the_checks_recognise_what_they_look_for() {
    assert_eq!(public_type_name("pub(super) struct Grid<T> {"), Some("Grid"));
    assert_eq!(public_type_name("struct Grid;"), None);
    assert!(has_doc_comment(
        &["/// A grid.", "#[derive(Clone)]", "pub struct Grid;"],
        2
    ));
    assert!(!has_doc_comment(
        &["/// A row.", "pub struct Row;", "pub struct Grid;"],
        2
    ));
    assert!(assigns_to_a_tuple("(self.a, self.b) = (1, 2);"));
    assert!(!assigns_to_a_tuple("(Some(a), _) => a,"));
}
