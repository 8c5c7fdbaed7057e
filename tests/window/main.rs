//! Tests of the built program in a real window, played by real clicks and keys, and checked by its transcript and
//! pixels.
//!
//! Each test starts a `VirtualDesktop`, which is an X server of its own, and opens a `GameWindow` on it. The transcript
//! is the line that `--transcript` prints for each event. If a tool is missing the test fails, and is never skipped.

#![cfg(target_os = "linux")]

// The harness.
mod desktop;
mod game_window;
mod screenshot;
mod waiting;

// The tests.
mod environments;
mod games;
