//! Lists the languages, and chooses how the program is linked.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// The first glibc that loads packed relocations.
const MIN_GLIBC_VERSION: (u32, u32) = (2, 36);

fn main() -> io::Result<()> {
    enable_packed_relocations();
    if env::var_os("CARGO_FEATURE_DEV").is_some() {
        // This build reads the words as it runs, so a change to them must not compile anything.
        println!("cargo::rerun-if-changed=packaging/build.rs");
        return Ok(());
    }
    println!("cargo::rerun-if-changed=assets/words");
    list_translation_files()
}

/// So that a new language takes a file, and no code.
fn list_translation_files() -> io::Result<()> {
    let mut entries = Vec::new();
    for file in fs::read_dir("assets/words")? {
        let name = file?.file_name().to_string_lossy().into_owned();
        if let Some(tag) = name.strip_suffix(".ftl")
            && !tag.starts_with('.')
        {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/assets/words/{name}")"#);
            entries.push(format!(r#"("{tag}", include_str!({path}))"#));
        }
    }
    entries.sort();
    let out_dir = env::var_os("OUT_DIR").unwrap_or_default();
    fs::write(
        Path::new(&out_dir).join("word_files.rs"),
        format!("vec![{}]", entries.join(", ")),
    )
}

/// Where the system can read them packed. That makes the program megabytes smaller.
fn enable_packed_relocations() {
    let target = env::var("TARGET").unwrap_or_default();
    let is_for_this_linux = target.ends_with("linux-gnu") && env::var("HOST").is_ok_and(|host| host == target);
    if is_for_this_linux && glibc_version().is_some_and(|version| version >= MIN_GLIBC_VERSION) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn glibc_version() -> Option<(u32, u32)> {
    let answer = String::from_utf8(Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout).ok()?;
    let mut numbers = answer
        .trim()
        .strip_prefix("glibc ")?
        .split('.')
        .map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}
