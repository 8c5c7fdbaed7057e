//! Lists the languages, and chooses how the program is linked.

use std::{env, fs, io, path::Path, process::Command};

/// The first glibc that loads packed relocations.
const FIRST_GLIBC: (u32, u32) = (2, 36);

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/words");
    pack_relocations();
    list_languages()
}

/// So that a new language takes a file, and no code.
fn list_languages() -> io::Result<()> {
    let mut tags = Vec::new();
    for file in fs::read_dir("assets/words")? {
        let name = file?.file_name().to_string_lossy().into_owned();
        tags.extend(name.strip_suffix(".ftl").filter(|tag| !tag.starts_with('.')).map(String::from));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let entry =
        |tag| format!(r#"("{tag}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/words/{tag}.ftl"))),"#);
    let list = format!("&[{}]", tags.iter().map(entry).collect::<String>());
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("languages.rs"), list)
}

/// Where the system can read them packed. That makes the program megabytes smaller.
fn pack_relocations() {
    let target = env::var("TARGET").unwrap_or_default();
    let is_for_this_linux = target.ends_with("linux-gnu") && env::var("HOST").is_ok_and(|host| host == target);
    if is_for_this_linux && glibc_version().is_some_and(|version| version >= FIRST_GLIBC) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn glibc_version() -> Option<(u32, u32)> {
    let answer = String::from_utf8(Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout).ok()?;
    let mut numbers = answer.trim().strip_prefix("glibc ")?.split('.').map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}
