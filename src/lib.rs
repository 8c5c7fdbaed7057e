//! All of Dead Reckoning that needs no Bevy: the rules, the opponents, the network, the saved games and the terminal.
//!
//! The library exists so that an edit to the window does not compile the rest again. It is not a promised interface,
//! and changes whenever the game needs it to. `docs/architecture.md` is the map of the code.

#![cfg_attr(
    target_family = "wasm",
    allow(
        dead_code,
        unused_imports,
        reason = "a browser has no terminal, and so leaves parts of `play` and `store` unused"
    )
)]

// `testing.rs` is compiled into the binary's tests too, so it imports from `dead_reckoning`, not from `crate`.
// This makes that name work inside the library.
#[cfg(test)]
extern crate self as dead_reckoning;

pub mod analysis;
pub mod assets;
pub mod cli;
pub mod language;
pub mod net;
pub mod play;
pub mod rules;
pub mod state;
pub mod store;
pub mod strategy;
pub mod teaching;
#[cfg(test)]
mod testing;
#[cfg(not(target_family = "wasm"))]
pub mod text;
