//! The program: `entry` starts what the command line asks for, and `window` is the Bevy front end.
//!
//! Everything else is in the library. `docs/architecture.md` is the map of the code.

// Parts of the window serve only a desktop. The desktop build still reports what is truly unused.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod entry;
#[cfg(all(test, feature = "window"))]
#[allow(dead_code, reason = "the library's tests use the rest")]
mod testing;
#[cfg(feature = "window")]
mod window;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    entry::desktop::main()
}

/// A page and its worker load the same code, and each then calls what it wants of `entry::page`.
#[cfg(target_family = "wasm")]
fn main() {}
