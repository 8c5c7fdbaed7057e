//! A temporary home folder, in which a test runs the program and inspects the files that it saves.

use crate::run_output::RunOutput;
use crate::running_program::RunningProgram;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

/// The path of the built program.
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_dead-reckoning");

/// One player's folder of games, charts and settings. It starts empty, and is deleted when this is dropped.
///
/// Wherever a method takes `args`, they are the program's arguments, separated by whitespace.
pub struct TestHome(TempDir);

impl TestHome {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// A command for any executable, with this folder as its working folder and the game's home. It has no display, and
    /// its input and outputs are pipes.
    pub fn command(&self, executable: &str) -> Command {
        let mut command = Command::new(executable);
        command
            .current_dir(self.path())
            .env("DEAD_RECKONING_HOME", self.path())
            .env_remove("DEAD_RECKONING_WEB")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Starts the program, for a test that handles its pipes itself.
    pub fn spawn(&self, args: &str) -> Child {
        self.command(PROGRAM).args(args.split_whitespace()).spawn().unwrap()
    }

    /// Starts the program, for a test that talks to it a line at a time.
    pub fn start(&self, args: &str) -> RunningProgram {
        RunningProgram::new(self.spawn(args))
    }

    /// Runs the program to its end, with `input` as all of its standard input.
    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> RunOutput {
        RunOutput::feed_and_wait(self.spawn(args), input)
    }

    /// Writes a file at a path relative to this folder. It also creates `games/`, so that the path may be in there.
    pub fn write_file(&self, relative_path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path().join("games")).unwrap();
        fs::write(self.path().join(relative_path), contents).unwrap();
    }

    /// Reads a text file at a path relative to this folder.
    pub fn read_file(&self, relative_path: &str) -> String {
        fs::read_to_string(self.path().join(relative_path)).unwrap()
    }

    /// The paths of the saved games, sorted by name. The program names a file by its kind of game, and then its time.
    pub fn game_files(&self) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(self.path().join("games")) else {
            return Vec::new();
        };
        let mut paths: Vec<PathBuf> = entries
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.extension() == Some("json".as_ref()))
            .collect();
        paths.sort();
        paths
    }

    /// The JSON of each saved game, in the order of [`Self::game_files`].
    pub fn saved_games(&self) -> Vec<Value> {
        self.game_files().iter().map(|path| read_json(path)).collect()
    }

    /// Rewrites the saved game at this index of [`Self::game_files`], with a change to its JSON.
    pub fn edit_saved_game(&self, index: usize, change: impl FnOnce(&mut Value)) {
        let path = &self.game_files()[index];
        let mut game = read_json(path);
        change(&mut game);
        fs::write(path, game.to_string()).unwrap();
    }

    /// Runs the program to resume a Battle, and asserts that it finds none.
    #[track_caller]
    pub fn assert_no_battle_to_resume(&self) {
        let output = self.run("battle --text --resume", "");
        output.assert_stderr_contains("no unfinished game");
    }
}

fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}
