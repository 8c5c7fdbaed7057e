//! Dead Reckoning: three naval grid games. `docs/architecture.md` is the map of this crate.

// Parts of `play` and `store` serve only the window, or only the terminal. The full build still reports what is truly dead.
#![cfg_attr(any(not(feature = "window"), target_family = "wasm"), allow(dead_code, unused_imports))]

mod analysis;
mod cli;
mod entry;
mod language;
mod net;
mod play;
mod position;
mod rules;
mod store;
mod strategy;
#[cfg(test)]
mod testing;
#[cfg(not(target_family = "wasm"))]
mod text;
#[cfg(feature = "window")]
mod window;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    entry::program::main()
}

/// A page and its worker load the same code, and each then calls what it wants of `entry::page`.
#[cfg(target_family = "wasm")]
fn main() {}
