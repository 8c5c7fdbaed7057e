//! The program: `entry` starts what the command line asks for, and `window` is the Bevy front end.
//!
//! Everything else is in the library. `docs/architecture.md` is the map of the code.

#![cfg_attr(
    target_family = "wasm",
    allow(
        dead_code,
        unused_imports,
        reason = "parts of the window serve only a desktop, whose build still reports what is truly unused"
    )
)]

mod entry;
#[cfg(all(test, feature = "window"))]
#[allow(dead_code, reason = "the library's tests use the rest")]
mod testing;
#[cfg(feature = "window")]
mod window;

/// Runs the game on a desktop, in the window or the terminal as the command line asks.
#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    entry::desktop::main()
}

/// Does nothing in a browser. The page and its worker load the same WebAssembly, and JavaScript then calls the
/// functions that `entry::browser` exports.
#[cfg(target_family = "wasm")]
fn main() {}
