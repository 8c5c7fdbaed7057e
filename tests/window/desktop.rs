//! An X server for one test, with a temporary home folder, and the means to run the game and X tools on it.

use crate::waiting::wait_until;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

/// The path of the built program.
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_dead-reckoning");

/// A child process that is killed when this is dropped, so that a failed test leaves nothing running.
pub struct KillOnDrop(pub Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// An Xvfb server, which draws into memory instead of on a screen. It has no window manager unless a test starts one.
///
/// Wherever a method takes `args`, they are arguments that are separated by spaces.
pub struct VirtualDesktop {
    x_server: KillOnDrop,
    /// The value of `DISPLAY` for this server, such as `:3`.
    display: String,
    /// The game's home and working folder, which starts empty.
    pub home: TempDir,
}

impl VirtualDesktop {
    /// Starts a server whose screen is larger than any window that a test asks for.
    pub fn new() -> Self {
        Self::with_screen_size(2600, 1700)
    }

    /// Starts a server whose screen has this size in pixels, and waits until it is ready.
    pub fn with_screen_size(width: i32, height: i32) -> Self {
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1"])
            .args(["-screen", "0", &format!("{width}x{height}x24")])
            .args(["-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut x_server = KillOnDrop(command.spawn().expect("Xvfb; scripts/test installs it"));

        // With `-displayfd 1`, the server chooses a free display number, and prints it once it is ready.
        let stdout = BufReader::new(x_server.0.stdout.take().unwrap());
        let display_number = stdout.lines().next().expect("Xvfb starts").unwrap();
        Self {
            x_server,
            display: format!(":{display_number}"),
            home: tempfile::tempdir().unwrap(),
        }
    }

    /// A command that runs the game on this desktop, in English, with no sound device and no D-Bus.
    ///
    /// It runs from the home folder and knows nothing of Cargo, as an installed copy would.
    pub fn game_command(&self, args: &str) -> Command {
        // Tests that are run in the background inherit an ignored Ctrl+C, so `env` restores what a player's terminal
        // has.
        let mut command = Command::new("env");
        command
            .args(["--default-signal=INT", PROGRAM])
            .args(args.split_whitespace())
            .current_dir(self.home.path())
            .env("DEAD_RECKONING_HOME", self.home.path())
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("ALSA_CONFIG_PATH", "/dev/null")
            .env("LANGUAGE", "en")
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("RUST_LOG")
            .env_remove("CARGO_MANIFEST_DIR");
        command
    }

    /// Runs the game with no window and with `input` as its standard input. Returns its standard output.
    pub fn run_text_game(&self, args: &str, input: &str) -> String {
        let output = self.game_command(args).stdin(self.input_file(input)).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    /// Writes a file in the home folder, and opens it to be a command's standard input.
    pub fn input_file(&self, contents: &str) -> File {
        let path = self.home.path().join("input");
        fs::write(&path, contents).unwrap();
        File::open(path).unwrap()
    }

    /// The text of the game's settings file, which is empty if there is no such file yet.
    pub fn settings_text(&self) -> String {
        fs::read_to_string(self.home.path().join("settings.toml")).unwrap_or_default()
    }

    /// Starts the Openbox window manager, and waits until it is in charge. It runs until the result is dropped.
    pub fn start_window_manager(&self) -> KillOnDrop {
        let mut command = self.tool_command("openbox");
        command
            .env("HOME", self.home.path())
            .stderr(Stdio::null())
            .stdout(Stdio::null());
        let window_manager = KillOnDrop(command.spawn().unwrap());

        wait_until("the window manager", || {
            let output = self.tool_command("wmctrl").arg("-m").output().unwrap();
            output.status.success()
        });
        window_manager
    }

    /// Runs an X tool such as `xdotool` on this desktop, and asserts that it succeeds. Returns its standard output.
    pub fn run_tool(&self, name: &str, args: &str) -> Vec<u8> {
        let output = self
            .tool_command(name)
            .args(args.split(' '))
            .output()
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{name} {args}: {stderr}");
        output.stdout
    }

    fn tool_command(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.env("DISPLAY", &self.display);
        command
    }
}

impl Drop for VirtualDesktop {
    /// Stops the server with SIGTERM, so that it removes its socket. The SIGKILL of [`KillOnDrop`] would leave that.
    fn drop(&mut self) {
        let kill = format!("kill {}", self.x_server.0.id());
        _ = Command::new("sh").args(["-c", &kill]).status();
        _ = self.x_server.0.wait();
    }
}
