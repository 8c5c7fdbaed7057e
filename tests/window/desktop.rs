//! The game in a real window on an X server of its own. Anything missing fails the test; nothing skips.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

const PROGRAM: &str = env!("CARGO_BIN_EXE_dead-reckoning");
/// Only turns a hang into a failure. Tests wait for events, never for time.
const TIMEOUT: Duration = Duration::from_secs(90);

pub struct VirtualDesktop {
    x_server: KillOnDrop,
    display: String,
    pub home: tempfile::TempDir,
}

pub struct GameWindow<'a> {
    desktop: &'a VirtualDesktop,
    process: KillOnDrop,
    pub window_id: String,
    /// The link that a host prints first.
    pub invite_link: String,
    transcript: Receiver<String>,
}

pub struct KillOnDrop(pub Child);

/// Tries until there is something to return.
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    while start.elapsed() < TIMEOUT {
        if let Some(found) = attempt() {
            return found;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("never saw {what}");
}

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Drop for VirtualDesktop {
    /// Asked politely, the server removes its socket.
    fn drop(&mut self) {
        _ = Command::new("sh")
            .args(["-c", &format!("kill {}", self.x_server.0.id())])
            .status();
        _ = self.x_server.0.wait();
    }
}

impl VirtualDesktop {
    pub fn new() -> Self {
        Self::with_screen("2600x1700x24")
    }

    pub fn with_screen(screen: &str) -> Self {
        let arguments = [
            "-displayfd",
            "1",
            "-screen",
            "0",
            screen,
            "-nolisten",
            "tcp",
            "-noreset",
        ];
        let mut server = KillOnDrop(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb; scripts/test installs it"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .expect("Xvfb starts")
            .unwrap();
        Self {
            x_server: server,
            display: format!(":{number}"),
            home: tempfile::tempdir().unwrap(),
        }
    }

    /// Runs from an empty folder with no sound device, as an installed copy might.
    pub fn game_command(&self, args: &str) -> Command {
        // A test run in the background inherits an ignored Ctrl+C, and a player's terminal does not.
        let mut command = Command::new("env");
        command
            .args(["--default-signal=INT", PROGRAM])
            .args(args.split_whitespace())
            .current_dir(self.home.path())
            .env("DEAD_RECKONING_HOME", self.home.path());
        command
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("ALSA_CONFIG_PATH", "/dev/null");
        command
            .env("LANGUAGE", "en")
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("RUST_LOG")
            .env_remove("CARGO_MANIFEST_DIR");
        command
    }

    pub fn run_text_game(&self, args: &str, input: &str) -> String {
        let path = self.home.path().join("input");
        std::fs::write(&path, input).unwrap();
        String::from_utf8(
            self.game_command(args)
                .stdin(std::fs::File::open(path).unwrap())
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    }

    pub fn open(&self, args: &str) -> GameWindow<'_> {
        self.open_scaled(args, "1")
    }

    pub fn open_scaled(&self, args: &str, scale: &str) -> GameWindow<'_> {
        self.open_with_env(args, &[("WINIT_X11_SCALE_FACTOR", scale)])
    }

    pub fn start_window_manager(&self) -> KillOnDrop {
        let mut openbox = self.command("openbox");
        let running = KillOnDrop(
            openbox
                .env("HOME", self.home.path())
                .stderr(Stdio::null())
                .stdout(Stdio::null())
                .spawn()
                .unwrap(),
        );
        eventually("the window manager", || {
            self.command("wmctrl")
                .arg("-m")
                .output()
                .unwrap()
                .status
                .success()
                .then_some(())
        });
        running
    }

    fn command(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.env("DISPLAY", &self.display);
        command
    }

    pub fn open_with_env(&self, args: &str, environment: &[(&str, &str)]) -> GameWindow<'_> {
        self.run_tool("xdotool", "mousemove 2599 1699");
        let mut command = self.game_command(&format!("--transcript {args}"));
        command
            .envs(environment.iter().copied())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut process = KillOnDrop(command.spawn().unwrap());
        let (lines, (sender, transcript)) = (BufReader::new(process.0.stdout.take().unwrap()).lines(), channel());
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let mut game = GameWindow {
            desktop: self,
            process,
            window_id: String::new(),
            invite_link: String::new(),
            transcript,
        };
        let mut first = game.next_line();
        if let Some(link) = first.strip_prefix("invite ") {
            game.invite_link = link.into();
            first = game.next_line();
        }
        assert_eq!(first, "ready");
        game.window_id =
            String::from_utf8(self.run_tool("xdotool", "search --sync --onlyvisible --name ^Dead.Reckoning$"))
                .unwrap()
                .trim()
                .into();
        game.xdotool(&format!("windowfocus --sync {}", game.window_id));
        game
    }

    pub fn run_tool(&self, name: &str, args: &str) -> Vec<u8> {
        let output = self
            .command(name)
            .args(args.split(' '))
            .output()
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(
            output.status.success(),
            "{name} {args}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output.stdout
    }
}

impl GameWindow<'_> {
    pub fn xdotool(&self, args: &str) {
        self.desktop.run_tool("xdotool", args);
    }

    pub fn press_keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Types a line and presses Enter.
    pub fn type_line(&self, text: &str) {
        let keys: Vec<String> = text
            .chars()
            .map(|c| {
                if c == ' ' {
                    "space".into()
                } else {
                    c.to_lowercase().to_string()
                }
            })
            .collect();
        self.press_keys(&format!("{} Return", keys.join(" ")));
    }

    pub fn click(&self, at: (usize, usize)) {
        self.move_mouse_then(at, "click 1");
    }

    pub fn move_mouse_then(&self, (x, y): (usize, usize), action: &str) {
        self.xdotool(&format!("mousemove --window {} {x} {y} {action}", self.window_id));
    }

    pub fn resize(&self, width: usize, height: usize) {
        self.xdotool(&format!("windowsize --sync {} {width} {height}", self.window_id));
    }

    pub fn next_line(&mut self) -> String {
        self.transcript
            .recv_timeout(TIMEOUT)
            .unwrap_or_else(|error| panic!("{error}: {}", self.kill_and_read_stderr()))
    }

    /// Skips lines until one is wanted.
    pub fn next_line_where(&mut self, wanted: impl Fn(&str) -> bool) -> String {
        std::iter::repeat_with(|| self.next_line())
            .find(|line| wanted(line))
            .unwrap()
    }

    /// Looks at the window until `find` finds something in it.
    pub fn wait_for_screenshot<T>(&self, what: &str, find: impl Fn(&crate::screenshot::Screenshot) -> Option<T>) -> T {
        let screenshot = || {
            self.desktop
                .run_tool("import", &format!("-window {} -depth 8 ppm:-", self.window_id))
        };
        eventually(what, || find(&crate::screenshot::Screenshot::from_ppm(&screenshot())))
    }

    /// Its left, top, width and height on the screen.
    pub fn geometry(&self) -> [i32; 4] {
        let printed = self
            .desktop
            .run_tool("xdotool", &format!("getwindowgeometry --shell {}", self.window_id));
        let printed = String::from_utf8(printed).unwrap();
        let value = |name| {
            printed
                .lines()
                .find_map(|line| line.strip_prefix(name))
                .unwrap()
                .parse()
                .unwrap()
        };
        ["X=", "Y=", "WIDTH=", "HEIGHT="].map(value)
    }

    pub fn process_id(&self) -> u32 {
        self.process.0.id()
    }

    pub fn exit_status(&mut self) -> Option<i32> {
        while self.transcript.recv_timeout(TIMEOUT).is_ok() {}
        let start = Instant::now();
        std::iter::repeat_with(|| self.process.0.try_wait().unwrap())
            .take_while(|_| start.elapsed() < TIMEOUT)
            .flatten()
            .next()?
            .code()
    }

    /// Kills the game, and returns what it wrote to standard error.
    pub fn kill_and_read_stderr(&mut self) -> String {
        _ = self.process.0.kill();
        let mut errors = String::new();
        self.process
            .0
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut errors)
            .unwrap();
        errors
    }
}
