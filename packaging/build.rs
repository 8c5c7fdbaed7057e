//! Packs the program's relocations where the system can read them packed. That makes it megabytes smaller.

use std::{env, process::Command};

/// The first glibc that loads packed relocations.
const FIRST_GLIBC: (u32, u32) = (2, 36);

fn main() {
    println!("cargo::rerun-if-changed=packaging/build.rs");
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
