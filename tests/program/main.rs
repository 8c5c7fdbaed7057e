//! The built program from outside, over pipes.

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
mod running_program;
mod sail;
mod server;
mod storage;
#[cfg(target_os = "linux")]
mod terminal;
mod test_home;
