//! The build script. It lists the translation files for `src/assets.rs` to include, and chooses how the program is
//! linked.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// A version of the GNU C library. Versions are compared field by field.
#[derive(PartialEq, PartialOrd)]
struct GlibcVersion {
    major: u32,
    minor: u32,
}

/// The first glibc that can load a program with packed relocations.
const MIN_GLIBC_VERSION: GlibcVersion = GlibcVersion { major: 2, minor: 36 };

fn main() -> io::Result<()> {
    enable_packed_relocations();

    let is_dev_build = env::var_os("CARGO_FEATURE_DEV").is_some();
    if is_dev_build {
        // This build reads the translations as it runs, so editing them must not make Cargo compile anything.
        println!("cargo::rerun-if-changed=packaging/build.rs");
        return Ok(());
    }

    println!("cargo::rerun-if-changed=assets/words");
    list_translation_files()
}

/// Writes `word_files.rs`, a Rust expression that gives the language tag and the text of each `.ftl` file in
/// `assets/words`. So adding a language takes a new file, and no change to the code.
fn list_translation_files() -> io::Result<()> {
    let mut entries = Vec::new();
    for file in fs::read_dir("assets/words")? {
        let file_name = file?.file_name().to_string_lossy().into_owned();
        // A name that starts with a dot is a hidden file, such as an editor's lock file.
        if let Some(language_tag) = file_name.strip_suffix(".ftl")
            && !language_tag.starts_with('.')
        {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/assets/words/{file_name}")"#);
            entries.push(format!(r#"("{language_tag}", include_str!({path}))"#));
        }
    }
    entries.sort();

    let out_dir = env::var_os("OUT_DIR").unwrap_or_default();
    let source = format!("vec![{}]", entries.join(", "));
    fs::write(Path::new(&out_dir).join("word_files.rs"), source)
}

/// Asks the linker to pack the program's relocations, which makes it megabytes smaller. That is done only in a build
/// for this same Linux machine, and only if its glibc can load them.
fn enable_packed_relocations() {
    let target = env::var("TARGET").unwrap_or_default();
    let is_native_build = env::var("HOST").is_ok_and(|host| host == target);
    if target.ends_with("linux-gnu")
        && is_native_build
        && let Some(version) = glibc_version()
        && version >= MIN_GLIBC_VERSION
    {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

/// The version of this machine's glibc. `None` if it cannot be found out.
fn glibc_version() -> Option<GlibcVersion> {
    // The command prints a line such as `glibc 2.36`.
    let output = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?;
    let line = String::from_utf8(output.stdout).ok()?;

    let mut numbers = line.trim().strip_prefix("glibc ")?.split('.');
    let major = numbers.next()?.parse().ok()?;
    let minor = numbers.next()?.parse().ok()?;
    Some(GlibcVersion { major, minor })
}
