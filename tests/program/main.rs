//! The built program from outside, over pipes.

mod archive;
mod battle;
mod command_line;
#[cfg(target_os = "linux")]
mod crowds;
mod friend;
mod home;
mod hunt;
#[cfg(target_os = "linux")]
mod nearby;
mod player;
mod puzzles;
mod released;
mod sail;
mod server;
mod storage;
mod talking;
#[cfg(target_os = "linux")]
mod terminal;
