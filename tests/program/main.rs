//! Tests that run the built program and see it only from outside: over pipes, in a terminal, and on the network.
//!
//! Each test makes a `TestHome`, which is a temporary home folder, and runs the program in it. `TestHome::run` gives
//! the program all its input at once, and returns a `RunOutput`. `TestHome::start` returns a `RunningProgram`, for a
//! test that must wait for one line before it sends the next.

// The harness.
mod inputs;
mod network;
mod run_output;
mod running_program;
mod test_home;

// The tests.
#[cfg(target_os = "linux")]
mod address_limits;
mod battle;
mod chat_and_rematch;
mod command_line;
mod export_import;
mod friend;
mod hunt;
#[cfg(target_os = "linux")]
mod nearby;
mod old_release_files;
mod puzzles;
mod sail;
mod server;
mod storage;
mod teaching;
#[cfg(target_os = "linux")]
mod terminal;
