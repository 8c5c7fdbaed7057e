//! A throw-away home folder, and the program run in it.

use serde_json::Value;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_dead-reckoning");

pub struct TestHome(tempfile::TempDir);

pub struct RunOutput {
    pub exit_code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl RunOutput {
    /// Feeds a running program the rest of its input, and waits for it.
    pub fn feed_and_wait(mut child: Child, input: impl AsRef<[u8]>) -> Self {
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        // The program may end before it has read everything.
        let writer = std::thread::spawn(move || _ = stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        writer.join().unwrap();
        Self {
            exit_code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn lines_where(&self, wanted: impl Fn(&str) -> bool) -> Vec<&str> {
        self.stdout.lines().filter(|line| wanted(line)).collect()
    }

    /// The lines that report a Battle's shots and its ending.
    pub fn shot_lines(&self) -> Vec<&str> {
        self.lines_where(|line| line.contains(" HIT") || line.contains(" MISS") || line.contains(" win"))
    }
}

impl TestHome {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.path())
            .env("DEAD_RECKONING_HOME", self.path())
            .env_remove("DEAD_RECKONING_WEB")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn spawn(&self, args: &str) -> Child {
        self.command(PROGRAM).args(args.split_whitespace()).spawn().unwrap()
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> RunOutput {
        RunOutput::feed_and_wait(self.spawn(args), input)
    }

    pub fn write_file(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path().join("games")).unwrap();
        fs::write(self.path().join(name), contents).unwrap();
    }

    pub fn edit_json(&self, path: &Path, change: impl FnOnce(&mut Value)) {
        let mut game = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        change(&mut game);
        fs::write(path, game.to_string()).unwrap();
    }

    pub fn game_files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path().join("games")).into_iter().flatten();
        let mut paths: Vec<PathBuf> = entries
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.extension() == Some("json".as_ref()))
            .collect();
        paths.sort();
        paths
    }

    pub fn saved_games(&self) -> Vec<Value> {
        self.game_files()
            .iter()
            .map(|path| serde_json::from_slice(&fs::read(path).unwrap()).unwrap())
            .collect()
    }
}

/// Every Battle square of a 10×10 board, one to a line.
pub fn every_battle_square() -> Vec<String> {
    (1..=10)
        .flat_map(|row| ('A'..='J').map(move |col| format!("{col}{row}\n")))
        .collect()
}

/// Every Hunt square, as a column line and a row line.
pub fn every_hunt_square() -> Vec<String> {
    (0..100)
        .map(|square| format!("{}\n{}\n", square % 10, square / 10))
        .collect()
}
