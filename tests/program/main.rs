//! The built program from outside, over pipes.

mod battle;
mod command_line;
mod home;
mod hunt;
mod sail;
mod storage;
#[cfg(target_os = "linux")]
mod terminal;
